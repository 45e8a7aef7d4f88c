// `/senses` draws and marks a filled map, points compasses and shows one biome everywhere.
#include "plugins/api/rampart.hpp"

namespace {

using namespace rampart;

constexpr int map_id = 300;

/// It is grass, with bright water between the two corners.
MapPicture lake(int west, int north, int east, int south) {
  MapPicture picture;
  picture.pixels.fill({MapBase::grass, MapShade::normal});
  for (int z = north; z <= south; ++z) {
    for (int x = west; x <= east; ++x) picture.at(x, z) = {MapBase::water, MapShade::bright};
  }
  picture.at(127, 127) = {MapBase::glow_lichen, MapShade::darkest};
  return picture;
}

void add_maps(Command& senses) {
  senses.form("give")(
      [](Player& player) { player.set_item(0, {.type = Item::filled_map, .map_id = map_id}); });
  senses.form("lake", arg::Integer{"west"}, arg::Integer{"north"}, arg::Integer{"east"},
              arg::Integer{"south"})([](Player& player, int west, int north, int east, int south) {
    player.draw_map(map_id, lake(west, north, east, south));
  });
  senses.form("mark", arg::Rest{"name"})([](Player& player, const std::string& name) {
    const MapMarker markers[] = {{MapIcon::banner_green, 0, 128, 180, Text(name, Color::red)},
                                 {MapIcon::trial_chambers, 100, 20, 180},
                                 {MapIcon::player, 64.5, 32, -90}};
    player.mark_map(map_id, markers);
  });
}

class Senses : public Plugin {
 public:
  explicit Senses(Host& host) {
    const Biome smog = host.add_biome(
        "smog", {.atmosphere = {.fog_color = 0x667722, .fog_end = 30, .sky_fog_end = 30}});
    Command senses{.name = "senses"};
    add_maps(senses);
    senses.form("point", arg::Position{})(
        [](Player& player, Vec3 target) { player.point_compass(block_containing(target)); });
    senses.form("smog")([smog](Player& player) { player.world().sky().set_biome(smog); });
    senses.form("clear")([](Player& player) { player.world().sky().set_biome({}); });
    command_ = host.add_command(std::move(senses));
  }

 private:
  Handle command_;
};

}  // namespace

RAMPART_PLUGIN(Senses, "Senses");
