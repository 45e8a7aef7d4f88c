#include "server/maps/arrival/footing_grid.hpp"

#include <algorithm>

#include "server/maps/box.hpp"

namespace rampart::server {

FootingGrid::FootingGrid(const std::vector<BlockPos>& sections, SectionReader read)
    : read_(std::move(read)) {
  for (const BlockPos section : sections) {
    sections_[section] = nullptr;
    Heights& heights =
        chunks_.try_emplace(chunk_of_section(section), Heights{section.y, section.y}).first->second;
    heights = {std::min(heights.bottom, section.y), std::max(heights.top, section.y)};
  }
}

const Blueprint::Section* FootingGrid::section_at(BlockPos section) {
  const auto found = sections_.find(section);
  if (found == sections_.end()) return nullptr;
  if (!found->second) found->second = std::make_unique<Blueprint::Section>(read_(section));
  return found->second.get();
}

BlockState FootingGrid::at(BlockPos position) {
  if (const BlockPos section = Blueprint::section_containing(position); section != last_position_) {
    last_position_ = section;
    last_section_ = section_at(section);
  }
  return last_section_ ? (*last_section_)[Blueprint::index_in_section(position)] : BlockState{};
}

Footing FootingGrid::footing_at(BlockPos position) {
  const BlockState block = at(position);
  if (footings_.size() <= block.index()) footings_.resize(block.index() + 1);
  std::optional<Footing>& footing = footings_[block.index()];
  if (!footing) footing = footing_of(block);
  return *footing;
}

bool FootingGrid::has_room(BlockPos feet) {
  return footing_at(feet) == Footing::clear &&
         footing_at(feet + BlockPos{0, 1, 0}) == Footing::clear;
}

bool FootingGrid::can_stand(BlockPos feet) {
  const Footing below = footing_at(feet + BlockPos{0, -1, 0});
  return (below == Footing::ground || below == Footing::poor_ground) && has_room(feet);
}

std::vector<BlockPos> FootingGrid::places_in(ChunkPos chunk) {
  const auto [bottom, top] = chunks_.at(chunk);
  std::vector<BlockPos> places;
  blocks_of({{chunk.x, bottom, chunk.z}, {chunk.x, top, chunk.z}}).for_each([&](BlockPos floor) {
    if (const BlockPos feet = floor + BlockPos{0, 1, 0}; can_stand(feet)) places.push_back(feet);
  });
  return places;
}

std::optional<BlockPos> FootingGrid::landing_below(BlockPos feet) {
  const auto chunk = chunks_.find(chunk_containing(feet));
  if (chunk == chunks_.end()) return std::nullopt;
  const auto [bottom, top] = chunk->second;
  for (feet.y = std::min(feet.y, top * 16 + 16); feet.y > bottom * 16 && has_room(feet); --feet.y) {
    if (can_stand(feet)) return feet;
  }
  return std::nullopt;
}

bool FootingGrid::is_lit(BlockPos feet) {
  // Glow lichen, which grows in caves, is just too dim.
  constexpr int dimmest_lamp = 8, opaque = 15;
  const int top = chunks_.at(chunk_containing(feet)).top * 16 + 15;
  for (int y = feet.y - 1; y <= top; ++y) {
    const BlockState block = at({feet.x, y, feet.z});
    if (block.light_emission() >= dimmest_lamp && block.block() != Block::lava) return true;
    if (y >= feet.y && block.light_opacity() == opaque) return false;
  }
  return true;
}

}  // namespace rampart::server
