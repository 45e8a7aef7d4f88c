#include "server/host/party/following.hpp"

#include <algorithm>

#include "plugins/api/party.hpp"
#include "server/base/blame.hpp"
#include "server/host/game_menu.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

/// The letter that takes one member to their leader.
struct Summons {
  void operator()(WorldPlayer& member) const {
    if (member.world().link() == world || !map->owner().active) return;
    const Messages& say = member.say();
    if (!member.has_permission(permission)) {
      return member.send_message(say("party.follow_forbidden", {{"player", leader}}));
    }
    if (member.world().is_hub()) {
      member.send_message(say("party.following", {{"player", leader}}));
      call_with_blame(bring, member);
    } else if (has_asked || is_free_to_move(member)) {
      // They go by way of the hub, so that no game has to take a player straight from another.
      member.send_home();
      member.client().mailbox()->post(*this);
    } else {
      member.send_message(offer_to_follow(say, leader));
    }
  }

  std::string leader;
  std::shared_ptr<const WorldLink> world;
  std::shared_ptr<Map> map;
  std::string permission;
  std::function<void(Player&)> bring;
  bool has_asked;
};

void post_to(const std::vector<Follower>& followers, const Mailbox::Letter& letter) {
  for (const Follower& follower : followers) {
    const auto mailbox = follower.mailbox.lock();
    if (mailbox && !mailbox->is_full()) mailbox->post(letter);
  }
}

/// Returns the game of the hub's menu that is played on this world's map, if there is just one.
std::shared_ptr<const Listing> listing_of(HostedWorld& world) {
  auto games = world.worker().registrations->games;
  std::erase_if(games, [&](const auto& game) { return game->map != world.shared_map(); });
  return games.size() == 1 ? games.front() : nullptr;
}

}  // namespace

bool is_free_to_move(WorldPlayer& player) {
  return player.world().is_hub() || player.is_watching();
}

Text offer_to_follow(const Messages& say, const std::string& leader) {
  return say("party.follow_offer", {{"player", leader}}).runs_command("/party follow");
}

void call_followers(WorldPlayer& leader, std::vector<Follower> followers, bool have_asked) {
  HostedWorld& world = leader.world();
  const auto tell = [&](std::string_view key) {
    post_to(followers, [text = leader.say()(key, {{"player", leader.name()}})](
                           WorldPlayer& reader) { reader.send_message(text); });
  };
  const auto is_here = [&](const Follower& follower) {
    return std::ranges::any_of(world.players(), [&](const Player* present) {
      return present->profile().id == follower.profile.id;
    });
  };
  const bool is_idle = world.is_hub() || leader.is_observer();
  if (is_idle || std::ranges::all_of(followers, is_here)) {
    if (have_asked) tell(is_idle ? "party.leader_idle" : "party.with_leader");
    return;
  }
  std::erase_if(followers, is_here);

  // Unless the game says more, a member does only what they could have done from the menu.
  PartyFollows asked{.leader = leader, .map = world.shared_map()};
  if (const auto game = listing_of(world)) {
    asked.permission = game->entry.permission;
    asked.bring = game->entry.on_click;
  }
  for (const Follower& follower : followers) asked.members.push_back(follower.profile);
  const PartyFollows answered = world.emit(std::move(asked));
  if (answered.cancelled || !answered.bring) return tell("party.cannot_follow");
  post_to(followers, Summons{leader.profile().name, world.link(), world.shared_map(),
                             answered.permission, answered.bring, have_asked});
}

}  // namespace rampart::server
