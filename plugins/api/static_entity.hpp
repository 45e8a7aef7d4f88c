#pragma once

#include <algorithm>
#include <type_traits>
#include <vector>

#include "protocol/types/filled_map.hpp"
#include "protocol/types/metadata.hpp"

namespace rampart {

/// An entity that is part of a map, as a block is. Clients get it with its chunk, and it never
/// changes. No world knows it as an entity, so no game can hit, move or count it, and it costs a
/// tick nothing. Its texts are the same in every language.
struct StaticEntity {
  struct Field {
    MetaField field;
    MetaValue value;
  };
  struct Worn {
    EquipmentSlot slot;
    ItemStack item;
  };

  EntityType type = EntityType::text_display;
  /// An item frame or a painting hangs in the block that holds this position. See `meta::facing`.
  Location location;
  std::vector<Field> metadata;
  /// Only a living entity has these two.
  std::vector<Worn> equipment;
  double scale = 1;
  /// An item frame that has 128×128 pixels here, row by row, shows them as a filled map.
  SharedList<MapColor> picture;
  std::vector<StaticEntity> passengers;

  template <class T>
  void set(MetaKey<T> key, std::type_identity_t<T> value) {
    std::erase_if(metadata, [key](const Field& each) { return each.field == key.field; });
    metadata.push_back(
        {key.field, MetaValue{std::in_place_type<MetaAlternative<T>>, std::move(value)}});
  }
  /// Returns null for a field that was not set.
  const MetaValue* find(MetaField field) const {
    const auto found = std::ranges::find(metadata, field, &Field::field);
    return found == metadata.end() ? nullptr : &found->value;
  }
  /// Moves its passengers too.
  void move_by(Vec3 offset) {
    location.position = location.position + offset;
    for (StaticEntity& passenger : passengers) passenger.move_by(offset);
  }
};

}  // namespace rampart
