#pragma once

#include <optional>
#include <string>
#include <vector>

#include "eternaltd/rules/element.hpp"
#include "eternaltd/rules/field.hpp"
#include "eternaltd/rules/traits.hpp"
#include "eternaltd/rules/units.hpp"

namespace etd {

/// A wave that grows past this many enemies is cut short.
inline constexpr int max_wave_enemies = 10'000;
/// A fight holds no more than this, with its offspring and the waves that were called early.
inline constexpr int max_fight_enemies = 30'000;
/// Sudden death ends here.
inline constexpr int max_wave = 1'000'000;
/// It is in blocks a second. No enemy moves faster, so none passes more than one cell in a tick.
inline constexpr double max_enemy_speed = 60;

/// The numbers that an operator tunes. All are finite and positive, unless a comment allows 0.
struct Balance {
  /// It may be 0.
  Gold starting_gold{150};
  int lives = 20;
  /// This is the health of an enemy in wave 1.
  double base_health = 3;
  /// Each wave multiplies health by this.
  double health_growth = 1.17;
  /// Each wave of sudden death multiplies health by this as well.
  double sudden_death_growth = 1.15;
  double boss_health_factor = 12;
  /// It is in blocks a second.
  double speed = 2.5;
  double fast_factor = 1.6;
  Ticks spawn_interval{10};
  /// Divides the spawn interval of a horde, which is then rounded down, to no less than 1.
  int horde_density = 3;
  /// This is paid for a kill in wave 1. It may be 0.
  Gold bounty{3};
  /// Each wave adds this to the bounty, which is then rounded down. It may be 0.
  double bounty_per_wave = 1.5;
  int boss_bounty_factor = 20;
  /// It is in lives. Both may be 0.
  int leak_cost = 1;
  int boss_leak_cost = 5;
  /// On these difficulties health is multiplied by the first number, and by the second for each
  /// normal wave after wave 1.
  double easy_health = 0.8, easy_growth = 0.92;
  double hard_health = 1.1, hard_growth = 1.024;
  /// Each builder after the first adds this many percent to health and to bounties. Both may be 0.
  int coop_health = 35, coop_bounty = 60;
};

/// One line of a wave file.
struct WaveEntry {
  /// `mob`, `name` and `model` mean nothing to the rules; they are for whoever shows the match.
  std::string mob;
  std::string name;
  std::string model;
  /// Arrows fly at this point above the feet.
  float eye_height = 1.5F;
  Element element = Element::unattuned;
  /// Takes the place of the level's `base_amount`.
  std::optional<int> amount;
  double health_multiplier = 1;
  bool resist = false, fast = false, treasure = false, boss = false, horde = false, air = false;
  Traits traits;
  /// They share the health evenly, and each adds its traits while it lasts. There may be none.
  std::vector<Traits> phases;
};

/// Its entries spawn one after the other.
using Wave = std::vector<WaveEntry>;

/// A level is immutable, and shared by all of its matches.
struct Level {
  Field field;
  /// Wave 1 comes first. There is at least one.
  std::vector<Wave> waves;
  /// These are repeated in turn after the last of `waves`. There may be none.
  std::vector<Wave> sudden_death;
  int base_amount = 20;
  Balance balance;
  /// If it is set, a wave of sudden death multiplies health by this alone.
  std::optional<double> endless_growth;
};

bool has_wave(const Level& level, int number);

/// The entries of a wave that the level has.
const Wave& wave_of(const Level& level, int number);

}  // namespace etd
