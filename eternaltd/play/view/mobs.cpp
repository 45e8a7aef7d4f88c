#include "eternaltd/play/view/mobs.hpp"

#include "eternaltd/content/files/mobs.hpp"
#include "plugins/api/npc.hpp"

namespace etd {
namespace {

namespace meta = rampart::meta;

/// The smallest slime, which is the default, cannot be made out from the air.
constexpr int shown_slime_size = 2;

}  // namespace

MobBox box_of(rampart::EntityType type) {
  const float size = has_field(type, meta::slime_size.field) ? shown_slime_size : 1;
  return {facts_of(type).width * size, facts_of(type).height * size};
}

rampart::EntityType mob_type_of(const Match& match, const Squad& squad) {
  if (squad.origin != Origin::summoned) return content::entity_type_of(entry_of(match, squad));
  return squad.air ? rampart::EntityType::vex : rampart::EntityType::silverfish;
}

rampart::Entity spawn_mob(rampart::World& world, const rampart::EntitySpec& spec) {
  rampart::Entity mob = spawn_quiet_mob(world, spec);
  if (has_field(spec.type, meta::slime_size.field)) mob.set(meta::slime_size, shown_slime_size);
  return mob;
}

}  // namespace etd
