#include "tests/unit/land/support/drawn_land.hpp"

namespace rampart::test {
namespace {

/// This is FNV-1a.
std::uint64_t hash_of_text(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char letter : text) hash = (hash ^ static_cast<std::uint8_t>(letter)) * 0x100000001B3;
  return hash;
}

void for_each_block(DrawnLand& land, BlockPos low, BlockPos high, const auto& visit) {
  for (int x = low.x >> 4; x <= high.x >> 4; ++x) {
    for (int z = low.z >> 4; z <= high.z >> 4; ++z) {
      for (const auto& [section, states] : land.chunk({x, z}).drawn().sections()) {
        for (std::size_t index = 0; index < states.size(); ++index) {
          visit(Blueprint::block_in(section, index), states[index]);
        }
      }
    }
  }
}

}  // namespace

const ChunkDraft& DrawnLand::chunk(ChunkPos position) {
  if (const auto known = chunks_.find(position); known != chunks_.end()) return known->second;
  const DimensionType dimension = refuge::land_dimension();
  ChunkDraft& draft =
      chunks_.try_emplace(position, position, dimension.min_y, dimension.height).first->second;
  land_->draw(draft, {});
  return draft;
}

std::vector<BlockPos> DrawnLand::find(Block block, BlockPos low, BlockPos high) {
  std::vector<BlockPos> found;
  BlockState last;
  bool is_match = last.block() == block;
  for_each_block(*this, low, high, [&](BlockPos at, BlockState state) {
    if (state != last) is_match = state.block() == block;
    last = state;
    if (is_match) found.push_back(at);
  });
  return found;
}

std::vector<BlockState> DrawnLand::states_in(BlockPos low, BlockPos high) {
  std::vector<BlockState> found;
  std::vector<bool> is_found(1 << 16);
  for_each_block(*this, low, high, [&](BlockPos /*at*/, BlockState state) {
    if (!is_found[state.index()]) found.push_back(state);
    is_found[state.index()] = true;
  });
  return found;
}

std::uint64_t DrawnLand::hash_of(ChunkPos position) {
  std::map<BlockState, std::uint64_t> names;
  std::uint64_t hash = 0;
  for (const auto& [section, states] : chunk(position).drawn().sections()) {
    for (const BlockState state : states) {
      const auto [name, is_new] = names.try_emplace(state);
      if (is_new) name->second = hash_of_text(state.to_string());
      hash = (hash ^ hash >> 29) * 0x100000001B3 + name->second + section.y;
    }
  }
  return hash;
}

}  // namespace rampart::test
