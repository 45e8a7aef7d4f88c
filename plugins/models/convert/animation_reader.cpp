#include "plugins/models/convert/animation_reader.hpp"

#include <algorithm>
#include <set>

#include "protocol/types/strings.hpp"

namespace models {
namespace {

/// Bedrock's projects call an animation `animation.<model>.<name>`.
std::string short_name(std::string_view name) {
  if (name.starts_with("animation.")) name.remove_prefix(name.rfind('.') + 1);
  return rampart::lower_case(name);
}

/// FreeMinecraftModels gives five names their own endings, whatever the file says.
Ending ending_of(std::string_view name, std::string_view loop) {
  if (name == "idle" || name == "walk") return Ending::loop;
  if (name == "attack" || name == "spawn") return Ending::once;
  if (name == "death" || loop == "hold") return Ending::hold;
  return loop == "loop" ? Ending::loop : Ending::once;
}

Interpolation interpolation_of(std::string_view name) {
  if (name == "step") return Interpolation::step;
  if (name == "catmullrom") return Interpolation::catmullrom;
  if (name == "bezier") return Interpolation::bezier;
  require(name.empty() || name == "linear", "a keyframe's interpolation is unknown");
  return Interpolation::linear;
}

bool predates_blockbench_5(const Json& meta) {
  const std::string_view version = text(meta, "format_version");
  return rampart::parse_number<int>(version.substr(0, version.find('.'))).value_or(0) < 5;
}

class AnimationReader {
 public:
  AnimationReader(const Json& file, const BoneIndex& bones, LeftOut& left_out)
      : bones_(bones),
        left_out_(left_out),
        variables_(Molang::read_placeholders(text(file, "animation_variable_placeholders"))),
        is_mirrored_(predates_blockbench_5(field(file, "meta"))),
        is_generic_(text(field(file, "meta"), "model_format") == "free") {}

  Animation read(const Json& source) {
    const std::string name = short_name(text(source, "name"));
    require(name.size() <= max_animation_name, "its name is too long");
    const std::string_view loop = text(source, "loop");
    animation_ = {.name = name,
                  .length = std::max(0.0, number(source, "length", 0)),
                  .ending = ending_of(name, loop),
                  .wraps = loop == "loop"};
    const Json& weight = field(source, "blend_weight");
    if (is_set(weight)) animation_.weight = value_of(weight, 1);
    for (const char* key : {"anim_time_update", "start_delay", "loop_delay"}) {
      const Json& setting = field(source, key);
      if (is_set(setting) && setting != "0") leave_out("settings of animations", key);
    }
    read_animators(field(source, source.contains("animators") ? "animators" : "bones"));
    if (animation_.length > max_animation_seconds) {
      throw std::runtime_error(fmt::format("it is over {} seconds long", max_animation_seconds));
    }
    return std::move(animation_);
  }

 private:
  static bool is_set(const Json& value) {
    return value.is_string() ? !value.get_ref<const std::string&>().empty()
                             : value.is_number() && value != 0;
  }

  void read_animators(const Json& animators) {
    require(animators.is_null() || animators.is_object(), "its animators are not an object");
    std::map<std::size_t, Animator> by_bone;
    for (const auto& each : animators.items()) {
      const Json& source = each.value();
      // Before Blockbench 3.7, an animator was just its keyframes.
      const Json& keyframes = source.is_array() ? source : field(source, "keyframes");
      const bool turns_globally = flag(source, "rotation_global", false);
      if (keyframes.empty() && !turns_globally) continue;
      const std::string_view type = text(source, "type"), name = text(source, "name");
      if (each.key() == "effects") {
        left_out_.add("sounds, particles and scripts of animations", animation_.name);
      } else if (!type.empty() && type != "bone") {
        leave_out("inverse kinematics and keyframes of what is not a group", name);
      } else if (const auto bone = bone_of(each.key(), name)) {
        Animator& animator = by_bone[*bone] = {
            .bone = *bone,
            .turns_globally = turns_globally,
            .uses_quaternions = is_generic_ && flag(source, "quaternion_interpolation", false)};
        reading(name, [&] { read_channels(keyframes, animator); });
      }
    }
    for (auto& [bone, animator] : by_bone) animation_.animators.push_back(std::move(animator));
  }

  /// Returns nothing for a group that was deleted, whose keyframes Blockbench keeps and ignores.
  std::optional<std::size_t> bone_of(std::string_view key, std::string_view name) const {
    if (const auto own = bones_.by_uuid.find(key); own != bones_.by_uuid.end()) return own->second;
    const auto named = bones_.by_name.find(rampart::lower_case(name.empty() ? key : name));
    return named == bones_.by_name.end() ? std::nullopt : std::optional{named->second};
  }

  void read_channels(const Json& keyframes, Animator& animator) {
    for (const Json& keyframe : keyframes) {
      const std::string_view channel = text(keyframe, "channel");
      if (channel == "position") {
        animator.position.keyframes.push_back(read_keyframe(keyframe, 0));
      } else if (channel == "rotation") {
        animator.rotation.keyframes.push_back(read_keyframe(keyframe, 0));
      } else if (channel == "scale") {
        animator.scale.keyframes.push_back(read_keyframe(keyframe, 1));
      } else {
        leave_out("channels of animations", channel);
      }
    }
    if (is_mirrored_) {
      animator.position.signs = {-1, 1, 1};
      animator.rotation.signs = {-1, -1, 1};
    }
    std::vector<std::pair<double, Interpolation>> all;
    for (Channel* channel : {&animator.rotation, &animator.position, &animator.scale}) {
      std::ranges::stable_sort(channel->keyframes, {}, &Keyframe::time);
      for (const Keyframe& each : channel->keyframes)
        all.emplace_back(each.time, each.interpolation);
    }
    // Keyframes lengthen an animation, but for a spline's last, which may only steer it.
    std::ranges::sort(all);
    if (!all.empty() && all.back().second == Interpolation::catmullrom) all.pop_back();
    if (!all.empty()) animation_.length = std::max(animation_.length, all.back().first);
  }

  Keyframe read_keyframe(const Json& source, double neutral) {
    if (++keyframes_ > max_keyframes) {
      throw std::runtime_error(fmt::format("the model has more than {} keyframes", max_keyframes));
    }
    const auto values_in = [&](const Json& values) {
      return Keyframe::Value{value_of(field(values, "x"), neutral),
                             value_of(field(values, "y"), neutral),
                             value_of(field(values, "z"), neutral)};
    };
    const Json& points = field(source, "data_points");
    const bool has_points = points.is_array() && !points.empty();
    Keyframe keyframe{.time = number(source, "time", 0),
                      .interpolation = interpolation_of(text(source, "interpolation")),
                      .pre = values_in(has_points ? points[0] : source),
                      .left = {point(source, "bezier_left_time", Vec3{-0.1, -0.1, -0.1}),
                               point(source, "bezier_left_value", Vec3{})},
                      .right = {point(source, "bezier_right_time", Vec3{0.1, 0.1, 0.1}),
                                point(source, "bezier_right_value", Vec3{})}};
    if (has_points && points.size() > 1) keyframe.post = values_in(points[1]);
    // GeckoLib's plugin for Blockbench adds these.
    const std::string_view easing = text(source, "easing");
    if (!easing.empty() && easing != "linear") leave_out("easings", easing);
    return keyframe;
  }

  Molang value_of(const Json& value, double neutral) {
    if (value.is_null()) return Molang{neutral};
    if (!value.is_string()) return Molang{number(value)};
    const auto& source = value.get_ref<const std::string&>();
    Molang molang{source, variables_, neutral};
    if (!molang.is_understood()) leave_out("Molang", source);
    animation_.depends_on_time |= molang.depends_on_time();
    return molang;
  }

  void leave_out(const char* kind, std::string_view what) {
    left_out_.add(kind, fmt::format("{}: {}", animation_.name, what));
  }

  const BoneIndex& bones_;
  LeftOut& left_out_;
  Molang::Variables variables_;
  bool is_mirrored_, is_generic_;
  std::size_t keyframes_ = 0;
  Animation animation_;
};

}  // namespace

std::vector<Animation> read_animations(const Json& file, const BoneIndex& bones,
                                       LeftOut& left_out) {
  for (const Json& controller : field(file, "animation_controllers")) {
    left_out.add("animation controllers", text(controller, "name"));
  }
  AnimationReader reader{file, bones, left_out};
  std::vector<Animation> animations;
  std::set<std::string> names;
  for (const Json& source : field(file, "animations")) {
    try {
      reading(text(source, "name"), [&] {
        Animation animation = reader.read(source);
        require(names.insert(animation.name).second, "another has the same name");
        animations.push_back(std::move(animation));
      });
    } catch (const std::runtime_error& failure) {
      left_out.add("animations", failure.what());
    }
  }
  return animations;
}

}  // namespace models
