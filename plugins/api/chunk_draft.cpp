#include "plugins/api/chunk_draft.hpp"

#include <algorithm>
#include <climits>
#include <ranges>

namespace rampart {
namespace {

/// Returns the entries whose keys have an x from `low` to `high`.
auto with_x_between(const auto& by_position, int low, int high) {
  return std::ranges::subrange{by_position.lower_bound({low, INT_MIN, INT_MIN}),
                               by_position.upper_bound({high, INT_MAX, INT_MAX})};
}

}  // namespace

ChunkDraft::ChunkDraft(ChunkPos position, int min_y, int height, Biome biome)
    : low_{position.x * 16, min_y, position.z * 16},
      high_(low_ + BlockPos{15, height - 1, 15}),
      sections_(static_cast<std::size_t>(height + 15) / 16) {
  column_biomes_.fill(biome);
}

void ChunkDraft::fill(BlockPos corner, BlockPos opposite, BlockState block) {
  const auto span_of = [&](std::int32_t BlockPos::* axis) {
    return std::pair{std::max(std::min(corner.*axis, opposite.*axis), low_.*axis),
                     std::min(std::max(corner.*axis, opposite.*axis), high_.*axis)};
  };
  const auto [low_x, high_x] = span_of(&BlockPos::x);
  const auto [low_y, high_y] = span_of(&BlockPos::y);
  const auto [low_z, high_z] = span_of(&BlockPos::z);
  if (low_x > high_x || low_z > high_z) return;
  for (int y = low_y; y <= high_y; ++y) {
    Blueprint::Section& section = section_at(y);
    for (int z = low_z; z <= high_z; ++z) {
      std::fill_n(&section[Blueprint::index_in_section({low_x, y, z})], high_x - low_x + 1, block);
    }
  }
}

void ChunkDraft::paste(const Blueprint& blueprint, BlockPos offset) {
  const BlockPos back{-offset.x, -offset.y, -offset.z};
  const BlockPos low = low_ + back, high = high_ + back;
  for (const auto& [section, blocks] :
       with_x_between(blueprint.sections(), low.x >> 4, high.x >> 4)) {
    if (section.z < low.z >> 4 || section.z > high.z >> 4) continue;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
      if (blocks[index] == BlockState{}) continue;
      set(Blueprint::block_in(section, index) + offset, blocks[index]);
    }
  }
  for (const auto& [position, detail] : with_x_between(blueprint.details, low.x, high.x)) {
    if (contains(position + offset)) drawn_.details[position + offset] = detail;
  }
  const Vec3 shift{1.0 * offset.x, 1.0 * offset.y, 1.0 * offset.z};
  for (const StaticEntity& entity : blueprint.entities) {
    if (chunk_containing(block_containing(entity.location.position + shift)) != position())
      continue;
    drawn_.entities.emplace_back(entity).move_by(shift);
  }
  if (Blueprint::index_in_section(offset) != 0) return;
  for (const auto& [section, biomes] : with_x_between(blueprint.biomes, low.x >> 4, high.x >> 4)) {
    const BlockPos corner = Blueprint::block_in(section, 0) + offset;
    if (contains(corner)) drawn_.biomes[Blueprint::section_containing(corner)] = biomes;
  }
}

void ChunkDraft::set_detail(BlockPos position, BlockDetail detail) {
  if (contains(position)) drawn_.details[position] = std::move(detail);
}

void ChunkDraft::set_biome(int x, int z, Biome biome) {
  if (contains({x, low_.y, z})) column_biomes_[(z & 12) | (x & 12) >> 2] = biome;
}

}  // namespace rampart
