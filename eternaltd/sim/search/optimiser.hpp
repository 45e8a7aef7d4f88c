#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "eternaltd/sim/search/attempt.hpp"

namespace etd::sim {

enum class Goal : std::uint8_t {
  /// It wins with the enemies' health multiplied by as much as it can.
  health,
  /// It stops at the first win.
  win,
  /// It clears as many waves as it can, sudden death included.
  waves,
};

/// It is indexed by Goal.
inline constexpr std::array<std::string_view, 3> goal_keys{"health", "win", "waves"};

/// Takes keys of supports. Returns those of `only`, or all if it is empty, but none of `without`.
/// Throws std::invalid_argument if one is in both.
std::vector<TowerKind> supports_named(std::span<const std::string> only,
                                      std::span<const std::string> without);

/// Multiplies the enemies' health. A factor above 1 comes in over the first third of the waves, or
/// the starting gold alone would decide how much can be held.
Level with_health_factor(Level level, double factor);

/// The same search gives the same result, on every build.
struct Search {
  std::shared_ptr<const Level> level;
  Difficulty difficulty = Difficulty::normal;
  std::vector<TowerKind> supports = all_supports();
  Goal goal = Goal::health;
  int attempts = 100;
  std::uint64_t seed = 1;

  /// Returns the wave after which its attempts stop.
  int last_wave() const;
};

/// How one attempt of a search went.
struct Outcome {
  double health_factor;
  int cleared_wave;
  bool has_won;
};

struct Optimum {
  Attempt best;
  /// The best attempt was played with the enemies' health multiplied by this.
  double health_factor = 1;
  std::vector<Outcome> history;
  Effort effort;

  /// Returns the largest health factor that it won with, or 0.
  double held() const { return best.end.has_won ? health_factor : 0; }
};

/// It is told what share of the work is done, from 0 to 1.
using OnProgress = std::function<void(double)>;

/// Plays the level again and again. Each attempt branches off the best so far, with another maze or
/// other preferences, and prepares more for the waves that have cost lives.
Optimum optimise(const Search& search, const OnProgress& on_progress = {});

}  // namespace etd::sim
