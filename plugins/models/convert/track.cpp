#include "plugins/models/convert/track.hpp"

#include <algorithm>
#include <tuple>

#include "plugins/models/api/figure.hpp"

namespace models {
namespace {

/// Who starts to see a display in mid-glide sees it wait at the glide's end, so none is longer.
constexpr int longest_glide = 20 * beat_ticks;

double share_of(const Glide& glide, int tick) {
  return static_cast<double>(tick - glide.start) / (glide.end - glide.start);
}

/// A client takes the shorter way round, which rounding would decide for half a turn.
bool is_about_half_a_turn(Quaternion from, Quaternion to) {
  return std::abs(dot(from, to)) < 0.05;
}

class Fitter {
 public:
  Fitter(std::span<const Placement> placements, const Bounds& bounds)
      : placements_(placements), bounds_(bounds), length_(std::ssize(placements) - 1) {
    poses_.reserve(placements.size());
    for (const Placement& placement : placements) poses_.push_back(pose_of(placement));
  }

  FittedTrack fit() const {
    FittedTrack fitted{.track = {.first = poses_.front()}};
    for (int tick = 0; tick < length_;) {
      if (stands_still(tick)) {
        tick += beat_ticks;
        continue;
      }
      const Glide glide = best_glide(tick);
      fitted.error = std::max(fitted.error, error_of(glide));
      if (glide.to != poses_[tick]) fitted.track.glides.push_back(glide);
      tick = beat_after(glide);
    }
    return fitted;
  }

 private:
  static int beat_after(const Glide& glide) {
    return std::max(glide.end, glide.sent_at + beat_ticks);
  }

  bool stands_still(int tick) const {
    return std::ranges::count(std::span{poses_}.subspan(tick + 1, beat_ticks), poses_[tick]) ==
           beat_ticks;
  }

  Glide best_glide(int tick) const {
    const auto lasting = [&](int ticks) {
      return Glide{tick, tick, tick + ticks, poses_[tick + ticks]};
    };
    Glide best = lasting(beat_ticks);
    if (error_of(best) > tolerance) return best_within_beat(best);
    for (int ticks = 2 * beat_ticks; ticks <= std::min(longest_glide, length_ - tick);
         ticks += beat_ticks) {
      const Glide longer = lasting(ticks);
      if (error_of(longer) > tolerance) break;
      if (!is_about_half_a_turn(poses_[tick].left, longer.to.left)) best = longer;
    }
    return best;
  }

  /// A client can be told to wait before it glides and to arrive early, which follows a jump.
  /// That looks jerky, so it must at least halve the error.
  Glide best_within_beat(const Glide& whole) const {
    Glide best = whole;
    double least = error_of(whole) / 2;
    for (int start = whole.start; start < whole.end; ++start) {
      for (int end = start + 1; end <= whole.end; ++end) {
        const Glide shorter{whole.sent_at, start, end, whole.to};
        if (const double error = error_of(shorter); error < least)
          std::tie(best, least) = std::pair{shorter, error};
      }
    }
    return best;
  }

  double error_of(const Glide& glide) const {
    double error = 0;
    for (int tick = glide.sent_at + 1; tick < beat_after(glide); ++tick) {
      const Pose shown = between(poses_[glide.sent_at], glide.to, share_of(glide, tick));
      error = std::max(error, distance(placement_of(shown), placements_[tick]));
    }
    return error;
  }

  double distance(const Placement& one, const Placement& other) const {
    double furthest = 0;
    for (const double x : {bounds_.low.x, bounds_.high.x}) {
      for (const double y : {bounds_.low.y, bounds_.high.y}) {
        for (const double z : {bounds_.low.z, bounds_.high.z}) {
          const Vec3 apart = one({x, y, z}) - other({x, y, z});
          furthest = std::max(furthest, dot(apart, apart));
        }
      }
    }
    return std::sqrt(furthest);
  }

  std::span<const Placement> placements_;
  Bounds bounds_;
  int length_;
  std::vector<Pose> poses_;
};

}  // namespace

const Glide* Track::unfinished_at(int tick) const {
  const auto found = std::ranges::upper_bound(glides, tick, {}, &Glide::end);
  return found == glides.end() ? nullptr : &*found;
}

Pose Track::pose_at(int tick) const {
  const Glide* glide = unfinished_at(tick);
  if (glide == nullptr) return glides.empty() ? first : glides.back().to;
  const Pose& from = glide == glides.data() ? first : std::prev(glide)->to;
  return between(from, glide->to, share_of(*glide, tick));
}

FittedTrack fit_track(std::span<const Placement> placements, const Bounds& bounds) {
  return Fitter{placements, bounds}.fit();
}

}  // namespace models
