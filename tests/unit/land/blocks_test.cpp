#include <algorithm>
#include <set>

#include "lands.hpp"

namespace rampart::refuge {
namespace {

TEST_CASE("each place has one terminal, which its visitor faces from within reach") {
  DrawnLand drawn = drawn_land(6);
  const std::vector<Site> sites = sites_of(drawn.land());
  for (std::size_t index = 0; index < sites.size(); ++index) {
    CAPTURE(index);
    const Site& site = sites[index];
    const bool is_place = index < place_names.size();
    CHECK(find_in(drawn, Block::lodestone, site) ==
          (is_place ? std::vector{site.focus} : std::vector<BlockPos>{}));
    CHECK(test::can_stand(drawn, feet_at(site)));
    CHECK((is_place || test::can_stand(drawn, site.focus)));
    const Vec3 ahead = direction_of({site.stand.rotation.yaw, 0}) * 2;
    CHECK(block_containing(site.stand.position + ahead) == site.focus);
    for (int x = site.low.x; x <= site.high.x; ++x) {
      int above = 0;
      for (int z = site.low.z; z <= site.high.z; ++z) {
        above += drawn.at({x, site.high.y + 1, z}).is_air() ? 0 : 1;
      }
      CHECK(above == 0);
    }
  }
}

TEST_CASE("the shelter has one barrel, and wood and water near it; a camp has one or two") {
  DrawnLand drawn = drawn_land(GENERATE(7, 8));
  const auto count = [&](const Site& site, Stock stock) {
    return std::ranges::count_if(find_in(drawn, Block::barrel, site),
                                 [&](BlockPos at) { return drawn.land().stock_at(at) == stock; });
  };
  const Site& shelter = drawn.land().site(Place::shelter);
  CHECK(count(shelter, Stock::shelter) == 1);
  for (const Block block : {Block::oak_log, Block::water}) {
    CHECK(std::ranges::any_of(find_around(drawn, block, shelter.focus, 30),
                              [&](BlockPos at) { return level_distance(at, shelter.focus) < 30; }));
  }
  for (std::size_t camp = 0; camp < camp_names.size(); ++camp) {
    const auto barrels = count(drawn.land().site(static_cast<Camp>(camp)), Stock::camp);
    CHECK((barrels == 1 || barrels == 2));
  }
}

TEST_CASE("the Refuge has a level yard of soil, and cores have level ground") {
  DrawnLand drawn = drawn_land(9);
  const BlockPos yard = drawn.land().yard();
  CHECK(drawn.land().site(Place::refuge).contains(yard));
  for (int x = -yard_radius; x <= yard_radius; ++x) {
    for (int z = -yard_radius; z <= yard_radius; ++z) {
      REQUIRE(drawn.at(yard + BlockPos{x, 0, z}).block() == Block::grass_block);
      REQUIRE(!drawn.at(yard + BlockPos{x, 1, z}).blocks_motion());
    }
  }
  for (const Core& core : drawn.land().cores()) {
    CHECK(drawn.at(core.position).is_air());
    for (const BlockPos step : {BlockPos{}, {3, 0, 0}, {-3, 0, 0}, {0, 0, 3}, {0, 0, -3}}) {
      CHECK(test::can_stand(drawn, core.position + step));
    }
  }
}

TEST_CASE("the land knows each barrel that it draws, and no other") {
  DrawnLand drawn = drawn_land(10);
  const Land& land = drawn.land();
  std::vector<BlockPos> middles{land.towns().begin(), land.towns().begin() + 6};
  for (const Site& site : sites_of(land)) middles.push_back(site.focus);
  std::set<Stock> stocks;
  for (const BlockPos middle : middles) {
    for (const BlockPos barrel : find_around(drawn, Block::barrel, middle, 24)) {
      CAPTURE(barrel);
      REQUIRE(land.stock_at(barrel));
      stocks.insert(*land.stock_at(barrel));
    }
  }
  CHECK(stocks.size() == stock_names.size());

  const Site& camp = land.site(Camp::caravan);
  std::vector<BlockPos> known;
  for (int x = camp.low.x; x <= camp.high.x; ++x) {
    for (int z = camp.low.z; z <= camp.high.z; ++z) {
      for (int y = camp.low.y; y <= camp.high.y; ++y) {
        if (land.stock_at({x, y, z})) known.push_back({x, y, z});
      }
    }
  }
  CHECK(std::ranges::is_permutation(known, find_in(drawn, Block::barrel, camp)));
  CHECK(!land.stock_at({0, -5, 0}));
  CHECK(!land.stock_at({30'000'000, 10, -30'000'000}));
}

TEST_CASE("the land has no other container, and nothing that explodes or flows") {
  DrawnLand drawn = drawn_land(11);
  std::set<BlockState> states;
  for (const Site& site : sites_of(drawn.land())) {
    for (const BlockState state : drawn.states_in(site.low, site.high)) states.insert(state);
  }
  CHECK(states.size() > 300);
  for (const BlockState state : states) {
    const std::string name = state.to_string() + "[";
    for (const char* banned : {"furnace[", "smoker[", "chest[", "hopper[", "tnt[", "lava", "_bed[",
                               "_door[", "dispenser[", "dropper[", "shulker", "brewing"}) {
      if (name.find(banned) != std::string::npos) FAIL_CHECK(name);
    }
  }
}

TEST_CASE("chunks come out the same in any order") {
  DrawnLand forwards = drawn_land(12), backwards = drawn_land(12);
  const ChunkPos first = chunk_containing(forwards.land().site(Place::city_hall).low);
  const auto nth = [&](int index) { return ChunkPos{first.x + index % 5, first.z + index / 5}; };
  for (int index = 24; index >= 0; --index) backwards.chunk(nth(index));
  for (int index = 0; index < 25; ++index) {
    CHECK(forwards.hash_of(nth(index)) == backwards.hash_of(nth(index)));
  }
}

// Stored worlds hold only their changes. If this fails, keep generator 1 as it was and add another.
TEST_CASE("generator 1 draws what it has always drawn") {
  const auto [seed, expected] =
      GENERATE(table<int, std::uint64_t>({{1, 0x26BAF7F0A53A6A79}, {2027, 0xC8C815FB1E3D432A}}));
  DrawnLand drawn = drawn_land(seed);
  std::uint64_t hash = 0;
  const auto add = [&](BlockPos low, BlockPos high, int step) {
    for (int x = low.x >> 4; x <= high.x >> 4; x += step) {
      for (int z = low.z >> 4; z <= high.z >> 4; z += step)
        hash = hash * 31 + drawn.hash_of({x, z});
    }
  };
  add({-land_radius, 0, -land_radius}, {land_radius - 1, 0, land_radius - 1}, 5);
  for (const Site& site : sites_of(drawn.land())) add(site.low, site.high, 1);
  for (const Core& core : drawn.land().cores()) add(core.position, core.position, 1);
  for (const BlockPos town : drawn.land().towns()) add(town, town + BlockPos{32, 0, 16}, 1);
  CHECK(hash == expected);
}

}  // namespace
}  // namespace rampart::refuge
