#pragma once

#include <map>

#include "plugins/refuge/enemies/surroundings.hpp"

namespace rampart::refuge {
namespace creatures {

/// What the players know of one kind.
struct KindRecord {
  /// Each has a value for each stage.
  std::array<bool, 3> met{};
  std::array<int, 3> kills{};

  bool operator==(const KindRecord&) const = default;
};

/// A place where traps or turrets have killed.
struct DeadlyPlace {
  BlockPos position;
  /// It grows by one with each death, and fades with the days.
  double weight = 0;

  bool operator==(const DeadlyPlace&) const = default;
};

struct Raid {
  Vec3 target;
  /// The raiders come from this side of the target.
  float yaw = 0;
  /// `left` counts the living and those still to come.
  int total = 0, left = 0;
  bool has_met_walls = false, has_got_in = false;

  bool operator==(const Raid&) const = default;
};

}  // namespace creatures

/// All that lasts of a world's creatures. The creatures themselves do not.
struct EnemyMemory {
  static constexpr std::size_t most_records = 256, most_places = 24;
  static constexpr int most_walls_held = 3, most_raiders = 1000, most_kills = 1'000'000'000;

  /// This is the stage that has been announced.
  int stage = 1;
  /// `deadly_places` have faded up to this day.
  int day = 1;
  std::map<std::string, creatures::KindRecord, std::less<>> records;
  /// For each `Harm`, this counts its kills, the older ones for less.
  std::array<double, harm_names.size()> recent_kills{};
  std::optional<Harm> plating;
  std::vector<creatures::DeadlyPlace> deadly_places;
  /// It rises with each raid that walls have kept out, and falls with each that got in.
  int walls_held = 0;
  std::optional<creatures::Raid> raid;

  bool operator==(const EnemyMemory&) const = default;
};

std::string encode(const EnemyMemory& memory);
/// Throws std::runtime_error if the text is damaged.
EnemyMemory decode_enemy_memory(std::string_view text);

}  // namespace rampart::refuge
