#include "plugins/models/convert/rig.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "plugins/models/api/figure.hpp"
#include "plugins/models/convert/item_model.hpp"

namespace models {
namespace {

constexpr double pixels_per_block = 16, ticks_per_second = rampart::Ticks::per_second;
/// A warning names an animation that strays by more blocks than this between two beats.
constexpr double noticeable_error = 0.25;
/// An endless animation starts again after this many ticks, unless it repeats itself sooner.
constexpr int longest_period = 400;

/// A client turns a displayed item half round before it applies the pose. The whole model is meant
/// to be turned so, which brings its north to the yaw.
constexpr Turn half_turn{{-1, 0, 0}, {0, 1, 0}, {0, 0, -1}};

struct Part {
  std::size_t bone = 0;
  /// They are measured from the bone's pivot, along its own axes.
  std::vector<Cube> cubes;
  /// It takes the item, as a client has turned it, to where the file has the cubes.
  Placement from_item;
  Bounds bounds;
};

/// Gives each cube to the nearest bone above it that some animation moves.
std::vector<Part> parts_of(const Model& model) {
  std::vector<std::size_t> movers(model.bones.size());
  for (const Animation& animation : model.animations) {
    for (const Animator& animator : animation.animators) movers[animator.bone] = animator.bone;
  }
  for (std::size_t bone = 1; bone < movers.size(); ++bone) {
    if (movers[bone] == 0) movers[bone] = movers[model.bones[bone].parent];
  }
  std::map<std::size_t, std::vector<Cube>> cubes;
  for (Cube cube : model.cubes) {
    const Bone& bone = model.bones[movers[cube.bone]];
    const Turn back = bone.rest.turn.inverse();
    cube.centre = back(cube.centre - bone.rest(bone.pivot));
    cube.turn = back * cube.turn;
    cubes[movers[cube.bone]].push_back(cube);
  }
  std::vector<Part> parts;
  parts.reserve(cubes.size());
  for (auto& [bone, own] : cubes) parts.push_back({.bone = bone, .cubes = std::move(own)});
  return parts;
}

Bounds bounds_of(std::span<const Cube> cubes, const Turn& to_item) {
  const Vec3 start = to_item(cubes.front().centre);
  Bounds bounds{start, start};
  for (const Cube& cube : cubes) {
    const Vec3 centre = to_item(cube.centre);
    const auto [x, y, z] = to_item * cube.turn.scaled(cube.half_size);
    for (const auto axis : axes) {
      const double reach = std::abs(x.*axis) + std::abs(y.*axis) + std::abs(z.*axis);
      bounds.low.*axis = std::min(bounds.low.*axis, centre.*axis - reach);
      bounds.high.*axis = std::max(bounds.high.*axis, centre.*axis + reach);
    }
  }
  return bounds;
}

Turn half_turn_times(double factor) {
  return half_turn.scaled({factor, factor, factor});
}

/// Returns the transformation of the part's display, when its bone has that placement.
Placement displayed(const Part& part, const Placement& bone) {
  return Placement{half_turn_times(1 / pixels_per_block)} * bone * part.from_item;
}

bool is_in_range(const Placement& placement) {
  const auto& [x, y, z] = placement.turn;
  return x.length() + y.length() + z.length() + placement.shift.length() < max_number;
}

class Baker {
 public:
  Baker(const Model& model, std::span<const Part> parts) : bones_(model.bones), parts_(parts) {}

  /// Throws std::runtime_error with the cause.
  Clip bake(const Animation& animation, LeftOut& left_out) {
    const bool is_endless = animation.length == 0 && animation.depends_on_time;
    const double seconds = is_endless ? period_of(animation) : animation.length;
    Clip clip{.ending = animation.ending};
    // Blockbench never ends an animation that has no length.
    if (is_endless && clip.ending == Ending::once) clip.ending = Ending::loop;
    const int beats = static_cast<int>(std::lround(seconds * ticks_per_second / beat_ticks));
    clip.length = beat_ticks * std::max(beats, clip.ending == Ending::loop ? 2 : 1);

    spend(clip.length);
    std::vector<std::vector<Placement>> ways(parts_.size());
    for (int tick = 0; tick <= clip.length; ++tick) {
      const int phase = clip.ending == Ending::loop ? tick % clip.length : tick;
      const std::vector<Placement> shown = sample(animation, seconds * phase / clip.length);
      for (std::size_t part = 0; part < ways.size(); ++part) ways[part].push_back(shown[part]);
    }
    for (std::size_t part = 0; part < ways.size(); ++part) {
      auto [track, error] = fit_track(ways[part], parts_[part].bounds);
      if (error > noticeable_error) left_out.add("quickest motions", animation.name);
      clip.tracks.push_back(std::move(track));
    }
    return clip;
  }

 private:
  /// An animation that does not fit takes nothing, so that shorter ones after it still do.
  void spend(std::size_t ticks) {
    if (bone_ticks_ + ticks * bones_.size() > max_bone_ticks) {
      throw std::runtime_error(fmt::format(
          "the model's groups times the ticks of its animations are over {}", max_bone_ticks));
    }
    bone_ticks_ += ticks * bones_.size();
  }

  std::vector<Placement> sample(const Animation& animation, double seconds) const {
    const std::vector<Placement> placements = placements_at(bones_, animation, seconds);
    std::vector<Placement> shown;
    shown.reserve(parts_.size());
    for (const Part& part : parts_) shown.push_back(displayed(part, placements[part.bone]));
    if (!std::ranges::all_of(shown, is_in_range)) throw std::runtime_error("it goes out of range");
    return shown;
  }

  /// Returns the seconds after which the poses repeat, judged at a few uneven times.
  double period_of(const Animation& animation) {
    const auto is_same = [](const Placement& one, const Placement& other) {
      return (one({1, 2, 3}) - other({1, 2, 3})).length() < 1e-4;
    };
    int ticks = 1;
    const auto repeats = [&](double time) {
      spend(2);
      return std::ranges::equal(sample(animation, time),
                                sample(animation, time + ticks / ticks_per_second), is_same);
    };
    while (ticks < longest_period && !std::ranges::all_of(std::array{0.13, 0.71, 1.93}, repeats))
      ++ticks;
    return ticks / ticks_per_second;
  }

  std::span<const Bone> bones_;
  std::span<const Part> parts_;
  std::size_t bone_ticks_ = 0;
};

}  // namespace

Rig still_rig(std::string_view id, float scale) {
  return {
      .scale = scale,
      .parts = {item_model_of(id)},
      .rest = {.length = beat_ticks, .tracks = {Track{.first = {.scale = {scale, scale, scale}}}}}};
}

Rig add_rig(rampart::ZipFiles& pack, std::string_view id, const Model& model, LeftOut& left_out) {
  const float scale = add_item_model(pack, id, model);
  if (model.animations.empty()) return still_rig(id, scale);
  std::vector<Part> parts = parts_of(model);
  if (parts.size() > max_parts) {
    left_out.add("animations", fmt::format("they move more than {} parts", max_parts));
    return still_rig(id, scale);
  }

  Rig rig{.scale = scale, .rest = {.length = beat_ticks}};
  for (Part& part : parts) {
    const std::string name = fmt::format("{}/{}", id, rig.parts.size());
    const double pixels = pixels_per_block * add_part(pack, id, name, part.cubes);
    const Bone& bone = model.bones[part.bone];
    part.from_item = {half_turn_times(pixels), bone.pivot};
    part.bounds = bounds_of(part.cubes, half_turn_times(1 / pixels));
    rig.parts.push_back(item_model_of(name));
    rig.rest.tracks.push_back({.first = pose_of(displayed(part, bone.rest))});
  }
  Baker baker{model, parts};
  for (const Animation& animation : model.animations) {
    try {
      rig.clips[animation.name] = baker.bake(animation, left_out);
    } catch (const std::runtime_error& failure) {
      left_out.add("animations", fmt::format("{}: {}", animation.name, failure.what()));
    }
  }
  return rig;
}

}  // namespace models
