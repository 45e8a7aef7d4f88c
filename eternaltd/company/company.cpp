#include "eternaltd/company/company.hpp"

#include "eternaltd/match/match_game.hpp"
#include "plugins/api/buttons.hpp"

namespace etd {
namespace {

using rampart::Host;
using rampart::Player;
using rampart::Reply;
using rampart::Text;

constexpr std::size_t names_in_a_menu = 6 * std::size_t{rampart::menu_columns};

Member member_of(const Player& player) {
  return {player.profile().id, player.profile().name};
}

/// On the inviter's worker, once the guest is known to be online.
void send_invitation(const Host& host, Player& inviter, const Member& guest,
                     const Reply& to_guest) {
  const rampart::Messages& words = host.messages();
  Session* session = session_of(inviter);
  if (session == nullptr || !session->find(inviter)->seat) return;
  if (const auto refusal = door_of(inviter).invite(guest)) return inviter.send_message(*refusal);

  const std::string& name = inviter.profile().name;
  to_guest(words("coop.invitation",
                 {{"player", name},
                  {"level", session->level().name},
                  {"accept", words("coop.accept").runs_command("/etd accept " + name)}}));
  inviter.send_message(words("coop.invited", {{"player", guest.name}}));
}

/// Asks at the door of the match that `name` is in, and goes there if it lets the visitor in.
void knock(Host& host, Player& visitor, const std::string& name, Role role) {
  if (!visitor.world().is_hub()) return visitor.send_message(host.messages()("match.already"));
  const Reply reply = visitor.reply_later();
  auto ask = [&host, reply, role, caller = member_of(visitor)](Player& player) {
    if (session_of(player) == nullptr) {
      return reply(host.messages()("status.idle", {{"player", player.name()}}));
    }
    if (const auto objection = door_of(player).objection(caller.id, role)) return reply(*objection);
    auto go = [role, world = player.world().link()](Player& admitted) {
      if (admitted.world().is_hub()) enter_match(world, admitted, role);
    };
    host.with_player(caller.name, std::move(go), {});
  };
  host.with_player(name, std::move(ask), reply);
}

void pick_player(Commons& commons, Player& player, const NameList& list, const std::string& key,
                 void (*act)(Commons&, Player&, const std::string&)) {
  const rampart::Messages& words = commons.host.messages();
  rampart::Menu menu{.title = words(key + ".title")};
  for (int slot = 0; const std::string& name : list.names(names_in_a_menu)) {
    menu.buttons[slot++] = {icon(words, rampart::Item::player_head, key, {{"player", name}}),
                            [&commons, act, name](Player& picker) { act(commons, picker, name); }};
  }
  if (menu.buttons.empty()) return player.send_message(words(key + ".nobody"));
  show_menu(player, std::move(menu));
}

}  // namespace

void invite(Commons& commons, Player& builder, const std::string& guest) {
  auto find = [&host = commons.host, inviter = builder.profile().name](Player& found) {
    auto send = [&host, who = member_of(found), reply = found.reply_later()](Player& player) {
      send_invitation(host, player, who, reply);
    };
    host.with_player(inviter, std::move(send), {});
  };
  commons.host.with_player(guest, std::move(find), builder.reply_later());
}

void accept(Commons& commons, Player& guest, const std::string& inviter) {
  if (has_room_to_save(commons, guest)) knock(commons.host, guest, inviter, Role::builder);
}

void spectate(Commons& commons, Player& spectator, const std::string& builder) {
  knock(commons.host, spectator, builder, Role::spectator);
}

void allow_spectators(Commons& commons, Player& player, bool allowed) {
  commons.archive.forbid_watching(player.profile().id, !allowed);
  player.send_message(commons.host.messages()(allowed ? "watch.allowed" : "watch.disallowed"));
  if (session_of(player) != nullptr) door_of(player).turn_out_spectators();
}

void open_invite_menu(Commons& commons, Player& builder) {
  pick_player(commons, builder, commons.in_hub, "pick_guest", invite);
}

void open_watch_menu(Commons& commons, Player& player) {
  pick_player(commons, player, commons.building, "pick_builder", spectate);
}

}  // namespace etd
