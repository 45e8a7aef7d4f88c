#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

// The enums Item, Block, EntityType, Sound, Particle and Biome, named as in vanilla with `_` for
// `.`: Item::arrow, Sound::entity_arrow_shoot. They cover every served release. Their numbers are
// neither wire ids nor stable, so what is stored is the name.
#include "protocol/types/generated/ids.hpp"

namespace rampart {

/// Every name of the enum `Id`, without `minecraft:`, sorted, and indexed by the enum's values.
template <class Id>
std::span<const std::string_view> names_of();

/// Takes a lower-case name, with or without `minecraft:`.
template <class Id>
std::optional<Id> find_id(std::string_view name);

template <class Id>
std::string_view name_of(Id id) {
  return names_of<Id>()[static_cast<std::size_t>(id)];
}

int max_stack_size(Item item);

struct EntityFacts {
  float width = 0, height = 0, eye_height = 0;
  /// Has health, equipment and a hurt animation.
  bool living = false;
  /// A living entity other than a player, a mannequin or an armor stand.
  bool mob = false;
  Sound hurt_sound{}, death_sound{};
};

const EntityFacts& facts_of(EntityType type);

}  // namespace rampart
