#include "server/world/hosted_tab_list.hpp"

#include <utility>

#include "protocol/packets/play/display.hpp"
#include "server/world/hosted_world.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

/// Without an order of a plugin's, a player stands where their rank puts them.
void send_order(auto&& readers, const WorldPlayer& player, int order) {
  if (player.is_unseen()) return;
  auto entry = player.tab_entry();
  entry.order = order != 0 ? order : player.standing().badge.weight;
  readers.send(protocol::PlayerInfo{protocol::PlayerInfo::order, {&entry, 1}});
}

}  // namespace

void HostedTabList::admit(WorldPlayer& newcomer) const {
  for (const auto& [player, name] : names_) {
    if (player->is_unseen()) continue;
    newcomer.connection().send(protocol::TabListName{player->profile().id, name});
  }
  for (const auto& [player, order] : orders_) send_order(newcomer.connection(), *player, order);
  if (text_) send_text(newcomer, text_);
}

void HostedTabList::release(WorldPlayer& leaver) {
  if (names_.erase(&leaver) > 0) {
    leaver.connection().send(protocol::TabListName{leaver.profile().id, std::nullopt});
  }
  if (orders_.erase(&leaver) > 0) send_order(leaver.connection(), leaver, 0);
  if (own_texts_.erase(&leaver) > 0 || text_) send_text(leaver, std::nullopt);
}

bool HostedTabList::sets_text_of(const Player& viewer) const {
  return text_ || own_texts_.contains(&viewer);
}

void HostedTabList::repeat_order_of(WorldPlayer& player) const {
  const auto found = orders_.find(&player);
  if (found != orders_.end()) send_order(world_.viewers(), player, found->second);
}

void HostedTabList::set_name(Player& player, std::optional<Text> name) {
  WorldPlayer& member = world_.member(player);
  const auto old = names_.find(&member);
  if (old == names_.end() ? !name : old->second == name) return;
  member.send_about_entry(protocol::TabListName{member.profile().id, name});
  names_.erase(&member);
  if (name) names_.emplace(&member, std::move(*name));
}

void HostedTabList::set_order(Player& player, int order) {
  const WorldPlayer& member = world_.member(player);
  if (std::exchange(orders_[&member], order) != order) send_order(world_.viewers(), member, order);
  if (order == 0) orders_.erase(&member);
}

void HostedTabList::set_text(std::optional<TabText> text) {
  if (text == text_) return;
  for (WorldPlayer* player : world_.present()) {
    if (!own_texts_.contains(player)) send_text(*player, text);
  }
  text_ = std::move(text);
}

void HostedTabList::set_text(Player& viewer, std::optional<TabText> text) {
  WorldPlayer& reader = world_.member(viewer);
  const auto old = own_texts_.find(&viewer);
  if (old == own_texts_.end() ? !text : old->second == text) return;
  send_text(reader, text ? text : text_);
  own_texts_.erase(&viewer);
  if (text) own_texts_.emplace(&viewer, std::move(*text));
}

void HostedTabList::send_text(WorldPlayer& viewer, const std::optional<TabText>& text) const {
  if (text) {
    viewer.connection().send(protocol::TabListText{text->header, text->footer});
  } else {
    world_.emit(TabTextEnded{viewer});
  }
}

}  // namespace rampart::server
