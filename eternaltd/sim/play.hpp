#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "eternaltd/rules/rules.hpp"

namespace etd::sim {

/// A placement, an upgrade or a sale.
struct Move {
  enum class Action : std::uint8_t { place, upgrade, sell };

  Action action = Action::place;
  TowerKind tower = TowerKind::basic;
  Cell cell;

  Command command() const;
};

/// Moves that are judged, and made, together.
using Purchase = std::vector<Move>;

/// They are in the order of TowerKind.
std::vector<TowerKind> all_supports();

/// Returns whether the cell is floor that holds no tower, or just a Barricade.
bool is_vacant(const Match& match, Cell cell);

Wave with_health_factor(Wave wave, double factor);

/// One wave, with the building before it.
struct WaveReport {
  int wave = 0;
  /// The moves that went through.
  std::vector<Move> moves;
  Gold spent, earned;
  int kills = 0, leaks = 0;
  Ticks duration;
  /// These three are as the wave left them.
  Gold gold;
  int lives = 0, towers = 0;
};

struct Report {
  std::vector<WaveReport> waves;
  /// This is the match as it ended.
  Match match;
};

/// Plays a match as a strategy directs, and records what happens in each wave.
class SimulatedPlayer {
 public:
  SimulatedPlayer(std::shared_ptr<const Level> level, std::uint64_t seed,
                  Difficulty difficulty = Difficulty::normal);

  const Match& match() const { return match_; }

  /// Returns whether it went through. Between waves a move takes a moment, whose length depends on
  /// the seed, so that towers fire out of step as a person's do.
  bool make(const Move& move);
  /// Gives a command that costs nothing, such as an ability, if the rules allow it.
  void give(const Command& command);

  void start_wave();
  void tick();
  /// Hands over what happened since the last call.
  WaveReport take_report();

 private:
  Match match_;
  Random pace_;
  Events events_;
  WaveReport report_;
};

class Strategy {
 public:
  virtual ~Strategy() = default;

  /// Runs before each wave.
  virtual void build(SimulatedPlayer& /*player*/) {}
  /// Runs before each tick of a wave.
  virtual void react(SimulatedPlayer& /*player*/) {}
};

/// Plays until the match is over or `last_wave` is cleared.
Report play(std::shared_ptr<const Level> level, Strategy& strategy, std::uint64_t seed,
            int last_wave, Difficulty difficulty = Difficulty::normal);

}  // namespace etd::sim
