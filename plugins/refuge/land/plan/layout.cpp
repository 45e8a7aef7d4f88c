#include "plugins/refuge/land/plan/layout.hpp"

#include <array>

namespace rampart::refuge::landgen {
namespace {

/// Each world turns, mirrors and shifts this, and then moves each stop.
constexpr std::array<Stop, 20> ring{{
    {Place::shelter, Region::farmland, {-560, 420}},
    {Place::radio_mast, Region::farmland, {-435, 455}},
    {Camp::farm, Region::farmland, {-340, 540}},
    {Place::convoy, Region::farmland, {-215, 560}},
    {Place::clinic, Region::farmland, {-150, 340}},
    {Camp::garage, Region::farmland, {-30, 290}},
    {Place::city_hall, Region::city, {180, 390}},
    {Camp::subway, Region::city, {280, 480}},
    {Place::hospital, Region::city, {410, 520}},
    {Place::data_center, Region::city, {480, 290}},
    {Place::pump_station, Region::marsh, {590, 10}},
    {Camp::stilt_house, Region::marsh, {590, -120}},
    {Place::airliner, Region::marsh, {670, -240}},
    {Place::biolab, Region::marsh, {460, -390}},
    {Place::solar_farm, Region::wastes, {190, -470}},
    {Camp::caravan, Region::wastes, {110, -600}},
    {Place::reactor, Region::wastes, {-90, -480}},
    {Place::observatory, Region::heights, {-430, -460}},
    {Camp::cabin, Region::heights, {-520, -350}},
    {Place::refuge, Region::heights, {-660, -280}},
}};

Point on_city_grid(Point point) {
  const BlockPos cell = block_at(point * (1.F / city_pitch));
  return point_of(cell) * city_pitch;
}

/// Returns whether `stop` may follow those before it.
bool fits(const Stop& stop, const std::vector<Stop>& before) {
  if (before.empty()) return true;
  const float step = length(stop.middle - before.back().middle);
  const Place* place = std::get_if<Place>(&stop.what);
  if (place == nullptr) return step >= 95;
  if (*place == Place::radio_mast) return true;
  // The caravan must stay clear of the reactor's core.
  if (step < (*place == Place::reactor ? 190 : 95)) return false;
  const bool follows_camp = std::holds_alternative<Camp>(before.back().what);
  const float way = length(stop.middle - before[before.size() - (follows_camp ? 2 : 1)].middle);
  return way >= 210 && way <= 350;
}

}  // namespace

Layout::Layout(Dice dice) {
  const Point heading = unit(dice[0].offset(1000) + Point{0.5F, 0.5F});
  const Point side = across(heading) * (dice[1].chance(50) ? 1 : -1);
  const Point shift = dice[2].offset(70);
  for (int attempt = 0, failures = 0; stops.size() < ring.size(); ++attempt) {
    Stop stop = ring[stops.size()];
    const Point moved =
        heading * stop.middle.x + side * stop.middle.z + shift + dice[3][attempt].offset(34);
    stop.middle = stop.region == Region::city ? on_city_grid(moved) : point_of(block_at(moved));
    if (fits(stop, stops)) {
      stops.push_back(stop);
    } else if (++failures % 200 == 0) {
      stops.clear();
    }
  }
  // The shelter opens along an axis, and those who wake there are to see the mast.
  const Point mast = stops[1].middle;
  const BlockPos view{dice[4].between(-24, 24), 0, 128};
  stops[0].middle = mast - point_of(turned(view, turns_towards(mast - stops[0].middle)));
}

Point Layout::middle_of(Place place) const {
  return std::ranges::find(stops, decltype(Stop::what){place}, &Stop::what)->middle;
}

}  // namespace rampart::refuge::landgen
