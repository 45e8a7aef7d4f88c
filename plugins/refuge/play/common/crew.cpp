#include "plugins/refuge/play/common/crew.hpp"

#include <algorithm>

#include "plugins/api/events.hpp"
#include "plugins/gameplay/drops/drops.hpp"

namespace rampart::refuge {
namespace {

bool is_alive(const Player& player) {
  return player.game_mode() != GameMode::spectator;
}

}  // namespace

Location home_of(const Character& character, const WorldState& state, const Land& land) {
  if (!character.bed || !state.machines.contains(*character.bed)) {
    return land.site(Place::shelter).stand;
  }
  return {gameplay::center_of(*character.bed) + Vec3{.y = 0.1}};
}

Crew::Crew(gameplay::Gameplay& gameplay, const Catalog& catalog, const Land& land,
           WorldState& state)
    : gameplay_(gameplay), catalog_(catalog), land_(land), state_(state) {
  World& world = gameplay.world();
  handles_ += world.on([this](const PlayerEntered& entered) { enter(entered.player); });
  handles_ += world.on({ListenerPriority::monitor},
                       [this](const PlayerLeft& left) { std::erase(members_, &left.player); });
}

std::vector<Crew::Member> Crew::present() const {
  std::vector<Member> all;
  all.reserve(members_.size());
  for (Player* player : members_)
    all.push_back({*player, state_.characters.at(player->profile().id)});
  return all;
}

std::vector<Crew::Member> Crew::alive() const {
  std::vector<Member> living;
  for (const Member& member : present()) {
    if (is_alive(member.player)) living.push_back(member);
  }
  return living;
}

Character& Crew::character(const Player& player) {
  const auto found = state_.characters.find(player.profile().id);
  return found != state_.characters.end() ? found->second : visitor_;
}

Player* Crew::anyone_within(Vec3 position, double distance) const {
  const auto found = std::ranges::find_if(members_, [&](const Player* player) {
    return is_alive(*player) && (player->location().position - position).length() <= distance;
  });
  return found != members_.end() ? *found : nullptr;
}

void Crew::give(Player& player, std::span<const Goods> goods) const {
  for (const Goods& each : goods) {
    gameplay_.require<gameplay::Drops>().give(player, catalog_.stack_of(each));
  }
}

void Crew::enter(Player& player) {
  const auto found = state_.characters.find(player.profile().id);
  if (found == state_.characters.end() || !found->second.is_member) {
    player.set_game_mode(GameMode::spectator);
    return player.set_watching(true);
  }
  Character& character = found->second;
  character.name = player.profile().name;
  const bool is_new = !character.location;
  if (is_new) {
    const std::vector<Member> others = alive();
    character.location =
        others.empty() ? home_of(character, state_, land_) : others.front().player.location();
    hand_out_first_items(player);
  }
  gameplay_.creature(player).team = 0;
  restore(player, character);
  members_.push_back(&player);
  gameplay_.world().emit(MemberEntered{player, is_new});
}

void Crew::hand_out_first_items(Player& player) const {
  constexpr int first_armor_slot = 36;
  for (const auto& [id, count] : catalog_.content().first_items) {
    ItemStack stack = catalog_.stack_of({id, count});
    for (int slot = first_armor_slot; slot < off_hand_slot && !stack.empty(); ++slot) {
      stack = player.inventory().add_to(slot, std::move(stack));
    }
    gameplay_.require<gameplay::Drops>().give(player, stack);
  }
}

void Crew::restore(Player& player, const Character& character) const {
  player.set_game_mode(GameMode::survival);
  player.teleport(*character.location);
  player.set_health(character.health);
  player.set_food({character.food, character.saturation});
  std::vector<Goods> loose;
  for (const auto& [slot, goods] : character.items) {
    ItemStack stack = catalog_.stack_of(goods);
    // The cursor and the crafting grid are closed now, and an operator may have made stacks
    // smaller.
    if (slot >= inventory_slots || stack.count > stack.stack_limit()) {
      loose.push_back(goods);
    } else {
      player.set_item(slot, std::move(stack));
    }
  }
  give(player, loose);
}

void Crew::capture() const {
  for (auto [player, character] : present()) {
    const ItemSlots& inventory = player.inventory();
    character.items.clear();
    for (int slot = 0; slot < inventory.size(); ++slot) {
      const ItemStack& stack = inventory.item(slot);
      if (!stack.empty()) character.items[slot] = catalog_.goods_of(stack);
    }
    const bool lives = is_alive(player);
    character.location = lives ? player.location() : home_of(character, state_, land_);
    if (!lives) continue;
    character.health = player.health();
    character.food = player.food().level;
    character.saturation = player.food().saturation;
  }
}

}  // namespace rampart::refuge
