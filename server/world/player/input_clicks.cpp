// The part of Input that handles the mouse and the inventory.
#include <algorithm>
#include <cmath>

#include "plugins/api/events.hpp"
#include "server/world/player/drop.hpp"
#include "server/world/player/input.hpp"
#include "server/world/player/unclaimed_click.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

using namespace protocol;

// With each hand, a client may try an entity, a block and the item itself.
constexpr std::size_t most_uses_in_a_click = 6;
// These events come several to a click, so each counts as a part of one.
constexpr double effort_of_hand_event = effort_of_action / 4;

/// Seen through a camera, a player's own body can be clicked.
bool is_own(EntityId entity, const Player& player) {
  return entity == own_entity || entity == Camera::entity || entity == player.id();
}

Vec3f within_block(Vec3f point) {
  const auto clamp = [](float axis) { return std::clamp(axis, 0.0F, 1.0F); };
  return {clamp(point.x), clamp(point.y), clamp(point.z)};
}

}  // namespace

template <class Event>
bool Input::offer(const Event& event) {
  if (player_.is_dead() || player_.game_mode() == GameMode::spectator) return false;
  if (!player_.world().is_heard<Event>()) return true;
  allowances_.effort.charge(effort_of_hand_event);
  [[maybe_unused]] const Event heard = player_.world().emit(event);
  if constexpr (detail::Cancellable<Event>) return !heard.cancelled;
  return true;
}

// The use key. No click changes a block or an item by itself, so the client is sent the truth about
// all that it may have predicted, as the listeners have left it.

void Input::handle(const UseItem& use) {
  sequence_ = std::max(use.sequence, sequence_.value_or(0));
  player_.body().turn(use.rotation);
  if (click_.empty()) separate_clicks(use.hand);
  add_to_click(use, use.hand);
  finish_click();
}

void Input::handle(const UseItemOn& use) {
  sequence_ = std::max(use.sequence, sequence_.value_or(0));
  separate_clicks(use.hand);
  add_to_click(use, use.hand);
}

void Input::handle(const Interact& interaction) {
  separate_clicks(interaction.hand);
  add_to_click(interaction, interaction.hand);
}

void Input::handle(const TickEnd& /*end*/) {
  client_ends_ticks_ = true;
  end_client_tick();
  clock_.tick_ended();
}

// Each click starts with the main hand, which tells them apart where no end of a tick does.
void Input::separate_clicks(Hand hand) {
  if (hand != Hand::main || !clock_.is_guessing()) return;
  finish_click();
  clicked_this_tick_ = false;
}

void Input::end_client_tick() {
  clicked_this_tick_ = used_hand_this_tick_ = false;
  player_.motion().end_client_tick();
}

void Input::add_to_click(const Use& use, Hand hand) {
  if (click_.size() == most_uses_in_a_click) finish_click();
  used_hand_this_tick_ = true;
  Inventory& inventory = player_.inventory();
  const int slot = inventory.slot_of(hand);
  if (!inventory[slot].empty()) inventory.mark_changed(slot);
  if (const auto worn = worn_slot(inventory[slot].type)) inventory.mark_changed(*worn);
  click_.push_back(use);
}

// Nothing marks where one press ends and the next begins, so those of one tick share a RightClick.
void Input::finish_click() {
  if (click_.empty()) return;
  const std::vector<Use> uses = std::exchange(click_, {});
  if (!std::exchange(clicked_this_tick_, true)) {
    click_stands_ = !player_.is_dead() && raise_right_click(uses);
  }
  for (const Use& use : uses) {
    std::visit([this](const auto& each) { finish(each, click_stands_); }, use);
  }
}

bool Input::raise_right_click(const std::vector<Use>& uses) {
  allowances_.effort.charge(effort_of_action);
  RightClick click{.player = player_,
                   .made_at = clock_.click(),
                   .hand = std::visit([](const auto& first) { return first.hand; }, uses.front())};
  for (const Use& use : uses) {
    if (const auto* on = std::get_if<UseItemOn>(&use); on && player_.reaches(on->block)) {
      click.block = on->block;
      click.face = on->face;
      click.point = within_block(on->cursor);
    } else if (const auto* at = std::get_if<Interact>(&use); at && !is_own(at->entity, player_)) {
      if (!is_static(at->entity)) click.entity = at->entity;
    }
  }
  if (player_.world().emit(click).cancelled) return false;
  for (const Hand hand : {Hand::main, Hand::off}) {
    if (player_.held_item(hand).book) {
      player_.connection().send(OpenBook{hand});
      return true;
    }
  }
  if (player_.world().is_hub()) player_.world().emit(UnclaimedClick{player_, click.entity});
  return true;
}

void Input::finish(const UseItem& use, bool is_allowed) {
  const ItemStack& item = player_.held_item(use.hand);
  if (item.empty()) return;
  if (is_allowed && player_.cooldown(item.type) == Ticks{0} &&
      offer(ItemUse{player_, use.hand, clock_.now()})) {
    use_ = HeldUse{use.hand, clock_.now()};
  } else if (player_.world().is_heard<ItemUse>()) {
    // The client has already begun to draw, raise or eat the item.
    player_.show_item_in_use();
  }
}

void Input::finish(const UseItemOn& use, bool is_allowed) {
  if (is_allowed && player_.reaches(use.block)) {
    offer(BlockUse{player_, use.block, use.face, within_block(use.cursor), use.hand, clock_.now()});
  }
  player_.body().send_block(use.block);
  player_.body().send_block(beside(use.block, use.face));
}

void Input::finish(const Interact& use, bool is_allowed) {
  if (!is_allowed || is_own(use.entity, player_) || is_static(use.entity)) return;
  offer(EntityUse{player_, use.entity, use.point, use.hand});
}

void Input::release_item() {
  const std::optional<HeldUse> use = std::exchange(use_, {});
  const std::optional<ItemInUse> shown = player_.item_in_use();
  if (use) {
    offer(ItemReleased{player_, shown ? shown->hand : use->hand, clock_.now() - use->since});
  }
  player_.stop_using();
}

// The attack key.

void Input::handle(const Swing& swing) {
  if (player_.is_dead()) return;
  player_.body().avatar().animate(swing.hand == Hand::main ? Animation::swing
                                                           : Animation::swing_off_hand);
  if (!used_hand_this_tick_) player_.world().emit(ArmSwung{player_});
}

void Input::handle(const Attack& attack) {
  if (player_.is_dead() || is_own(attack.entity, player_)) return;
  if (is_static(attack.entity)) return;
  player_.world().emit(LeftClick{.player = player_, .entity = attack.entity});
  offer(PlayerAttack{player_, attack.entity, clock_.now()});
}

void Input::handle(const PlayerAction& action) {
  using Action = PlayerAction::Action;
  if (action.action <= Action::finish_digging) return dig(action);
  if (action.action == Action::release_item) return release_item();
  if (action.action == Action::swap_hands) return swap_hands();
  if (action.action == Action::stab) {
    offer(PlayerStab{player_, clock_.now()});
    return;
  }
  drop_held(/*whole_stack=*/action.action == Action::drop_stack);
}

// A dig outlasts its abort and its finish, since a client goes on with the same block unannounced.
void Input::dig(const PlayerAction& action) {
  using Action = PlayerAction::Action;
  // Aborting carries the sequence 0, which no prediction has.
  if (action.sequence > 0) sequence_ = std::max(action.sequence, sequence_.value_or(0));
  if (action.action == Action::start_digging) {
    start_digging(action.block, action.face);
  } else if (dig_ && action.action == Action::abort_digging) {
    offer(DigAborted{player_, dig_->block, clock_.now()});
  } else if (dig_ && action.action == Action::finish_digging && action.block == dig_->block &&
             player_.reaches(action.block)) {
    const Ticks now = clock_.now();
    const Ticks since = std::exchange(dig_->since, now);
    offer(DigFinish{player_, action.block, action.face, now - since, now});
  }
  player_.body().send_block(action.block);
}

void Input::start_digging(BlockPos block, Face face) {
  dig_.reset();
  if (player_.is_dead() || !player_.reaches(block)) return;
  allowances_.effort.charge(effort_of_action);
  player_.world().emit(LeftClick{.player = player_, .block = block, .face = face});
  const Ticks now = clock_.now();
  if (offer(DigStart{player_, block, face, now, clock_.held_up()})) dig_ = Dig{block, now};
}

// The hands' items.

void Input::drop_held(bool whole_stack) {
  used_hand_this_tick_ = true;
  Inventory& inventory = player_.inventory();
  const int slot = inventory.selected();
  inventory.mark_changed(slot);
  if (!player_.world().is_heard<ItemDrop>() || inventory[slot].empty()) return;
  allowances_.effort.charge(effort_of_action);
  ItemStack held = inventory[slot], dropped = held;
  if (!whole_stack) dropped.count = 1;
  if (!allows_drop(player_, dropped) || inventory[slot] != held) return;
  held.count -= dropped.count;
  if (held.empty()) player_.stop_using(Hand::main);
  inventory.set(slot, std::move(held));
  player_.world().emit(ItemDropped{player_, std::move(dropped)});
}

void Input::swap_hands() {
  if (!offer(HandSwap{player_})) return;
  player_.stop_using();
  player_.inventory().swap(player_.selected_slot(), off_hand_slot);
}

void Input::handle(const SelectSlot& selection) {
  const int from = player_.selected_slot();
  if (selection.slot == from) return;
  HostedWorld& world = player_.world();
  if (world.is_heard<SlotChange>()) {
    allowances_.effort.charge(effort_of_hand_event);
    const bool is_refused = world.emit(SlotChange{player_, from, selection.slot}).cancelled;
    // A listener that has chosen a slot has told the client so.
    if (player_.selected_slot() != from) return;
    if (is_refused) return player_.select_slot(from);
  }
  player_.change_slot(selection.slot);
}

// The inventory.

void Input::handle(const ContainerClosed& closed) {
  if (player_.world().is_heard<InventoryClosed>()) allowances_.effort.charge(effort_of_action);
  player_.accept(closed);
}

void Input::handle(const CustomClick& click) {
  player_.dialog_view().answer(player_, click);
}

}  // namespace rampart::server
