#include "server/maps/chunk_blocks.hpp"

namespace rampart::server {
namespace {

/// Hands each part of the blueprint to the ChunkBlocks that `chunk_at` returns for it.
void distribute(const Blueprint& blueprint, const auto& chunk_at) {
  for (const auto& [section, blocks] : blueprint.sections()) {
    chunk_at(chunk_of_section(section)).set_section(section.y, BlockSection{blocks});
  }
  for (const auto& [section, biomes] : blueprint.biomes) {
    chunk_at(chunk_of_section(section)).set_biomes(section.y, biomes);
  }
  for (const auto& detail : blueprint.details) {
    chunk_at(chunk_containing(detail.first)).details.insert(detail);
  }
  std::map<ChunkPos, std::vector<StaticEntity>> entities;
  for (const StaticEntity& entity : blueprint.entities) {
    entities[chunk_containing(block_containing(entity.location.position))].push_back(entity);
  }
  for (auto& [chunk, own] : entities) chunk_at(chunk).entities = std::move(own);
}

}  // namespace

const BlockSection& air_section() {
  static const BlockSection air;
  return air;
}

ChunkBlocks::ChunkBlocks(const ChunkDraft& draft) : column_biomes_(draft.column_biomes()) {
  distribute(draft.drawn(), [this](ChunkPos /*own*/) -> ChunkBlocks& { return *this; });
}

void ChunkBlocks::set_section(int y, BlockSection section) {
  if (is_empty()) bottom_ = y;
  if (y < bottom_) {
    sections_.insert(sections_.begin(), bottom_ - y, air_section());
    bottom_ = y;
  }
  if (y >= top()) sections_.resize(y + 1 - bottom_);
  sections_[y - bottom_] = std::move(section);
}

Blueprint::Biomes ChunkBlocks::biomes(int y) const {
  if (const auto own = section_biomes_.find(y); own != section_biomes_.end()) return own->second;
  Blueprint::Biomes cells;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) cells[cell] = column_biomes_[cell % 16];
  return cells;
}

DrawnChunks::DrawnChunks(const Blueprint& blueprint)
    : empty_(std::make_shared<ChunkBlocks>(blueprint.biome)) {
  distribute(blueprint, [this](ChunkPos position) -> ChunkBlocks& {
    auto& chunk = chunks_[position];
    if (!chunk) chunk = std::make_shared<ChunkBlocks>(*empty_);
    return *chunk;
  });
}

}  // namespace rampart::server
