#pragma once

#include <bitset>
#include <utility>

#include "plugins/refuge/content/story.hpp"
#include "plugins/refuge/rules/machines.hpp"
#include "plugins/refuge/rules/skills.hpp"
#include "plugins/refuge/rules/trust.hpp"
#include "plugins/refuge/rules/vitals.hpp"
#include "protocol/types/uuid.hpp"

namespace rampart::refuge {

/// Each is the index of a choice in the dialog.
struct Appearance {
  int height = 2, coat = 0, trousers = 0, emblem = 0, metal = 0, name_color = 0;

  bool operator==(const Appearance&) const = default;
};

/// A player, as one world knows them.
struct Character {
  std::string name;
  /// One whom the owner has removed keeps their things, in case they are invited again.
  bool is_member = true;
  Appearance appearance;
  Skills skills;
  Vitals vitals;
  float health = 20, saturation = 5;
  int food = 20;
  Slots items;
  /// It is empty until they have woken.
  std::optional<Location> location;
  std::optional<BlockPos> bed, place_of_death;
  int day_of_second_wind = 0;

  bool operator==(const Character&) const = default;
};

struct LyingGoods {
  Goods goods;
  Vec3 position;

  bool operator==(const LyingGoods&) const = default;
};

/// The ending that players have chosen, and how long the transmitter has run.
struct Broadcast {
  static constexpr int length = 180;

  Ending ending{};
  int seconds = 0;

  bool operator==(const Broadcast&) const = default;
};

/// The map has this many pixels a side.
inline constexpr int chart_size = 128;

/// All of a world that belongs to no chunk. It is small, and is saved whole each time.
struct WorldState {
  std::uint64_t seed = 0;
  int generator = 0;
  Uuid owner;
  Ticks time;
  std::map<Uuid, Character> characters;

  std::set<std::string> steps_done, recipes;
  /// These are the steps whose guards have been beaten.
  std::set<std::string> steps_unguarded;
  /// Counts what has been made, used, built and taken apart.
  std::map<std::string, int> tallies;
  std::map<std::string, Relation> relations;
  /// These are indices of the land's cores.
  std::set<int> cleansed;
  std::optional<Broadcast> broadcast;
  std::bitset<chart_size * chart_size> explored;

  int day_of_raid = 0;
  std::optional<BlockPos> raid_target;
  std::map<BlockPos, Machine> machines;
  std::vector<LyingGoods> drops;

  /// What serves the whole base counts if any member has it.
  bool anyone_has(Skill skill) const;
  std::optional<Ending> ending() const;
  int day() const { return day_at(time); }
  bool is_night() const { return is_night_at(time); }
  std::optional<Hazard> hazard() const { return hazard_at(seed, time); }

  void tally(Need::Kind kind, const std::string& what, int count = 1);
  int tally_of(Need::Kind kind, const std::string& what) const;

  bool operator==(const WorldState&) const = default;
};

/// What players have done in one chunk, other than to its blocks.
struct ChunkState {
  struct Stash {
    Block block{};
    Slots items;

    bool operator==(const Stash&) const = default;
  };

  bool is_edited = false;
  std::map<BlockPos, Goods> walls;
  /// These are the containers that hold anything.
  std::map<BlockPos, Stash> stashes;
  /// These are the land's containers whose loot has been rolled.
  std::set<BlockPos> looted;

  bool operator==(const ChunkState&) const = default;
};

/// The chunks of a world that have a state, and which of them the next save must write.
class ChunkStates {
 public:
  const std::map<ChunkPos, ChunkState>& all() const { return all_; }
  /// Returns null for a chunk in which nothing has happened.
  const ChunkState* find(BlockPos block) const;
  ChunkState& edit(BlockPos block);
  void restore(ChunkPos chunk, ChunkState state) { all_[chunk] = std::move(state); }
  std::set<ChunkPos> take_changed() { return std::exchange(changed_, {}); }

 private:
  std::map<ChunkPos, ChunkState> all_;
  std::set<ChunkPos> changed_;
};

}  // namespace rampart::refuge
