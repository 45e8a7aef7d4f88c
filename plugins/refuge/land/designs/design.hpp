#pragma once

#include "plugins/refuge/land/drawing/brush.hpp"
#include "plugins/refuge/land/land.hpp"

namespace rampart::refuge::landgen {

/// Something that stands on level ground, and is entered from its front.
struct Design {
  void (*draw)(const Brush&) = nullptr;
  /// It reaches this far from its middle along x and z.
  int half_width = 0, half_depth = 0;
  Cover cover = Cover::building;
};

/// A place of the story, or a camp.
struct Landmark {
  Design design;
  int height = 0;
  /// See `Site`. The terminal of a place is drawn for it.
  BlockPos focus;
  /// Its visitor stands two blocks from the focus, on this side.
  Side visited_from = Side::front;
};

/// The core of a place lies this far beyond its right edge.
inline constexpr int core_gap = 16;

const Landmark& landmark_of(Place place);
const Landmark& landmark_of(Camp camp);
const Design& design_of(Corruption kind);

extern const Landmark cold_sleep_shelter, radio_mast, convoy, clinic;
extern const Landmark city_hall, hospital, data_center;
extern const Landmark pump_station, airliner, biolab;
extern const Landmark solar_farm, reactor, observatory, last_refuge;

// These take the materials of their region.
extern const Design cottage, house, store, workshop, chapel, barn, fuel_station, water_tower;
extern const Design field_lab, checkpoint, ruin, pond, pylon, wind_turbine, street_lamp;

// The first three fill a block of the city, and the others a quarter of one.
extern const Design skyscraper, park, fallen_tower;
extern const Design office_tower, apartments, corner_shop, rubble_lot, car_park;

// Each has a barrel, but for `empty_car`.
extern const Design car, empty_car, bus, truck, drone, fallen_walker, colossus;

}  // namespace rampart::refuge::landgen
