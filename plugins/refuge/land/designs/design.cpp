#include "plugins/refuge/land/designs/design.hpp"

namespace rampart::refuge::landgen {

const Landmark& landmark_of(Place place) {
  static constexpr std::array<const Landmark*, place_names.size()> places{
      &cold_sleep_shelter, &radio_mast,  &convoy,       &clinic,     &city_hall,
      &hospital,           &data_center, &pump_station, &airliner,   &biolab,
      &solar_farm,         &reactor,     &observatory,  &last_refuge};
  return *places.at(static_cast<std::size_t>(place));
}

}  // namespace rampart::refuge::landgen
