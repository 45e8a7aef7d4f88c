#pragma once

#include "plugins/api/blueprint.hpp"
#include "server/maps/anvil/names.hpp"
#include "server/maps/box.hpp"
#include "server/maps/entities/left_out.hpp"

namespace rampart::server::anvil {

enum class ChunkKind : std::uint8_t {
  finished,
  /// It is finished, but its blocks lack the shapes that `shape_old_chunks` gives them.
  shapeless,
  /// The game had not finished generating it. Nothing is taken.
  unfinished,
  /// It is in the format of before 1.2. Nothing is taken.
  too_old,
};

/// Returns the version that saved a chunk of blocks or of entities.
std::int64_t data_version_of(const Nbt& root);

/// Copies what saved chunks hold within a box of blocks into a blueprint.
class ChunkReader {
 public:
  /// `box` is as high as the dimension.
  ChunkReader(Blueprint& blueprint, Box box, Warnings& warnings)
      : blueprint_(blueprint), box_(box), warnings_(warnings), names_(blueprint.biome, warnings) {}

  /// Throws std::runtime_error.
  ChunkKind read(ChunkPos position, const Nbt& root);
  /// Warns of what the block entities that were read since the last call will not show.
  void report_left_out();

 private:
  void read_section(ChunkPos position, const Nbt& section);
  /// Returns false if the section has no blocks.
  bool unpack(const Nbt& section, Blueprint::Section& blocks);
  void keep(BlockPos section, Blueprint::Section& blocks);
  void read_biomes(BlockPos section, const Nbt& palette, const Nbt& data);
  void read_numbered_biomes(ChunkPos position, const Nbt& saved);
  void read_block_entity(ChunkPos position, const Nbt& entity);
  bool spans(BlockPos section) const;

  Blueprint& blueprint_;
  Box box_;
  Warnings& warnings_;
  Names names_;
  saved::LeftOut left_out_;
  /// This is the data version of the chunk that is being read.
  std::int64_t version_ = 0;
};

}  // namespace rampart::server::anvil
