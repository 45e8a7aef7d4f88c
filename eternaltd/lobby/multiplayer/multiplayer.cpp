#include "eternaltd/lobby/multiplayer/multiplayer.hpp"

#include "eternaltd/play/game/match_game.hpp"
#include "plugins/api/buttons.hpp"

namespace etd {
namespace {

using rampart::Host;
using rampart::Player;
using rampart::Reply;
using rampart::Text;

constexpr std::size_t names_in_a_menu = 6 * std::size_t{rampart::menu_columns};

/// Runs on the inviter's worker, once the guest is known to be online.
void send_invitation(Host& host, Player& inviter, const Member& guest) {
  const rampart::Messages& words = host.messages();
  MatchSession* session = session_of(inviter);
  if (session == nullptr || !session->find(inviter)->seat) return;
  if (const auto refusal = admission_of(inviter).invite(guest, *session->find(inviter)->seat))
    return inviter.send_message(*refusal);

  const std::string& name = inviter.profile().name;
  const std::string accept = "/etd accept " + name;
  const Text message =
      words("coop.invitation", {{"player", name},
                                {"level", session->level().name},
                                {"accept", words("coop.accept").runs_command(accept)}});
  host.online().invite(
      inviter, {guest.name, message, accept, words("coop.invited", {{"player", guest.name}})});
}

/// Asks the `Admission` of the match that `name` is in, and sends the visitor there if it agrees.
void ask_to_enter(Host& host, Player& caller, const std::string& name, const Visitor& visitor) {
  using Link = std::shared_ptr<const rampart::WorldLink>;
  const rampart::Answer<Link> go{caller, [visitor](Player& admitted, std::optional<Link> world) {
                                   if (world && admitted.world().is_hub())
                                     enter_match(*world, admitted, visitor);
                                 }};
  const Reply reply = caller.reply_later();
  auto ask = [&host, reply, go, visitor](Player& player) {
    if (session_of(player) == nullptr) {
      return reply(host.messages()("status.idle", {{"player", player.name()}}));
    }
    if (const auto refusal = admission_of(player).refusal(visitor)) return reply(*refusal);
    host.answer(go, player.world().link());
  };
  host.online().with_player(caller, name, std::move(ask));
}

}  // namespace

void Multiplayer::pick_player(Player& player, const NameList& list, const std::string& key,
                              Action act) const {
  const auto show = [this, key, act](Player& picker, const std::optional<NameList::Names>& names) {
    const rampart::Messages& words = host_.messages();
    rampart::Menu menu{.title = words(key + ".title")};
    for (int slot = 0; const std::string& name : names.value_or(NameList::Names{})) {
      menu.buttons[slot++] = {icon(words, rampart::Item::player_head, key, {{"player", name}}),
                              [this, act, name](Player& it) { (this->*act)(it, name); }};
    }
    if (menu.buttons.empty()) return picker.send_message(words(key + ".nobody"));
    show_menu(picker, std::move(menu));
  };
  // The player may have left the match in which they asked by the time that the names come.
  const auto show_here = [show, world = player.world().link()](Player& picker, const auto& names) {
    if (picker.world().link() == world) show(picker, names);
  };
  const auto show_visible = [this, show_here](Player& picker,
                                              std::optional<NameList::Names> names) {
    host_.online().keep_visible(picker, std::move(names).value_or(NameList::Names{}),
                                {picker, show_here});
  };
  list.read(names_in_a_menu, {player, show_visible});
}

void Multiplayer::invite(Player& builder, const std::string& guest) const {
  const auto send = [&host = host_](Player& inviter, const std::optional<rampart::Profile>& found) {
    if (found) send_invitation(host, inviter, {found->id, found->name});
  };
  host_.online().find(builder, guest, {builder, send});
}

void Multiplayer::accept(Player& guest, const std::string& inviter) const {
  lists_.read_if_room(guest, [&host = host_, inviter](Player& caller, const SaveList& saves) {
    ask_to_enter(host, caller, inviter, visiting_builder(caller, saves));
  });
}

void Multiplayer::spectate(Player& spectator, const std::string& builder) const {
  if (!spectator.world().is_hub()) return spectator.send_message(host_.messages()("match.already"));
  ask_to_enter(host_, spectator, builder, {spectator.profile().id, Role::spectator});
}

void Multiplayer::allow_spectators(Player& player, bool allowed) {
  forbid_spectators(host_, player, !allowed);
  player.send_message(host_.messages()(allowed ? "watch.allowed" : "watch.disallowed"));
  if (session_of(player) != nullptr) admission_of(player).remove_spectators();
}

void Multiplayer::open_invite_menu(Player& builder) const {
  pick_player(builder, in_hub_, "pick_guest", &Multiplayer::invite);
}

void Multiplayer::open_watch_menu(Player& player) const {
  pick_player(player, builders_, "pick_builder", &Multiplayer::spectate);
}

}  // namespace etd
