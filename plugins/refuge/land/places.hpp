#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// These are the parts of every world that content files and saves name.
namespace rampart::refuge {

/// The story leads through the regions in this order.
enum class Region : std::uint8_t { farmland, city, marsh, wastes, heights };
inline constexpr std::array<std::string_view, 5> region_names{"farmland", "city", "marsh", "wastes",
                                                              "heights"};

/// Each world has one of each. The first is where players wake, and the last is their goal.
enum class Place : std::uint8_t {
  shelter,
  radio_mast,
  convoy,
  clinic,
  city_hall,
  hospital,
  data_center,
  pump_station,
  airliner,
  biolab,
  solar_farm,
  reactor,
  observatory,
  refuge,
};
inline constexpr std::array<std::string_view, 14> place_names{
    "shelter",      "radio_mast", "convoy", "clinic",     "city_hall", "hospital",    "data_center",
    "pump_station", "airliner",   "biolab", "solar_farm", "reactor",   "observatory", "refuge"};

/// One survivor lives in each.
enum class Camp : std::uint8_t { farm, garage, subway, stilt_house, caravan, cabin };
inline constexpr std::array<std::string_view, 6> camp_names{"farm",        "garage",  "subway",
                                                            "stilt_house", "caravan", "cabin"};

/// `drift` weakens gravity, `blight` stops healing, and `jamming` stops machines.
enum class Corruption : std::uint8_t { drift, blight, jamming };
inline constexpr std::array<std::string_view, 3> corruption_names{"drift", "blight", "jamming"};

/// Says what a container of the land holds. Each is a table of `loot.yml`.
enum class Stock : std::uint8_t {
  shelter,
  home,
  shop,
  workshop,
  medical,
  wreck,
  military,
  lab,
  camp
};
inline constexpr std::array<std::string_view, 9> stock_names{
    "shelter", "home", "shop", "workshop", "medical", "wreck", "military", "lab", "camp"};

}  // namespace rampart::refuge
