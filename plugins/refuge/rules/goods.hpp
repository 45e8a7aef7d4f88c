#pragma once

#include "plugins/refuge/content/items.hpp"

namespace rampart::refuge {

enum class Quality : std::uint8_t { crude, sound, fine, masterwork };
inline constexpr std::array<std::string_view, 4> quality_names{"crude", "sound", "fine",
                                                               "masterwork"};

/// Returns what multiplies an item's damage, armor, durability, strength and output.
constexpr double factor_of(Quality quality) {
  return std::array{1.0, 1.2, 1.45, 1.75}[static_cast<std::size_t>(quality)];
}

/// A stack of items, as rules and saves know it.
struct Goods {
  /// This is an id of `items.yml`, or for a block that has none `minecraft:` and vanilla's name.
  std::string id;
  int count = 1;
  Quality quality = Quality::crude;
  Trait trait = Trait::none;
  int damage = 0;

  bool operator==(const Goods&) const = default;
};

/// The keys are slots, and an empty slot has none.
using Slots = std::map<int, Goods>;

/// Returns the name of an enum's value.
template <class Enum, std::size_t size>
std::string name_in(const std::array<std::string_view, size>& names, Enum value) {
  return std::string{names.at(static_cast<std::size_t>(value))};
}

/// Returns the value of an enum that has this name, if any has.
template <class Enum, std::size_t size>
std::optional<Enum> value_in(const std::array<std::string_view, size>& names,
                             std::string_view name) {
  for (std::size_t index = 0; index < size; ++index) {
    if (names[index] == name) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

}  // namespace rampart::refuge
