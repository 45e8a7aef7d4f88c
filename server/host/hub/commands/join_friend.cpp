#include "server/host/hub/commands/join_friend.hpp"

#include "server/host/game_menu.hpp"
#include "server/host/travel/directory.hpp"
#include "server/host/travel/travel.hpp"
#include "server/host/travel/worker.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

/// The request goes to the control thread, then to the friend's worker, then back to the asker's.
struct JoinRequest {
  void find_friend() const {
    const Directory::Entry* entry = parts.directory.find(name);
    if (entry == nullptr || parts.directory.hides(entry->claim.id, asker)) {
      return answer("hub.join.absent");
    }
    if (entry->mailbox->is_full()) return answer("hub.join.unavailable");
    entry->mailbox->post([*this](WorldPlayer& wanted) { ask(wanted); });
  }

  void ask(WorldPlayer& wanted) const {
    // One who is ignored cannot tell that from a friend who is in a game.
    if (!wanted.world().is_hub() || wanted.is_observer() || wanted.ignores(asker)) {
      return answer("hub.join.unavailable");
    }
    with_asker([*this, copy = copy_of(wanted)](Player* player) {
      set_out(static_cast<WorldPlayer&>(*player), copy);
    });
  }

  void set_out(WorldPlayer& player, int copy) const {
    if (!is_in_hub(parts.say, player)) return;
    if (copy_of(player) == copy) return answer("hub.join.together");
    Lease seat = parts.travel.take_visitors_seat(copy);
    if (!seat) return answer("hub.join.full");
    player.evict({copy, std::make_shared<Lease>(std::move(seat))});
    answer("hub.join.done");
  }

  int copy_of(WorldPlayer& player) const {
    return parts.travel.workers()[player.world().worker().index]->copy_number(player.world());
  }

  void answer(std::string_view key) const {
    with_asker([text = parts.say(key, {{"player", name}})](Player* player) {
      player->send_message(text);
    });
  }

  const HubParts& parts;
  Uuid asker;
  detail::Poster with_asker;
  std::string name;
};

}  // namespace

void join_friend(const HubParts& parts, Player& player, std::string name) {
  if (!is_in_hub(parts.say, player)) return;
  parts.control.post([request = JoinRequest{parts, player.profile().id, player.poster(),
                                            std::move(name)}] { request.find_friend(); });
}

}  // namespace rampart::server
