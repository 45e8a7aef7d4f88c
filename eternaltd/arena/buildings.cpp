#include "eternaltd/arena/buildings.hpp"

#include <string_view>

#include "eternaltd/arena/court.hpp"
#include "eternaltd/arena/island.hpp"

namespace etd::arena {
namespace {

/// A gate's own axes: `along` the edge from its first block, and `out` from the field.
struct Gate {
  Spot corner;
  Heading along, out;
  int width = 0;
  Livery livery{};

  Spot spot(int sideways, int outward) const {
    return {corner.x + along.x * sideways + out.x * outward,
            corner.z + along.z * sideways + out.z * outward};
  }
};

std::string_view facing_of(Heading way) {
  if (way.x != 0) return way.x > 0 ? "east" : "west";
  return way.z > 0 ? "south" : "north";
}

void draw_lamp_post(Site& site, Spot spot) {
  site.blocks.set(spot.at(ground + 1), site.palette.post);
  site.blocks.set(spot.at(ground + 2), site.palette.lamp);
}

/// It cuts through hedge and hill, and ends in a jetty over the void.
void draw_road(Site& site, const Gate& gate) {
  int rim = 1;
  while (inland(site, gate.spot(gate.width / 2, rim)) > 2) ++rim;
  const int end = rim + 5;
  for (int out = 1; out <= end; ++out) {
    for (int side = 0; side < gate.width; ++side) {
      const Spot spot = gate.spot(side, out);
      site.blocks.fill(spot.at(ground + 1), spot.at(ground + 10), {});
      if (out >= rim) {
        site.blocks.set(spot.at(ground), site.palette.planks);
      } else {
        site.set(spot.at(ground), out <= 4 ? site.palette.masonry : site.palette.path);
      }
    }
  }
  for (const int side : {0, gate.width - 1}) draw_lamp_post(site, gate.spot(side, end));
}

void draw_turret(Site& site, const Gate& gate, int side) {
  constexpr int eaves = ground + 7;
  const Spot middle = gate.spot(side, 2);
  for (const Heading way : eight_ways) {
    const Spot wall{middle.x + way.x, middle.z + way.z};
    for (int y = ground; y < eaves; ++y) site.set(wall.at(y), site.palette.masonry);
    site.blocks.set(wall.at(eaves), gate.livery.cloth);
    if (way.x != 0 && way.z != 0) continue;
    site.blocks.set(wall.at(eaves - 2), gate.livery.light);
    site.blocks.set(wall.at(eaves + 1), gate.livery.cloth);
  }
  site.blocks.fill(middle.at(eaves), middle.at(eaves + 2), gate.livery.cloth);
  site.blocks.set(middle.at(eaves + 3), site.palette.post);
}

void draw_arch(Site& site, const Gate& gate) {
  const auto corbel = rampart::BlockState{site.palette.stairs}.with("half", "top");
  for (int out = 1; out <= 3; ++out) {
    site.blocks.set(gate.spot(0, out).at(ground + 4),
                    corbel.with("facing", facing_of(-gate.along)));
    site.blocks.set(gate.spot(gate.width - 1, out).at(ground + 4),
                    corbel.with("facing", facing_of(gate.along)));
    for (int side = 0; side < gate.width; ++side) {
      site.set(gate.spot(side, out).at(ground + 5), site.palette.masonry);
    }
  }
  site.blocks.fill(gate.spot(0, 2).at(ground + 6), gate.spot(gate.width - 1, 2).at(ground + 6),
                   gate.livery.cloth);
}

void draw_gate(Site& site, const Gate& gate) {
  draw_road(site, gate);
  if (gate.out.z > 0) {
    // Turrets on this side would stand between the player and the field.
    for (const int side : {-1, gate.width}) {
      site.blocks.set(gate.spot(side, 2).at(ground + 1), gate.livery.paint);
      site.blocks.set(gate.spot(side, 2).at(ground + 2), site.palette.lamp);
    }
    return;
  }
  draw_arch(site, gate);
  for (const int side : {-2, gate.width + 1}) draw_turret(site, gate, side);
}

/// Looks at `cells` cells, from `first` on.
void draw_gates_along(Site& site, Cell first, int cells, Heading along, Heading out) {
  const Grid<Tile>& tiles = site.field.tiles();
  for (Cell cell = first; cells > 0;) {
    const Tile tile = tiles[cell];
    Gate gate{.corner = {cell.column * cell_size + 1 + out.x - along.x,
                         cell.row * cell_size + 1 + out.z - along.z},
              .along = along,
              .out = out,
              .livery = livery_of(tile)};
    for (; cells > 0 && tiles[cell] == tile; --cells, cell = cell + along) gate.width += cell_size;
    if (tile == Tile::start || tile == Tile::end) draw_gate(site, gate);
  }
}

void draw_disc(Site& site, BlockPos centre, int radius_squared, Block block) {
  for (int z = -3; z <= 3; ++z) {
    for (int x = -3; x <= 3; ++x) {
      if (x * x + z * z <= radius_squared) site.blocks.set(centre + BlockPos{x, 0, z}, block);
    }
  }
}

void draw_sails(Site& site, BlockPos hub) {
  site.blocks.fill(hub, hub + BlockPos{0, 0, -2}, site.palette.roof);
  for (const Heading way : four_ways) {
    for (int reach = 1; reach <= 6; ++reach) {
      const BlockPos spar = hub + BlockPos{way.x * reach, way.z * reach, 0};
      site.blocks.set(spar, site.palette.planks);
      if (reach < 2) continue;
      const int breadth = reach < 4 ? 1 : 2;
      site.blocks.fill(spar + BlockPos{-way.z, way.x, 0},
                       spar + BlockPos{-way.z * breadth, way.x * breadth, 0}, Block::white_wool);
    }
  }
}

}  // namespace

void draw_gates(Site& site) {
  constexpr Heading east{1, 0}, south{0, 1};
  const int columns = site.field.columns(), rows = site.field.rows();
  draw_gates_along(site, {0, 0}, rows, south, -east);
  draw_gates_along(site, {columns - 1, 0}, rows, south, east);
  // A corner has its gate to the west or east only.
  draw_gates_along(site, {1, 0}, columns - 2, east, -south);
  draw_gates_along(site, {1, rows - 1}, columns - 2, east, south);
}

void draw_windmill(Site& site) {
  constexpr Spot mill{-4, -12};
  const int base = surface(site, mill), eaves = base + 10;
  for (int y = ground; y < base + 3; ++y)
    draw_disc(site, mill.at(y), 10, site.palette.masonry.front());
  for (int y = base + 3; y < eaves; ++y) draw_disc(site, mill.at(y), 5, site.palette.plaster);
  draw_disc(site, mill.at(base + 3), 10, site.palette.planks);
  int y = eaves;
  for (const int radius_squared : {10, 5, 4, 1, 0}) {
    draw_disc(site, mill.at(y++), radius_squared, site.palette.roof);
  }
  draw_sails(site, mill.at(eaves - 1) + BlockPos{0, 0, 4});
}

}  // namespace etd::arena
