// The rules here are those of Blockbench 5.1's preview.
#include "plugins/models/convert/animation.hpp"

#include <algorithm>

namespace models {
namespace {

/// A time this close to a keyframe's counts as that.
constexpr double same_time = 1.0 / 1200;
/// A bone that is scaled to nothing keeps this much, and so keeps its axes.
constexpr double least_scale = 1e-5;

/// Says where in a channel a time lies. Both keyframes are the same if the value is not changing.
struct Moment {
  const Keyframe *before, *after;
  Vec3 from, to;
  double share = 0;
};

Vec3 value_of(const Keyframe::Value& value, double seconds) {
  return {value[0].at(seconds), value[1].at(seconds), value[2].at(seconds)};
}

Vec3 leaving(const Keyframe& keyframe, double seconds) {
  return value_of(keyframe.post ? *keyframe.post : keyframe.pre, seconds);
}

Moment moment_in(std::span<const Keyframe> keyframes, double seconds) {
  const auto next = std::ranges::lower_bound(keyframes, seconds - same_time, {}, &Keyframe::time);
  const auto staying = [](const Keyframe& at, Vec3 value) {
    return Moment{&at, &at, value, value};
  };
  if (next == keyframes.begin() || (next != keyframes.end() && next->time < seconds + same_time)) {
    return staying(*next, value_of(next->pre, seconds));
  }
  const Keyframe& last = *std::prev(next);
  if (next == keyframes.end() || last.interpolation == Interpolation::step) {
    return staying(last, leaving(last, seconds));
  }
  return {&last, &*next, leaving(last, seconds), value_of(next->pre, seconds),
          (seconds - last.time) / (next->time - last.time)};
}

/// The spline is uniform, so it ignores the keyframes' times. It breaks at one with two values.
Vec3 along_spline(std::span<const Keyframe> keyframes, const Moment& moment, bool wraps,
                  double seconds) {
  const auto& [before, after, from, to, share] = moment;
  const bool goes_round = wraps && keyframes.size() >= 3;
  const bool is_first = before == &keyframes.front(), is_last = after == &keyframes.back();
  Vec3 earlier = from, later = to;
  // A loop's last keyframe stands for its first, so the spline skips it when it goes round.
  if (!before->post && (!is_first || goes_round)) {
    earlier = leaving(*std::prev(is_first ? &keyframes.back() : before), seconds);
  }
  if (!after->post && (!is_last || goes_round)) {
    later = value_of(std::next(is_last ? &keyframes.front() : after)->pre, seconds);
  }
  const Vec3 out = (to - earlier) * 0.5, in = (later - from) * 0.5, way = to - from;
  return from + (out + (way * 3 - out * 2 - in + (out + in - way * 2) * share) * share) * share;
}

double cubic_bezier(double start, double first, double second, double end, double share) {
  const double rest = 1 - share;
  return rest * rest * (rest * start + 3 * share * first) +
         share * share * (3 * rest * second + share * end);
}

Vec3 along_bezier(const Moment& moment) {
  constexpr int halvings = 20;
  const Keyframe::Handle &out = moment.before->right, &in = moment.after->left;
  const double gap = moment.after->time - moment.before->time;
  Vec3 value;
  for (const auto axis : axes) {
    const double first = std::clamp(out.seconds.*axis / gap, 0.0, 1.0);
    const double second = 1 + std::clamp(in.seconds.*axis / gap, -1.0, 0.0);
    double along = 0.5;
    for (int halving = 0; halving < halvings; ++halving) {
      const bool is_short = cubic_bezier(0, first, second, 1, along) < moment.share;
      along += std::ldexp(is_short ? 0.25 : -0.25, -halving);
    }
    const double from = moment.from.*axis, to = moment.to.*axis;
    value.*axis = cubic_bezier(from, from + out.value.*axis, to + in.value.*axis, to, along);
  }
  return value;
}

Vec3 value_in(const Channel& channel, bool wraps, double seconds, Vec3 otherwise = {}) {
  if (channel.keyframes.empty()) return otherwise;
  const Moment moment = moment_in(channel.keyframes, seconds);
  const auto has = [&](Interpolation kind) {
    return moment.before != moment.after &&
           (moment.before->interpolation == kind || moment.after->interpolation == kind);
  };
  const Vec3 value =
      has(Interpolation::catmullrom) ? along_spline(channel.keyframes, moment, wraps, seconds)
      : has(Interpolation::bezier)   ? along_bezier(moment)
                                     : moment.from + (moment.to - moment.from) * moment.share;
  return times(value, channel.signs);
}

/// Returns what is added to each of the bone's own angles.
Vec3 added_degrees(const Bone& bone, const Animator& animator, bool wraps, double seconds) {
  const Channel& channel = animator.rotation;
  if (!animator.uses_quaternions || channel.keyframes.empty()) {
    return value_in(channel, wraps, seconds);
  }
  const auto turned = [&](Vec3 degrees) {
    return Turn::from_angles(bone.degrees + times(degrees, channel.signs)).quaternion();
  };
  const Moment moment = moment_in(channel.keyframes, seconds);
  const Quaternion between = slerp(turned(moment.from), turned(moment.to), moment.share);
  return Turn::from_quaternion(between).angles() - bone.degrees;
}

}  // namespace

std::vector<Placement> placements_at(std::span<const Bone> bones, const Animation& animation,
                                     double seconds) {
  constexpr Vec3 unscaled{1, 1, 1};
  const Animator unmoved;
  const double weight = std::max(0.0, animation.weight.at(seconds));
  std::vector<Placement> placements{bones.front().rest};
  // These are the bones' rotations without their scales.
  std::vector<Turn> turns(1);
  auto next = animation.animators.begin();
  for (std::size_t index = 1; index < bones.size(); ++index) {
    const Bone& bone = bones[index];
    const bool moves = next != animation.animators.end() && next->bone == index;
    const Animator& animator = moves ? *next++ : unmoved;
    const bool wraps = animation.wraps;

    Turn turn =
        Turn::from_angles(bone.degrees + added_degrees(bone, animator, wraps, seconds) * weight);
    if (animator.turns_globally) turn = turns[bone.parent].inverse() * turn;
    turns.push_back(turns[bone.parent] * turn);

    Vec3 scale =
        unscaled + (value_in(animator.scale, wraps, seconds, unscaled) - unscaled) * weight;
    for (const auto axis : axes) {
      if (std::abs(scale.*axis) < least_scale) scale.*axis = least_scale;
    }
    turn = turn.scaled(scale);
    const Vec3 pivot = bone.pivot + value_in(animator.position, wraps, seconds) * weight;
    placements.push_back(placements[bone.parent] * Placement{turn, pivot - turn(bone.pivot)});
  }
  return placements;
}

}  // namespace models
