#include "plugins/refuge/play/base/enemy_surroundings.hpp"

#include "plugins/refuge/play/common/zones.hpp"
#include "plugins/refuge/rules/crafting.hpp"

namespace rampart::refuge {

double EnemySurroundings::progress() const {
  return share_done(catalog_.content().story, state_);
}

Harm EnemySurroundings::blow_of(const Player& player) const {
  const ItemKind* held = catalog_.kind_of(player.held_item(Hand::main));
  return held != nullptr && held->weapon && held->weapon->is_blade ? Harm::blade : Harm::blunt;
}

double EnemySurroundings::notice_factor(const Player& player) const {
  return crew_.has_skill(player, Skill::prowler) ? 0.6 : 1;
}

bool EnemySurroundings::may_appear_at(Vec3 position) const {
  for (std::size_t camp = 0; camp < camp_names.size(); ++camp) {
    if (level_distance(position, land_.site(static_cast<Camp>(camp)).focus) < 32) return false;
  }
  const Installed* lamp = structures_.nearest(Role::lamp, position, 32);
  return (lamp == nullptr || !lamp->machine->is_running) &&
         structures_.nearest(Role::fire, position, 14) == nullptr;
}

void EnemySurroundings::cut_power(Vec3 position, double radius) {
  for (const Installed& each : structures_.machines()) {
    if ((gameplay::center_of(each.position) - position).length() > radius) continue;
    each.machine->seconds_stalled = 6;
    if (each.kind->role == Role::battery) each.machine->stored = 0;
  }
}

std::vector<ItemStack> EnemySurroundings::roll_loot(const std::string& table, Player* killer) {
  const Content& content = catalog_.content();
  const double luck = killer != nullptr && crew_.has_skill(*killer, Skill::hunter) ? 1.75 : 1;
  std::vector<ItemStack> stacks;
  for (const Goods& goods : roll(content, content.loot.at(table), luck, random_)) {
    stacks.push_back(catalog_.stack_of(goods));
  }
  return stacks;
}

}  // namespace rampart::refuge
