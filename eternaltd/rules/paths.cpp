#include "eternaltd/rules/paths.hpp"

#include <algorithm>

namespace etd {
namespace {

bool is_walkable(Tile tile) {
  return tile == Tile::floor || tile == Tile::start || tile == Tile::end;
}

}  // namespace

Distances distances_to(std::span<const Cell> ends, const Grid<Tile>& tiles) {
  Distances distances(tiles.columns(), tiles.rows(), no_path);
  std::vector<Cell> queue;
  queue.reserve(static_cast<std::size_t>(tiles.columns() * tiles.rows()));
  const auto reach = [&](Cell cell, int distance) {
    if (!is_walkable(tiles.value_or(cell, Tile::scenery)) || distances[cell] != no_path) return;
    distances[cell] = static_cast<std::uint16_t>(distance);
    queue.push_back(cell);
  };
  for (const Cell end : ends) reach(end, 0);
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Cell cell = queue[next];
    for (const Heading way : four_ways) reach(cell + way, distances[cell] + 1);
  }
  return distances;
}

bool has_way_round(const Grid<Tile>& tiles, Cell cell) {
  constexpr std::array<Heading, 8> clockwise{
      {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
  const auto is_open = [&](std::size_t index) {
    return is_walkable(tiles.value_or(cell + clockwise[index % clockwise.size()], Tile::scenery));
  };
  int arcs = 0;
  for (std::size_t index = 0; index < clockwise.size(); ++index) {
    if (is_open(index) && !is_open(index + 1)) ++arcs;
  }
  return arcs <= 1;
}

Heading way_on(const Distances& distances, Cell cell, Heading current) {
  const auto leads_closer = [&](Heading way) {
    return distances.value_or(cell + way, no_path) < distances[cell];
  };
  return leads_closer(current) ? current : *std::ranges::find_if(four_ways, leads_closer);
}

std::vector<Cell> path_from(const Distances& distances, Cell start) {
  std::vector<Cell> path{start};
  for (Heading way; distances[path.back()] != 0;) {
    way = way_on(distances, path.back(), way);
    path.push_back(path.back() + way);
  }
  return path;
}

}  // namespace etd
