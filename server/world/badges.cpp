#include "server/world/badges.hpp"

#include "protocol/packets/play/teams.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

/// Clients sort players of one weight by their teams' names. No other team's name has the tilde.
std::string badge_team_of(const WorldPlayer& wearer) {
  return "~" + wearer.profile().name;
}

void send_weight(const WorldPlayer& wearer, int weight, const Viewers& readers) {
  auto entry = wearer.tab_entry();
  entry.order = weight;
  readers.send(protocol::PlayerInfo{protocol::PlayerInfo::order, {&entry, 1}});
}

void with_everyone(WorldPlayer& player, void (*send)(WorldPlayer&, const Viewers&)) {
  Connection* const own = &player.connection();
  const Viewers only_them{{&own, 1}};
  for (WorldPlayer* other : player.world().present()) send(*other, only_them);
  send(player, only_them);
  send(player, player.world().viewers());
}

}  // namespace

void show_badge(WorldPlayer& wearer, const Viewers& readers) {
  if (wearer.is_unseen()) return;
  const Badge& badge = wearer.standing().badge;
  if (badge.weight != 0) send_weight(wearer, badge.weight, readers);
  if (!badge.styles_name()) return;
  const bool is_free = wearer.world().entities().team_of(wearer.id()) == TeamId::none;
  readers.send(protocol::AddTeam{badge_team_of(wearer),
                                 {.color = badge.color, .prefix = badge.prefix},
                                 {&wearer.profile().name, is_free ? 1U : 0U}});
}

void hide_badge(WorldPlayer& wearer, const Viewers& readers) {
  if (wearer.is_unseen()) return;
  const Badge& badge = wearer.standing().badge;
  if (badge.weight != 0) send_weight(wearer, 0, readers);
  if (badge.styles_name()) readers.send(protocol::RemoveTeam{badge_team_of(wearer)});
}

void restore_badge(WorldPlayer& wearer) {
  if (wearer.is_unseen() || !wearer.standing().badge.styles_name()) return;
  wearer.world().viewers().send(
      protocol::JoinTeam{badge_team_of(wearer), {&wearer.profile().name, 1}});
}

void exchange_badges(WorldPlayer& newcomer) {
  with_everyone(newcomer, show_badge);
}

void take_back_badges(WorldPlayer& leaver) {
  with_everyone(leaver, hide_badge);
}

Text name_with_badge(const WorldPlayer& player) {
  const Badge& badge = player.standing().badge;
  if (!badge.styles_name()) return player.name();
  return badge.prefix + (badge.color ? Text{player.name(), *badge.color} : Text{player.name()});
}

}  // namespace rampart::server
