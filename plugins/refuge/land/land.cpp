#include "plugins/refuge/land/land.hpp"

#include <stdexcept>
#include <string>

#include "plugins/refuge/land/ground/ground.hpp"

namespace rampart::refuge {
namespace {

using namespace landgen;

/// Lamps in the floor round it show it from afar, and by night.
void draw_terminal(Canvas& canvas, BlockPos at) {
  canvas.set(at, Block::lodestone);
  for (int turns = 0; turns < 4; ++turns) {
    canvas.set(at + turned({1, -1, 1}, turns), Block::sea_lantern);
  }
}

class FirstLand final : public Land {
 public:
  explicit FirstLand(std::uint64_t seed) : plan_(seed) {}

  Region region_at(int x, int z) const override { return plan_.relief.region_at(point_at(x, z)); }
  int ground_at(int x, int z) const override { return column_at(plan_, x, z).ground; }

  Cover cover_at(int x, int z) const override {
    for (const Piece* piece : plan_.pieces.near({x, z, x, z})) {
      const Cover cover = piece->design->cover;
      if (cover != Cover::ground && piece->area().contains(x, z)) return cover;
    }
    const Column column = column_at(plan_, x, z);
    if (column.is_road()) return Cover::road;
    if (column.is_flooded) return Cover::water;
    const bool is_wooded = column.woods > 0.5F && column.region != Region::wastes;
    return is_wooded && !column.is_cleared ? Cover::trees : Cover::ground;
  }

  const Site& site(Place place) const override {
    return plan_.places.at(static_cast<std::size_t>(place));
  }
  const Site& site(Camp camp) const override {
    return plan_.camps.at(static_cast<std::size_t>(camp));
  }
  BlockPos yard() const override {
    return block_at(plan_.layout.middle_of(Place::refuge), site(Place::refuge).focus.y - 1);
  }
  std::span<const Core> cores() const override { return plan_.cores; }
  std::span<const BlockPos> towns() const override { return plan_.towns; }

  /// It draws the pieces of that one column, so it cannot disagree with a chunk.
  std::optional<Stock> stock_at(BlockPos position) const override {
    Canvas canvas{Area::around(position, 0)};
    draw_pieces(canvas);
    return canvas.stock_at(position);
  }

  void draw(ChunkDraft& chunk, const LandLook& look) const override {
    const Area own = Area::between(chunk.low(), chunk.high()), area = own.grown(1);
    const Survey survey{plan_, area.grown(widest_growth)};
    std::vector<Column> columns;
    columns.reserve(area.size());
    area.for_each([&](int x, int z) { columns.push_back(survey.at(x, z)); });

    Canvas canvas{area};
    for (const Column& column : columns) {
      int lowest = column.ground;
      area.within(Area::around({column.x, 0, column.z}, 1)).for_each([&](int x, int z) {
        if (x != column.x && z != column.z) return;
        lowest = std::min(lowest, columns[area.index_of(x, z)].ground);
      });
      draw_soil(canvas, plan_, column, column.ground - lowest);
      draw_road(canvas, plan_, column);
    }
    draw_woods(canvas, plan_, survey);
    draw_pieces(canvas);
    own.for_each([&](int x, int z) {
      const Column& column = columns[area.index_of(x, z)];
      draw_water(canvas, column);
      draw_cover(canvas, plan_, column);
      if ((x & 3) != 2 || (z & 3) != 2) return;
      chunk.set_biome(x, z, look.regions[static_cast<std::size_t>(region_at(x, z))]);
    });
    canvas.copy_to(chunk);
  }

 private:
  void draw_pieces(Canvas& canvas) const {
    for (const Piece* piece : plan_.pieces.near(canvas.area())) {
      if (!piece->area().overlaps(canvas.area())) continue;
      const BlockPos origin = piece->origin;
      piece->design->draw({canvas, piece->area(), origin, piece->turns,
                           plan_.dice[50].at(origin.x, 0, origin.z),
                           region_at(origin.x, origin.z)});
    }
    for (const Site& place : plan_.places) draw_terminal(canvas, place.focus);
  }

  Plan plan_;
};

}  // namespace

std::shared_ptr<const Land> plan_land(std::uint64_t seed, int generator) {
  if (generator != 1) {
    throw std::invalid_argument("this release has no generator " + std::to_string(generator));
  }
  return std::make_shared<const FirstLand>(seed);
}

Blueprint map_of(std::shared_ptr<const Land> land, const LandLook& look, const Location& spawn) {
  constexpr int chunks = land_radius / 16;
  Blueprint map;
  map.environment = look.environment;
  map.biome = look.regions.front();
  map.spawn = spawn;
  map.generator = {[land = std::move(land), look](ChunkDraft& chunk) { land->draw(chunk, look); },
                   ChunkGenerator::Area{{-chunks, -chunks}, {chunks - 1, chunks - 1}}};
  return map;
}

}  // namespace rampart::refuge
