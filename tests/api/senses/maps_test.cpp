#include <cmath>

#include "../worlds/visit.hpp"

namespace rampart::testing {
namespace {

constexpr MapColor sand{MapBase::sand, MapShade::dark}, snow{MapBase::snow, MapShade::bright};

MapPicture picture_of(MapColor color) {
  MapPicture picture;
  picture.pixels.fill(color);
  return picture;
}

/// Draws the map for a client that has forgotten it, and returns how many pixels come.
std::ptrdiff_t pixels_sent(Visit& visit, int id, const MapPicture& picture) {
  visit.alice.screen().maps.clear();
  visit.alice.player().draw_map(id, picture);
  visit.server.tick();
  return std::ranges::count_if(visit.alice.screen().maps[id].pixels,
                               [](MapColor color) { return color != MapColor{}; });
}

TEST_CASE("a map's colours have vanilla's numbers") {
  CHECK(MapColor{MapBase::grass, MapShade::dark}.id == 4);
  CHECK(MapColor{MapBase::water, MapShade::normal}.id == 49);
  CHECK(MapColor{MapBase::color_black, MapShade::bright}.id == 118);
  CHECK(MapColor{MapBase::glow_lichen, MapShade::darkest}.id == 247);
  CHECK(MapColor{MapBase::none, MapShade::bright} == MapColor{});
  CHECK((sand.base() == MapBase::sand && sand.shade() == MapShade::dark));
}

TEST_CASE("a client holds each picture that is drawn, though it is sent only what differs") {
  Visit visit{"yard"};
  MapPicture picture = picture_of(sand);
  Random random{1};
  for (int round = 0; round < 20; ++round) {
    for (int dot = 0; dot < round % 4; ++dot) {
      picture.at(random.between(0, 127), random.between(0, 127)) = snow;
    }
    visit.alice.player().draw_map(7, picture);
    visit.server.tick();
    REQUIRE((visit.alice.screen().maps.at(7).pixels == picture.pixels));
  }
  CHECK(pixels_sent(visit, 7, picture) == 0);
  picture.at(127, 0) = picture.at(125, 4) = {MapBase::fire};
  CHECK(pixels_sent(visit, 7, picture) == 3 * 5);
}

TEST_CASE("a map is sent whole again after 16 others, and in the next world") {
  Visit visit{"yard"};
  const MapPicture picture = picture_of(sand);
  const auto whole = std::ssize(picture.pixels);
  for (int id = 0; id < 16; ++id) CHECK(pixels_sent(visit, id, picture) == whole);
  CHECK(pixels_sent(visit, 0, picture) == 0);
  CHECK(pixels_sent(visit, 16, picture) == whole);
  CHECK(pixels_sent(visit, 0, picture) == 0);
  CHECK(pixels_sent(visit, 1, picture) == whole);
  visit.alice.player().send_home();
  visit.server.tick(2);
  CHECK(pixels_sent(visit, 0, picture) == whole);
}

TEST_CASE("markers replace each other, and neither they nor the picture disturb the other") {
  Visit visit{"yard"};
  Player& alice = visit.alice.player();
  std::vector<MapMarker> markers{{MapIcon::red_x, 10.5, 20, 180, Text("Lab", Color::red) + " 2"},
                                 {MapIcon::banner_green, -5, 1e30, 0, "Home"},
                                 {MapIcon::player, 64, 64, -450}};
  alice.mark_map(1, markers);
  alice.draw_map(1, picture_of(sand));
  visit.server.tick();
  SeenMap& seen = visit.alice.screen().maps.at(1);
  CHECK((seen.markers == std::vector<SeenMarker>{{MapIcon::red_x, 10.5, 20, "Lab 2", 180},
                                                 {MapIcon::banner_green, 0, 127.5, "Home", 0},
                                                 {MapIcon::player, 64, 64, "", 270}}));

  seen.markers.resize(1);
  markers[2].x += 0.1;
  alice.mark_map(1, markers);
  visit.server.tick();
  CHECK(seen.markers.size() == 1);

  alice.mark_map(1, {});
  visit.server.tick();
  CHECK(seen.markers.empty());
  CHECK(seen.at(5, 5) == sand);
}

TEST_CASE("markers that a client could not show are refused") {
  Visit visit{"yard"};
  for (const std::vector<MapMarker>& markers :
       {std::vector<MapMarker>(1025), std::vector<MapMarker>(1, {.z = std::nan("")}),
        std::vector<MapMarker>(1, {.icon = MapIcon{35}})}) {
    CHECK_THROWS_AS(visit.alice.player().mark_map(1, markers), std::invalid_argument);
  }
  visit.server.tick();
  CHECK(visit.alice.screen().maps.empty());
}

TEST_CASE("a filled map keeps its id through a restart, also the id 0") {
  TestServer server{RAMPART_MODULES};
  const ItemStack map{.type = Item::filled_map, .map_id = 0};
  server.join("Alice").player().set_item(3, map);
  server.tick();
  server.restart();
  CHECK((server.join("Alice").player().item(3) == map));
}

TEST_CASE("a compass points where it is told, through a death and until the next world") {
  Visit visit{"yard"};
  Screen& screen = visit.alice.screen();
  const BlockPos spawn{0, 65, 0}, target{-900, 70, 1200};
  CHECK((screen.compass == spawn));
  visit.alice.player().point_compass(target);
  visit.alice.player().kill();
  visit.alice.player().respawn();
  visit.server.tick();
  CHECK((screen.compass == target));

  screen.compass.reset();
  visit.alice.player().point_compass(target);
  visit.server.tick();
  CHECK_FALSE(screen.compass);

  visit.alice.player().send_home();
  visit.server.tick(2);
  CHECK((screen.compass == block_containing(visit.world().spawn_point().position)));
}

}  // namespace
}  // namespace rampart::testing
