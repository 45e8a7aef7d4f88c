#include "plugins/api/npc.hpp"

#include "plugins/api/events.hpp"
#include "plugins/api/props.hpp"

namespace rampart {

Entity spawn_quiet_mob(World& world, const EntitySpec& spec) {
  Entity mob = world.spawn(spec);
  // Clients play some sounds by themselves: a blaze's crackle, a phantom's wings.
  mob.set(meta::silent, true);
  if (has_field(spec.type, meta::immune_to_zombification.field)) {
    mob.set(meta::immune_to_zombification, true);
  }
  return mob;
}

Npc spawn_npc(World& world, const NpcSpec& spec) {
  const Rotation to_spawn{.yaw = rotation_along(world.spawn_point().position - spec.feet).yaw};
  Npc npc{spawn_quiet_mob(world, {spec.type, {spec.feet, spec.rotation.value_or(to_spawn)}})};
  if (spec.held_item != Item::air) npc.body.equip(EquipmentSlot::main_hand, {spec.held_item});
  if (spec.skin) npc.body.set(meta::profile, *spec.skin);
  // The smallest slime, which is the default, is hard to click.
  const int size = has_field(spec.type, meta::slime_size.field) ? 2 : 1;
  if (size > 1) npc.body.set(meta::slime_size, size);

  const Vec3 overhead = spec.feet + Vec3{.y = facts_of(spec.type).height * size + sign_line_height};
  if (!spec.lines.empty()) {
    npc.label = spawn_sign(world, overhead,
                           stack_lines(spec.lines.front(), std::span{spec.lines}.subspan(1)));
  }
  npc.above_label =
      overhead + Vec3{.y = sign_line_height * static_cast<double>(spec.lines.size() + 1)};
  return npc;
}

Handles on_entity_click(World& world, const std::function<bool(Player&, EntityId)>& answer) {
  Handles handles;
  handles += world.on([answer](RightClick& click) {
    if (click.entity && answer(click.player, *click.entity)) click.cancelled = true;
  });
  handles += world.on([answer](const LeftClick& click) {
    if (click.entity) answer(click.player, *click.entity);
  });
  return handles;
}

}  // namespace rampart
