#pragma once

#include <functional>
#include <optional>

#include "server/maps/anvil/storage.hpp"
#include "server/maps/chunks/chunk_reader.hpp"
#include "server/maps/entities/entity_reader.hpp"
#include "server/maps/loading/progress.hpp"
#include "server/maps/loading/world_layout.hpp"

namespace rampart::server {

/// Counts the chunks that were read, by what became of them.
struct ChunkTally {
  int finished = 0, unfinished = 0, too_old = 0, damaged = 0;
  /// These are the errors of the first few that were damaged.
  std::vector<std::string> errors;
};

enum class OnDamage : std::uint8_t { refuse, leave_out };

/// Reads the blocks and entities of a saved dimension that lie within a box, part by part.
class AreaReader {
 public:
  /// `setting` gives the environment and the usual biome.
  AreaReader(anvil::WorldFiles& files, const DimensionLayout& layout, Box box,
             const Blueprint& setting, anvil::Warnings& warnings, OnDamage on_damage);

  /// A part comes out the same whatever was read before it. Throws std::runtime_error.
  Blueprint read(ChunkArea part, Progress* progress = nullptr);
  /// Reads the blocks alone and without their shapes, which is enough to look for ground.
  Blueprint read_roughly(ChunkPos chunk);
  /// Warns of what the parts since the last call have left out, with counts. Returns the lines
  /// that are no warnings.
  std::vector<std::string> report_left_out();

  const ChunkTally& tally() const { return tally_; }

 private:
  void read_blocks(ChunkPos chunk);
  void read_entity_file(ChunkPos chunk);
  void read_entities(const anvil::Nbt& list, std::int64_t data_version);
  void read_or_leave_out(OnDamage on_damage, const std::function<void()>& read);
  /// Adds the chunk's blocks. Damage is passed over, as it is reported with the chunk's own part.
  void read_for_neighbours(ChunkPos chunk);
  void shape(ChunkArea part);
  Blueprint take();

  Box box_;
  OnDamage on_damage_;
  std::filesystem::path shown_;
  anvil::RegionFolder regions_;
  std::optional<anvil::RegionFolder> entity_regions_;
  /// The part that is being read, which is blank in between.
  Blueprint blueprint_;
  std::vector<ChunkPos> shapeless_;
  anvil::ChunkReader chunks_;
  saved::EntityReader entities_;
  ChunkTally tally_;
};

constexpr Vec3 middle_of_floor(BlockPos block) {
  return {block.x + 0.5, 1.0 * block.y, block.z + 0.5};
}

/// Returns a blueprint without blocks that has the environment and the usual biome of `other`.
Blueprint blank_like(const Blueprint& other);
/// Throws std::runtime_error if a blueprint has more signs, heads and the like than it may.
void check_detail_count(const Blueprint& blueprint);

}  // namespace rampart::server
