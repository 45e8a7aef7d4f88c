#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "plugins/api/block_section.hpp"
#include "plugins/api/blueprint.hpp"
#include "plugins/api/handle.hpp"
#include "protocol/types/level_event.hpp"

namespace rampart {

class Player;

struct BlockEdit {
  BlockPos position;
  BlockState block;
};

/// Both levels go from 0 to 15. `sky` is how much of the sky reaches a block, by day or by night.
struct LightLevel {
  int sky = 0, block = 0;

  bool operator==(const LightLevel&) const = default;
};

/// Says that blocks between two corners, both included, may read otherwise than before.
struct ChangedBlocks {
  enum class Cause : std::uint8_t { edited, loaded, unloaded };

  BlockPos low, high;
  Cause cause = Cause::edited;
};

/// What differs from the map in one chunk. Later releases can read the bytes.
struct ChunkChanges {
  ChunkPos chunk;
  std::string bytes;
};

/// One world's blocks. An edit changes this world alone, never its map. What it puts above or below
/// the dimension, or beyond the widest border, is left out. An edit of a chunk that is not loaded
/// is kept, and shows once the chunk has come. A large edit reaches the clients over several ticks.
class WorldBlocks {
 public:
  /// The heights of the dimension's lowest and highest blocks.
  virtual int min_y() const = 0;
  virtual int max_y() const = 0;

  /// A block that is not loaded reads as a barrier, so that nothing falls or walks into it. To read
  /// many, use a `BlockReader`.
  virtual BlockState at(BlockPos position) const = 0;
  /// `position` counts in sections. The result is valid while `revision` stays the same. A changed
  /// section that is read in this way is kept as a whole copy from then on.
  virtual const BlockSection& section(BlockPos position) const = 0;
  virtual Biome biome_at(BlockPos position) const = 0;
  /// Light follows every edit by vanilla's rules, and it is dark where nothing is loaded. A world
  /// pays for light only when a plugin reads it or a changed chunk is sent.
  virtual LightLevel light_at(BlockPos position) const = 0;
  /// Null if the block has none. The result is valid until the next edit or tick.
  virtual const BlockDetail* detail_at(BlockPos position) const = 0;

  virtual void set(BlockPos position, BlockState block) = 0;
  /// Of two edits of one position, the later counts.
  virtual void set(std::span<const BlockEdit> edits) = 0;
  /// Fills the box between two corners, both included.
  virtual void fill(BlockPos corner, BlockPos opposite, BlockState block) = 0;
  /// Copies the blueprint's details and all its blocks but air, moved by `offset`.
  virtual void paste(const Blueprint& blueprint, BlockPos offset) = 0;
  /// Gives a sign its text, a head its skin, and so on, until another kind of block replaces it.
  /// Throws std::invalid_argument if the block cannot have such a detail. Set the block first.
  virtual void set_detail(BlockPos position, BlockDetail detail) = 0;

  /// Rises whenever a block may read otherwise than before.
  std::uint64_t revision() const { return revision_; }
  /// Calls `watcher` right after each edit, once for each section that it changed, and whenever
  /// chunks have been loaded or unloaded.
  virtual Handle on_change(std::function<void(const ChangedBlocks&)> watcher) = 0;

  /// Only a map with a generator, or a large saved one, has chunks that are not. The chunks next to
  /// the spawn are loaded when the game is made, and those in the players' view follow.
  virtual bool is_loaded(ChunkPos chunk) const = 0;
  /// Has the chunks between two corners loaded soon, and keeps them although nobody is near. They
  /// stay for as long as the handle is held.
  virtual Handle keep_loaded(ChunkPos corner, ChunkPos opposite) = 0;

  /// Returns all the changes of each chunk that was edited since the last call. Each has all that
  /// differs from the map there, so it replaces what was saved of that chunk before. The generator
  /// is no part of it, so keep an old generator for the worlds that it has made.
  virtual std::vector<ChunkChanges> take_changes() = 0;
  /// Applies the `bytes` of a chunk's changes, whether the chunk is loaded or not. Throws
  /// std::invalid_argument if they are damaged, and then changes nothing.
  virtual void restore_changes(std::string_view bytes) = 0;

  // These show something to all who have the block's chunk. A client shows what its own player
  // does by itself, so name that player as `except`.

  /// The particles and the sound with which `block` breaks.
  virtual void show_breaking(BlockPos position, BlockState block,
                             const Player* except = nullptr) = 0;
  virtual void show_event(BlockPos position, BlockEvent event, const Player* except = nullptr) = 0;
  virtual void show_event(BlockPos position, LevelEvent event, int data = 0,
                          const Player* except = nullptr) = 0;
  /// Shows all but `digger` the cracks of a dig, in place of that player's last ones. `stage` goes
  /// from 0 to 9, and any other takes them away. A client drops them after 20 s without news.
  virtual void show_cracks(BlockPos position, int stage, const Player& digger) = 0;

 protected:
  ~WorldBlocks() = default;
  void count_revision() { ++revision_; }

 private:
  std::uint64_t revision_ = 0;
};

/// Reads blocks without a call or a search, by remembering the sections that it read last. It is
/// cheap to make and never out of date. It must not outlive its world.
class BlockReader {
 public:
  explicit BlockReader(const WorldBlocks& blocks) : blocks_(&blocks) {}

  BlockState at(BlockPos position) const {
    return section(Blueprint::section_containing(position))[Blueprint::index_in_section(position)];
  }
  /// `position` counts in sections.
  const BlockSection& section(BlockPos position) const {
    Known& known = known_[(position.x & 1) | (position.y & 1) << 1 | (position.z & 1) << 2];
    if (known.revision != blocks_->revision() || known.position != position) [[unlikely]] {
      known = {&blocks_->section(position), blocks_->revision(), position};
    }
    return *known.section;
  }

 private:
  struct Known {
    const BlockSection* section = nullptr;
    std::uint64_t revision = UINT64_MAX;
    BlockPos position;
  };

  const WorldBlocks* blocks_;
  mutable std::array<Known, 8> known_;
};

}  // namespace rampart
