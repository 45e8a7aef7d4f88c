#include "eternaltd/rules/field.hpp"

#include <algorithm>
#include <utility>

namespace etd {
namespace {

FieldError too_large(std::optional<Cell> where = {}) {
  const std::string side = std::to_string(max_field_side);
  return FieldError("a field can be at most " + side + " by " + side + " cells", where);
}

Grid<Tile> tiles_of(std::span<const Cell> floor, std::span<const Cell> starts,
                    std::span<const Cell> ends) {
  int columns = 0, rows = 0;
  for (const auto cells : {floor, starts, ends}) {
    for (const Cell cell : cells) {
      const auto [least, most] = std::minmax(cell.column, cell.row);
      if (least < 0) throw FieldError("columns and rows count from 0", cell);
      if (most >= max_field_side) throw too_large(cell);
      columns = std::max(columns, cell.column + 1);
      rows = std::max(rows, cell.row + 1);
    }
  }
  Grid<Tile> tiles(columns, rows, Tile::scenery);
  for (const Cell cell : floor) tiles[cell] = Tile::floor;
  for (const Cell cell : starts) tiles[cell] = Tile::start;
  for (const Cell cell : ends) {
    if (tiles[cell] == Tile::start) throw FieldError("a cell is both a start and an end", cell);
    tiles[cell] = Tile::end;
  }
  return tiles;
}

Tile tile_for(char symbol, Cell cell) {
  switch (symbol) {
    case 'S':
      return Tile::start;
    case 'E':
      return Tile::end;
    case '.':
      return Tile::floor;
    case '#':
      return Tile::scenery;
    default:
      throw FieldError("character " + std::to_string(cell.column + 1) +
                           " of this row is none of S (start), E (end), . (floor) and # (scenery)",
                       cell);
  }
}

}  // namespace

Field::Field(std::span<const Cell> floor, const std::vector<Cell>& starts,
             const std::vector<Cell>& ends)
    : Field(tiles_of(floor, starts, ends), starts, ends) {}

Field::Field(Grid<Tile> tiles, std::vector<Cell> starts, std::vector<Cell> ends)
    : tiles_(std::move(tiles)),
      starts_(std::move(starts)),
      ends_(std::move(ends)),
      distances_(distances_to(ends_, tiles_)) {
  if (starts_.empty()) throw FieldError("the level has no start");
  if (ends_.empty()) throw FieldError("the level has no end");
  for (const Cell start : starts_) {
    if (distances_[start] == no_path) throw FieldError("a start has no path to an end", start);
  }
}

bool Field::joins_every_start(const Distances& maze) const {
  return std::ranges::none_of(starts_, [&](Cell start) { return maze[start] == no_path; });
}

Field Field::from_layout(const std::vector<std::string>& rows) {
  const std::size_t width = rows.empty() ? 0 : rows.front().size();
  if (std::max(width, rows.size()) > max_field_side) throw too_large();
  Grid<Tile> tiles(static_cast<int>(width), static_cast<int>(rows.size()), Tile::scenery);
  std::vector<Cell> starts, ends;
  for (Cell cell; const std::string& row : rows) {
    for (cell.column = 0; const char symbol : row) {
      const Tile tile = tile_for(symbol, cell);
      if (tiles.contains(cell)) tiles[cell] = tile;
      if (tile == Tile::start) starts.push_back(cell);
      if (tile == Tile::end) ends.push_back(cell);
      ++cell.column;
    }
    if (row.size() != width) {
      throw FieldError("this row has " + std::to_string(row.size()) + " cells, but the first has " +
                           std::to_string(width),
                       Cell{0, cell.row});
    }
    ++cell.row;
  }
  return {std::move(tiles), std::move(starts), std::move(ends)};
}

}  // namespace etd
