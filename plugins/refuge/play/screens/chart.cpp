#include "plugins/refuge/play/screens/chart.hpp"

#include "plugins/refuge/play/common/exploring.hpp"
#include "plugins/refuge/play/common/notices.hpp"
#include "plugins/refuge/play/common/zones.hpp"

namespace rampart::refuge {
namespace {

static_assert(chart_size == MapPicture::size);
constexpr double sight = 130;

MapColor color_of_pixel(const Land& land, int x, int z) {
  constexpr std::array grounds{MapBase::grass, MapBase::stone, MapBase::terracotta_green,
                               MapBase::sand, MapBase::snow};
  // A road is narrower than a pixel, and cannot cross one between these three samples.
  Cover cover = Cover::ground;
  for (const int step : {2, 8, 13}) cover = std::max(cover, land.cover_at(x + step, z + step));
  const int slope = land.ground_at(x + 8, z + 8) - land.ground_at(x + 8, z - 8);
  const MapShade shade = slope > 1    ? MapShade::bright
                         : slope < -1 ? MapShade::dark
                                      : MapShade::normal;
  switch (cover) {
    case Cover::trees:
      if (land.cover_at(x + 8, z + 8) == Cover::trees) return {MapBase::plant, shade};
      break;
    case Cover::water:
      return {MapBase::water, MapShade::normal};
    case Cover::road:
      return {MapBase::color_gray, MapShade::bright};
    case Cover::building:
      return {MapBase::terracotta_orange, MapShade::bright};
    case Cover::ground:
      break;
  }
  return {grounds[static_cast<std::size_t>(land.region_at(x + 8, z + 8))], shade};
}

MapMarker marker_at(MapIcon icon, Vec3 position, float yaw = 180) {
  return {icon, pixel_of(position.x), pixel_of(position.z), yaw};
}

}  // namespace

MapPicture draw_atlas(const Land& land) {
  MapPicture atlas;
  for (int pixel = 0; pixel < chart_size * chart_size; ++pixel) {
    atlas.pixels[pixel] = color_of_pixel(land, pixel % chart_size * blocks_in_a_pixel - land_radius,
                                         pixel / chart_size * blocks_in_a_pixel - land_radius);
  }
  return atlas;
}

Chart::Chart(World& world, const Catalog& catalog, const Land& land, const MapPicture& atlas,
             WorldState& state, const Crew& crew, const Survivors& survivors, const Goals& goals)
    : catalog_(catalog),
      land_(land),
      atlas_(atlas),
      state_(state),
      crew_(crew),
      survivors_(survivors),
      goals_(goals),
      task_(world.every(Ticks{10}, [this] { update(); })) {}

bool Chart::holds_map(const Player& player) const {
  return player.held_item(Hand::main).map_id || player.held_item(Hand::off).map_id;
}

void Chart::update() {
  for (const Crew::Member& member : crew_.alive()) {
    Player& player = member.player;
    const Vec3 position = player.location().position;
    explore(state_, block_containing(position), sight);
    std::optional<BlockPos>& death = member.character.place_of_death;
    if (death && level_distance(position, *death) < 2) death.reset();
    if (!holds_map(player)) continue;
    const bool is_jammed = is_in_zone(land_, state_, position, Corruption::jamming);
    player.draw_map(0, is_jammed ? MapPicture{} : picture());
    player.mark_map(0, is_jammed ? std::vector<MapMarker>{} : markers_for(member));
  }
}

MapPicture Chart::picture() const {
  constexpr std::array zone_colors{MapBase::color_magenta, MapBase::color_green,
                                   MapBase::color_cyan};
  MapPicture picture = atlas_;
  for (int index = 0; index < std::ssize(land_.cores()); ++index) {
    if (state_.cleansed.contains(index)) continue;
    const Core& core = land_.cores()[index];
    for_each_pixel_near(core.position, zone_radius(state_.time), [&](int pixel) {
      const bool is_odd = (pixel + pixel / chart_size) % 2 == 1;
      picture.pixels[pixel] = {zone_colors[static_cast<std::size_t>(core.kind)],
                               is_odd ? MapShade::darkest : MapShade::bright};
    });
  }
  for (std::size_t pixel = 0; pixel < picture.pixels.size(); ++pixel) {
    if (!state_.explored[pixel]) picture.pixels[pixel] = {};
  }
  return picture;
}

std::vector<MapMarker> Chart::markers_for(const Crew::Member& reader) const {
  std::vector<MapMarker> markers;
  const auto mark = [&](MapIcon icon, std::optional<BlockPos> block) {
    if (block) markers.push_back(marker_at(icon, gameplay::center_of(*block)));
  };
  for (const Survivor& survivor : catalog_.content().survivors) {
    const BlockPos position = block_containing(survivors_.position_of(survivor));
    if (!is_explored(state_, position)) continue;
    mark(MapIcon::banner_lime, position);
    if (!state_.relations.at(survivor.id).is_settled) markers.back().name = survivor.name;
  }
  mark(MapIcon::banner_white, reader.character.bed);
  mark(MapIcon::target_x, reader.character.place_of_death);
  mark(MapIcon::red_x, goals_.destination(goals_.current()));
  for (const Crew::Member& member : crew_.alive()) {
    const Location& place = member.player.location();
    const bool is_reader = &member.player == &reader.player;
    markers.push_back(marker_at(is_reader ? MapIcon::player : MapIcon::blue_marker, place.position,
                                place.rotation.yaw));
  }
  return markers;
}

}  // namespace rampart::refuge
