#pragma once

#include "plugins/api/leaderboard.hpp"
#include "plugins/api/stored.hpp"
#include "plugins/refuge/enemies/memory.hpp"
#include "plugins/refuge/rules/world_state.hpp"

// A world is one record, whose values are JSON but for the blocks:
//
//     world         the format's version and the `WorldState`
//     enemies       what the creatures have learnt
//     chunk/X,Z     a `ChunkState`
//     blocks/X,Z    the chunk's changed blocks, as the server encodes them
namespace rampart::refuge {

inline constexpr int save_format = 1;
inline constexpr const char* world_prefix = "world/";

struct SavedWorld {
  WorldState state;
  EnemyMemory enemies;
  ChunkStates chunks;
  std::vector<std::string> blocks;
};

// These take copies, which the storage thread then encodes.
Write state_value(WorldState state);
Write enemies_value(EnemyMemory memory);
Write chunk_value(ChunkPos chunk, ChunkState state);
Write blocks_value(ChunkPos chunk, std::string bytes);

/// Throws std::exception, with the cause, for a world that is damaged or from a later release.
SavedWorld decode_world(StoredValues values);

/// What a list of worlds shows of one. It is the record's summary.
struct WorldSummary {
  Uuid owner;
  std::string owner_name;
  int day = 1, percent = 0;
};
std::string encode_summary(const WorldSummary& summary);
/// Returns nothing for a summary that is damaged.
std::optional<WorldSummary> decode_summary(std::string_view text);

/// An owner's note says when they were last in the world. A later one sorts after an earlier one.
std::string encode_visit(UtcTime time);

}  // namespace rampart::refuge
