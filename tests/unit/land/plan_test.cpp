#include <algorithm>
#include <set>

#include "lands.hpp"

namespace rampart::refuge {
namespace {

void check_story(const Land& land) {
  using enum Region;
  constexpr std::array regions{farmland, farmland, farmland, farmland, city,   city,    city,
                               marsh,    marsh,    marsh,    wastes,   wastes, heights, heights,
                               farmland, farmland, city,     marsh,    wastes, heights};
  const std::vector<Site> sites = sites_of(land);
  for (std::size_t index = 0; index < sites.size(); ++index) {
    CAPTURE(index);
    const BlockPos focus = sites[index].focus;
    CHECK(land.region_at(focus.x, focus.z) == regions[index]);
    CHECK(std::max(std::abs(focus.x), std::abs(focus.z)) < land_radius - 100);
    if (index == 0 || index >= place_names.size()) continue;
    const double way = level_distance(focus, sites[index - 1].focus);
    CHECK(way >= (index == 1 ? 115 : 180));
    CHECK(way <= (index == 1 ? 145 : 380));
  }
}

void check_cores(const Land& land) {
  const std::span cores = land.cores();
  REQUIRE(cores.size() == 6);
  constexpr std::array places{Place::data_center, Place::biolab, Place::reactor};
  constexpr std::array kinds{Corruption::jamming, Corruption::blight, Corruption::drift};
  for (std::size_t index = 0; index < places.size(); ++index) {
    CHECK(cores[index].kind == kinds[index]);
    CHECK(std::ranges::count(cores, kinds[index], &Core::kind) == 2);
    CHECK(level_distance(cores[index].position, land.site(places[index]).focus) ==
          Approx(25).margin(5));
  }
  std::vector<Site> homes = sites_of(land);
  homes.erase(homes.begin() + 1, homes.begin() + static_cast<int>(Place::refuge));
  for (const Site& home : homes) {
    for (const Core& core : cores) CHECK(level_distance(core.position, home.focus) > 130);
  }
}

void check_plans(int seeds) {
  for (int seed = 1; seed <= seeds; ++seed) {
    CAPTURE(seed);
    const auto land = plan_land(seed, 1);
    check_story(*land);
    check_cores(*land);
    std::set<Region> with_towns;
    for (const BlockPos town : land->towns()) with_towns.insert(land->region_at(town.x, town.z));
    CHECK(with_towns.size() == region_names.size());
  }
}

TEST_CASE("places, camps, cores and towns lie where the story needs them") {
  check_plans(20);
}

TEST_CASE("they lie so on 2,000 seeds", "[.seeds]") {
  check_plans(2000);
}

TEST_CASE("the story begins in each quarter of the land on some seed") {
  std::set<std::pair<bool, bool>> quarters;
  for (int seed = 1; seed <= 20; ++seed) {
    const BlockPos start = plan_land(seed, 1)->site(Place::shelter).focus;
    quarters.emplace(start.x < 0, start.z < 0);
  }
  CHECK(quarters.size() == 4);
}

TEST_CASE("every region has water but the wastes") {
  const auto land = plan_land(5, 1);
  std::set<Region> watered;
  for (int x = -land_radius; x < land_radius; x += 11) {
    for (int z = -land_radius; z < land_radius; z += 11) {
      if (land->cover_at(x, z) == Cover::water) watered.insert(land->region_at(x, z));
    }
  }
  CHECK(watered == std::set{Region::farmland, Region::city, Region::marsh, Region::heights});
}

TEST_CASE("a generator that this release lacks is refused") {
  CHECK_THROWS_AS(plan_land(1, 0), std::invalid_argument);
  CHECK_THROWS_WITH(plan_land(1, 99), "this release has no generator 99");
}

}  // namespace
}  // namespace rampart::refuge
