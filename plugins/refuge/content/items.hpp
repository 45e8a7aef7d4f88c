#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "protocol/types/ids.hpp"
#include "protocol/types/text.hpp"

namespace rampart::refuge {

/// A part with a trait passes it on to the weapon that is made with it.
enum class Trait : std::uint8_t { none, shock, venom, swift };
inline constexpr std::array<std::string_view, 4> trait_names{"none", "shock", "venom", "swift"};

/// Says what an item does once it is placed.
enum class Role : std::uint8_t {
  wall,
  crate,
  bed,
  workbench,
  fire,
  crop,
  dew_collector,
  fog_trap,
  storm_rod,
  purifier,
  generator,
  solar_panel,
  battery,
  lamp,
  turret,
  trap,
  cleanser,
};
inline constexpr std::array<std::string_view, 17> role_names{
    "wall",          "crate",    "bed",       "workbench", "fire",      "crop",
    "dew_collector", "fog_trap", "storm_rod", "purifier",  "generator", "solar_panel",
    "battery",       "lamp",     "turret",    "trap",      "cleanser"};

/// A source gives power, and any other machine that has some draws it.
constexpr bool is_source(Role role) {
  return role == Role::solar_panel || role == Role::storm_rod || role == Role::battery ||
         role == Role::generator;
}

/// Says what a right click with an item opens.
enum class Reading : std::uint8_t { journal, map, schematic };
inline constexpr std::array<std::string_view, 3> reading_names{"journal", "map", "schematic"};

/// `what` is the id of an item or, where a choice is allowed, a group of parts.
struct Amount {
  std::string what;
  int count = 1;
};

/// One entry of `items.yml`, which explains the fields.
struct ItemKind {
  struct Part {
    std::string group;
    int grade = 0;
    Trait trait = Trait::none;
  };
  struct Weapon {
    double damage = 1, speed = 1;
    bool is_blade = false;
  };
  struct Clothing {
    double armor = 0, warmth = 0;
    bool filters_air = false;
  };
  struct Nourishment {
    int food = 0;
    double water = 0, warmth = 0, healing = 0;
    int sickness_percent = 0;
    bool cures = false;
    std::optional<Effect> effect;
  };
  struct Placed {
    Role role{};
    std::optional<double> strength;
    /// It is what a source supplies, a battery holds or any other machine draws.
    double power = 0;
    double damage = 0, range = 0;
    /// It makes one `product` in so many seconds. That of a crop or a cleanser is a loot table.
    double seconds = 1;
    std::string product;

    bool is_electric() const { return power > 0; }
  };
  struct Junk {
    std::vector<Amount> gives;
    std::vector<std::string> teaches;
  };

  std::string id;
  Item type{};
  Text name;
  std::optional<Text> hint;
  /// A plain item is vanilla's own, with no name or tag.
  bool is_plain = false;
  int stack_size = 0, durability = 0, fuel_seconds = 0;
  std::optional<Rgb> color;
  std::optional<Reading> reading;
  std::optional<Part> part;
  std::optional<Weapon> weapon;
  std::optional<Clothing> clothing;
  std::optional<Nourishment> nourishment;
  std::optional<Placed> placed;
  std::optional<Junk> junk;

  /// Returns whether its maker and its parts decide how good it is.
  bool has_quality() const {
    return durability > 0 ||
           (placed && (placed->strength || placed->power > 0 || placed->damage > 0));
  }
  bool counts_as(std::string_view what) const {
    return id == what || (part && part->group == what);
  }
};

/// The rules name these items, so `items.yml` must have them.
namespace item_ids {
inline constexpr const char *bottle = "bottle", *foul_water = "foul_water";
}

}  // namespace rampart::refuge
