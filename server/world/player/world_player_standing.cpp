// What ranks and moderation do to a player.
#include "server/world/badges.hpp"
#include "server/world/player/ignore_list.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {

void WorldPlayer::set_grants(Grants grants) {
  if (grants.standing.mute_notice != standing().mute_notice) {
    send_message(grants.standing.mute_notice.value_or(say()("mute.ended")));
  }
  const bool has_new_badge = grants.standing.badge != standing().badge;
  if (has_new_badge) hide_badge(*this, world_.viewers());
  client_.set_grants(std::move(grants));
  if (has_new_badge) {
    show_badge(*this, world_.viewers());
    world_.repeat_tab_order_of(*this);
  }
  if (!world_.is_hub() || standing().is_vanished == is_unseen_) return;
  // Who sees a player is settled as they enter, so they enter the hub anew.
  world_.broadcast(say()(is_unseen_ ? "chat.joined" : "chat.left", {{"player", name()}}));
  evict();
}

bool WorldPlayer::may_speak() {
  if (standing().mute_notice) send_message(*standing().mute_notice);
  return !standing().mute_notice;
}

bool WorldPlayer::ignores(Uuid speaker) const {
  return is_ignored(state_, speaker);
}

void WorldPlayer::become_observer(Uuid watched) {
  watched_ = watched;
  is_unseen_ = watching_ = true;
}

bool WorldPlayer::is_free_to_watch() {
  const bool is_free = world_.is_hub() || is_observer();
  if (!is_free) send_message(say()("games.busy"));
  return is_free;
}

void WorldPlayer::go_to_watch(ToWorld way) {
  if (is_free_to_watch()) destination_ = std::move(way);
}

void WorldPlayer::exit_through_hub() {
  client_.mailbox()->post([reason = std::get<ToExit>(destination_).reason](WorldPlayer& player) {
    player.kick(reason);
  });
  destination_ = ToHome{};
}

}  // namespace rampart::server
