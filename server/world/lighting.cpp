#include "server/world/lighting.hpp"

#include <algorithm>

namespace rampart::server {
namespace {

constexpr std::uint8_t brightest = 15, opaque = 15;

}  // namespace

Lighting::Lighting(const Blueprint& blueprint, Box sections)
    : blocks_(Box{origin_of(sections.low), origin_of(sections.high) + BlockPos{15, 15, 15}}.grown(
          {1, 1, 1})),
      row_(blocks_.high.x - blocks_.low.x + 1),
      layer_(row_ * (blocks_.high.z - blocks_.low.z + 1)),
      opacity_(index_of(blocks_.high) + 1, opaque) {
  for (auto& levels : levels_) levels.resize(opacity_.size());
  for (int y = blocks_.low.y + 1; y < blocks_.high.y; ++y) {
    for (int z = blocks_.low.z + 1; z < blocks_.high.z; ++z) {
      std::fill_n(&opacity_[index_of({blocks_.low.x + 1, y, z})], row_ - 2, 0);
    }
  }
  for (const auto& [section, states] : blueprint.sections()) {
    for (int index = 0; index < std::ssize(states); ++index) {
      if (states[index] == BlockState{}) continue;
      const std::size_t cell = index_of(position_in(section, index));
      opacity_[cell] = states[index].light_opacity();
      levels_[block][cell] = states[index].light_emission();
    }
  }
  shine_down();
  for (auto& levels : levels_) spread(levels);
}

std::size_t Lighting::index_of(BlockPos position) const {
  return (position.y - blocks_.low.y) * layer_ + (position.z - blocks_.low.z) * row_ +
         (position.x - blocks_.low.x);
}

// Daylight falls undimmed until anything takes from it.
void Lighting::shine_down() {
  auto& levels = levels_[sky];
  const std::size_t top_layer = levels.size() - 2 * layer_;
  for (std::size_t cell = top_layer + layer_; cell-- > layer_;) {
    const bool lit_above = cell >= top_layer || levels[cell + layer_] == brightest;
    levels[cell] = lit_above && opacity_[cell] == 0 ? brightest : 0;
  }
}

// From the brightest level down, so that each cell is settled when its turn comes.
void Lighting::spread(std::vector<std::uint8_t>& levels) const {
  std::array<std::vector<std::uint32_t>, brightest + 1> waiting;
  const auto light_neighbours = [&](std::size_t cell) {
    for (const std::size_t next :
         {cell - 1, cell + 1, cell - row_, cell + row_, cell - layer_, cell + layer_}) {
      if (levels[next] + 1 >= levels[cell]) continue;
      const int level = levels[cell] - std::max<int>(1, opacity_[next]);
      if (level <= levels[next]) continue;
      levels[next] = level;
      waiting[level].push_back(next);
    }
  };
  for (std::size_t cell = 0; cell < levels.size(); ++cell) {
    if (levels[cell] == brightest) {
      light_neighbours(cell);
    } else if (levels[cell] > 1) {
      waiting[levels[cell]].push_back(cell);
    }
  }
  for (int level = brightest - 1; level > 1; --level) {
    for (const std::uint32_t cell : waiting[level]) light_neighbours(cell);
  }
}

Lighting::Levels Lighting::section(Source source, BlockPos section) const {
  Levels packed{};
  for (int row = 0; row < 256; ++row) {
    const std::uint8_t* levels = &levels_[source][index_of(position_in(section, row * 16))];
    for (int pair = 0; pair < 8; ++pair) {
      packed[row * 8 + pair] = levels[2 * pair] | levels[2 * pair + 1] << 4;
    }
  }
  return packed;
}

}  // namespace rampart::server
