#include "server/maps/entities/entity_types.hpp"

namespace rampart::server::saved {
namespace {

struct OldEntityName {
  std::string_view name;
  EntityType type;
};

constexpr OldEntityName old_entity_names[] = {
    {"pig_zombie", EntityType::zombified_piglin}, {"zombie_pigman", EntityType::zombified_piglin},
    {"lava_slime", EntityType::magma_cube},       {"mushroom_cow", EntityType::mooshroom},
    {"snowman", EntityType::snow_golem},          {"ozelot", EntityType::ocelot},
    {"villager_golem", EntityType::iron_golem},   {"entity_horse", EntityType::horse},
    {"wither_boss", EntityType::wither},          {"ender_crystal", EntityType::end_crystal},
    {"evocation_illager", EntityType::evoker},    {"vindication_illager", EntityType::vindicator},
    {"illusion_illager", EntityType::illusioner},
};

std::optional<EntityType> type_named(std::string_view id) {
  if (const auto current = find_id<EntityType>(id)) return current;
  for (const OldEntityName& old : old_entity_names) {
    if (place_of(id, {&old.name, 1})) return old.type;
  }
  const auto place = place_of(id, names_of<EntityType>());
  return place ? std::optional(static_cast<EntityType>(*place)) : std::nullopt;
}

EntityType kind_among(const Nbt& field, std::initializer_list<EntityType> kinds) {
  const std::int64_t kind = field.integer().value_or(0);
  return std::data(kinds)[kind >= 0 && kind < std::ssize(kinds) ? kind : 0];
}

}  // namespace

std::optional<EntityType> type_of(const Nbt& entity, std::string_view id) {
  using enum EntityType;
  constexpr int husk_type = 6;
  const std::optional<EntityType> type = type_named(id);
  if (type == skeleton)
    return kind_among(entity["SkeletonType"], {skeleton, wither_skeleton, stray});
  if (type == guardian) return kind_among(entity["Elder"], {guardian, elder_guardian});
  if (type == ocelot) return kind_among(entity["CatType"], {ocelot, cat, cat, cat});
  if (type == horse) {
    return kind_among(entity["Type"], {horse, donkey, mule, zombie_horse, skeleton_horse});
  }
  if (type == zombie && entity["ZombieType"].integer() == husk_type) return husk;
  if (type == zombie && (is_true(entity["IsVillager"]) || is_true(entity["ZombieType"]))) {
    return zombie_villager;
  }
  return type;
}

}  // namespace rampart::server::saved
