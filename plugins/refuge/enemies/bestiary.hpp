#pragma once

#include <bitset>
#include <functional>

#include "plugins/refuge/enemies/surroundings.hpp"
#include "plugins/refuge/land/places.hpp"
#include "plugins/refuge/reading/entry.hpp"

// This is what `creatures.yml` says. That file explains each value.
namespace rampart::refuge {
namespace creatures {

inline constexpr int stage_count = 3;
/// The book has room for so many.
inline constexpr std::size_t most_kinds = 36;

enum class Trick : std::uint8_t {
  grab,
  burst,
  track,
  pounce,
  call,
  climb,
  venom,
  brood,
  spit,
  puddle,
  volley,
  fly,
  mark,
  beam,
  drain,
  mend,
  pulse,
  smash,
  charge,
  quake,
  lurk,
  cloak,
  blink,
};
inline constexpr std::array<std::string_view, 23> trick_names{
    "grab",  "burst",  "track",  "pounce", "call", "climb", "venom", "brood",
    "spit",  "puddle", "volley", "fly",    "mark", "beam",  "drain", "mend",
    "pulse", "smash",  "charge", "quake",  "lurk", "cloak", "blink"};

/// A block that is fixed to a body.
struct BodyPart {
  BlockState block;
  /// The middle counts from the feet, with z ahead.
  Vec3f size, middle;
  bool glows = false;
};

/// One stage of a kind.
struct Form {
  EntityType type{};
  double scale = 1, health = 0, damage = 0;
  /// In blocks a second.
  double speed = 0;
  /// These include the tricks of the earlier stages.
  std::bitset<trick_names.size()> tricks;
  std::vector<std::pair<EquipmentSlot, ItemStack>> worn;
  std::vector<BodyPart> parts;
  /// The second tells players what is new in this stage.
  Text name, trick;

  bool knows(Trick trick) const { return tricks[static_cast<std::size_t>(trick)]; }
};

struct Kind {
  std::string id, loot;
  Item icon{};
  Sound voice{};
  Harm weakness{};
  double sight = 0, hearing = 1;
  int first_day = 1, pack = 1;
  /// These are weights against the other kinds.
  std::array<double, region_names.size()> in_regions{};
  double by_day = 1, in_raids = 0;
  std::array<Form, stage_count> forms;
  Text habit, advice;

  /// `stage` counts from 1.
  const Form& form(int stage) const { return forms.at(static_cast<std::size_t>(stage - 1)); }
};

/// A number that grows with the story.
struct Growing {
  double at_first = 0, at_last = 0;

  double at(double progress) const { return at_first + (at_last - at_first) * progress; }
};

}  // namespace creatures

struct Bestiary {
  std::vector<creatures::Kind> kinds;
  /// The second and the third stage begin at this progress.
  std::array<double, creatures::stage_count - 1> evolves_at{};
  creatures::Growing by_day, by_night, raiders;
  /// Plating stops this share of its harm, and a weakness multiplies its harm by that.
  double plating = 0, weakness = 1;

  /// Returns null for an unknown kind.
  const creatures::Kind* find(std::string_view kind) const;
  bool has(std::string_view kind) const { return find(kind) != nullptr; }
  int stage_at(double progress) const;
};

/// Throws std::runtime_error, with the file and the line, for any fault.
Bestiary read_bestiary(const Entry& file,
                       const std::function<bool(const std::string&)>& is_loot_table);

}  // namespace rampart::refuge
