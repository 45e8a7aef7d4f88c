// `test_land [seeds]` walks through 200 lands.
#include <algorithm>

#include "lands.hpp"

namespace rampart::refuge {
namespace {

/// Walks from the shelter to every place, camp, core and town, each time to the nearest that is
/// left from the nearest that has been reached.
void check_roads(DrawnLand& drawn) {
  std::vector<BlockPos> left;
  for (const Site& site : sites_of(drawn.land())) left.push_back(feet_at(site));
  for (const Core& core : drawn.land().cores()) left.push_back(core.position);
  for (const BlockPos town : drawn.land().towns()) left.push_back(town + BlockPos{0, 1, 0});
  std::vector reached{feet_at(drawn.land().site(Place::shelter))};
  REQUIRE(test::can_stand(drawn, reached.front()));
  while (!left.empty()) {
    BlockPos from = reached.front(), to = left.front();
    for (const BlockPos start : reached) {
      for (const BlockPos goal : left) {
        if (level_distance(start, goal) >= level_distance(from, to)) continue;
        from = start;
        to = goal;
      }
    }
    CAPTURE(from, to);
    CHECK(!test::find_route(drawn, from, to, {.keeps_to_roads = true}).empty());
    std::erase(left, to);
    reached.push_back(to);
  }
}

void check_reach(DrawnLand& drawn, BlockPos from, const std::vector<BlockPos>& barrels) {
  for (const BlockPos barrel : barrels) {
    CAPTURE(from, barrel);
    CHECK(!test::find_route(drawn, from, barrel, {.within = 1}).empty());
  }
}

void check_barrels_of_sites(DrawnLand& drawn) {
  for (const Site& site : sites_of(drawn.land())) {
    check_reach(drawn, feet_at(site), find_in(drawn, Block::barrel, site));
  }
}

TEST_CASE("roads lead from the shelter to every place, camp, core and town") {
  const int seed = GENERATE(1, 2);
  CAPTURE(seed);
  DrawnLand drawn = drawn_land(seed);
  check_roads(drawn);
  check_barrels_of_sites(drawn);
}

TEST_CASE("roads lead everywhere on 200 seeds", "[.seeds]") {
  for (int seed = 1; seed <= 200; ++seed) {
    CAPTURE(seed);
    DrawnLand drawn = drawn_land(seed);
    check_roads(drawn);
    check_barrels_of_sites(drawn);
  }
}

TEST_CASE("the barrels of towns and of the city are reached by doorways and stairs") {
  DrawnLand drawn = drawn_land(3);
  for (const BlockPos town : drawn.land().towns().first(6)) {
    const std::vector<BlockPos> barrels = find_around(drawn, Block::barrel, town, 36);
    CHECK(barrels.size() >= 8);
    check_reach(drawn, town + BlockPos{0, 1, 0}, barrels);
  }
  const BlockPos street = feet_at(drawn.land().site(Place::hospital));
  const std::vector<BlockPos> barrels = find_around(drawn, Block::barrel, street, 70);
  CHECK(std::ranges::any_of(barrels, [&](BlockPos at) { return at.y > street.y + 24; }));
  check_reach(drawn, street, barrels);
}

TEST_CASE("there is something to loot within 60 blocks of a road") {
  DrawnLand drawn = drawn_land(4);
  const Land& land = drawn.land();
  int roads = 0;
  for (int x = -land_radius; x < land_radius; x += 37) {
    for (int z = -land_radius; z < land_radius; z += 37) {
      if (land.cover_at(x, z) != Cover::road || ++roads % 4 != 0) continue;
      const BlockPos road{x, 0, z};
      const auto is_near = [&](BlockPos barrel) { return level_distance(road, barrel) <= 60; };
      CAPTURE(road);
      CHECK((std::ranges::any_of(find_around(drawn, Block::barrel, road, 24), is_near) ||
             std::ranges::any_of(find_around(drawn, Block::barrel, road, 60), is_near)));
    }
  }
  CHECK(roads > 50);
}

TEST_CASE("no route leads into the ground or through the air") {
  DrawnLand drawn = drawn_land(1);
  const BlockPos feet = feet_at(drawn.land().site(Place::shelter));
  CHECK(test::find_route(drawn, feet, feet + BlockPos{0, -4, 0}).empty());
  CHECK(test::find_route(drawn, feet, feet + BlockPos{0, 30, 0}).empty());
}

}  // namespace
}  // namespace rampart::refuge
