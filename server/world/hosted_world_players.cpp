// How players come to a world, are found in it, see each other and leave it.
#include <algorithm>
#include <stdexcept>

#include "plugins/api/events.hpp"
#include "protocol/packets/play/player.hpp"
#include "protocol/types/strings.hpp"
#include "server/base/blame.hpp"
#include "server/world/badges.hpp"
#include "server/world/hosted_tab_list.hpp"
#include "server/world/hosted_world.hpp"
#include "server/world/player/session.hpp"
#include "server/world/teams.hpp"

namespace rampart::server {
namespace {

// So many of the largest profiles fit in a frame.
constexpr std::size_t most_listed_at_once = 64;
constexpr std::chrono::milliseconds between_lone_arrivals{10};

void list_each_other(WorldPlayer& newcomer, const HostedWorld& world) {
  std::vector<protocol::PlayerInfo::Entry> present;
  for (const WorldPlayer* other : world.present()) {
    if (!other->is_unseen()) present.push_back(other->tab_entry());
  }
  for (std::span rest{present}; !rest.empty();) {
    const auto batch = rest.first(std::min(rest.size(), most_listed_at_once));
    newcomer.connection().send(protocol::PlayerInfo{.entries = batch});
    rest = rest.subspan(batch.size());
  }
  if (newcomer.is_unseen()) return;
  const auto entry = newcomer.tab_entry();
  world.viewers().send(protocol::PlayerInfo{.entries = {&entry, 1}});
}

// A client keeps its own entry, which holds its skin and game mode.
void unlist_each_other(WorldPlayer& leaver, const HostedWorld& world) {
  std::vector<Uuid> staying;
  for (const WorldPlayer* other : world.present()) {
    if (!other->is_unseen()) staying.push_back(other->profile().id);
  }
  if (!staying.empty()) leaver.connection().send(protocol::RemovePlayerInfo{staying});
  if (leaver.is_unseen()) return;
  world.viewers().send(protocol::RemovePlayerInfo{{&leaver.profile().id, 1}});
}

template <class Predicate>
Player* first_player(std::span<Player* const> players, const Predicate& matches) {
  const auto found =
      std::ranges::find_if(players, [&](Player* player) { return matches(*player); });
  return found != players.end() ? *found : nullptr;
}

}  // namespace

void HostedWorld::introduce(WorldPlayer& newcomer) {
  if (newcomer.is_unseen()) entities_.conceal_avatar(newcomer.id());
  list_each_other(newcomer, *this);
  guarded([&] { exchange_badges(newcomer); });
  if (tab_list_) guarded([&] { tab_list_->admit(newcomer); });
  // An entity joins its team as it is shown, so the teams come first.
  if (teams_) guarded([&] { teams_->admit(newcomer.connection()); });
  entities_.set_spectating(newcomer.id(), newcomer.game_mode() == GameMode::spectator);
  guarded([&] { entities_.show(Layer::everyone, newcomer.connection()); });
  guarded([&] { boss_bars_.admit(newcomer.connection()); });
  present_.push_back(&newcomer);
}

void HostedWorld::admit(std::unique_ptr<Session> session,
                        const std::function<void(Player&)>& on_arrival) {
  follow_registrations();
  WorldPlayer& newcomer = session->enter(*this);
  const bool just_joined = newcomer.client().worlds_entered() == 1;
  introduce(newcomer);
  sessions_.push_back(std::move(session));
  players_.push_back(&newcomer);

  if (newcomer.standing().is_vanished) {
    newcomer.send_message(worker_.say(is_hub_ ? "vanish.in_hub" : "vanish.in_game"));
  }
  if (just_joined) {
    if (!newcomer.is_unseen()) broadcast(worker_.say("chat.joined", {{"player", newcomer.name()}}));
    guarded([&] { emit(PlayerJoined{newcomer}); });
  }
  if (on_arrival) guarded([&] { call_with_blame(on_arrival, newcomer); });
  guarded([&] { emit(PlayerEntered{newcomer}); });
  flush_entities();
  const auto now = Clock::now();
  newcomer.queue_changes(now);
  // The chunks of players who come together are encrypted together, in the next tick.
  const bool is_in_crowd = now - std::exchange(worker_.last_arrival, now) < between_lone_arrivals;
  if (!is_in_crowd || !newcomer.connection().has_plaintext()) newcomer.write();
}

void HostedWorld::release_leavers() {
  // One by one, since a listener may send further players away.
  const auto is_leaving = [this](const auto& session) {
    if (closing_) session->player().evict();
    return session->player().is_leaving();
  };
  for (auto found = std::ranges::find_if(sessions_, is_leaving); found != sessions_.end();
       found = std::ranges::find_if(sessions_, is_leaving)) {
    release(**found);
    auto leaver = std::move(*found);
    sessions_.erase(found);
    worker_.router.forward(std::move(leaver));
  }
}

void HostedWorld::release(Session& session) {
  WorldPlayer& leaver = session.player();
  const bool is_unseen = leaver.is_unseen();
  if (leaver.is_observer()) {
    if (leaver.is_disconnecting()) leaver.exit_through_hub();
  } else {
    guarded([&] { leaver.close_container(); });
    guarded([&] { emit(PlayerLeft{leaver, leaver.is_disconnecting()}); });
    dismiss_observers_of(leaver);
  }
  std::erase(players_, &leaver);
  std::erase(present_, &leaver);
  entities_.forget(leaver.connection());
  boss_bars_.release(leaver.connection());
  if (teams_) teams_->release(leaver);
  if (tab_list_) tab_list_->release(leaver);
  take_back_badges(leaver);
  unlist_each_other(leaver, *this);
  session.leave();
  if (std::holds_alternative<ToExit>(session.destination()) && !is_unseen) {
    broadcast(worker_.say("chat.left", {{"player", session.name()}}));
  }
}

WorldPlayer& HostedWorld::member(Player& player) const {
  if (std::ranges::count(players_, &player) == 0) {
    throw std::invalid_argument("that player is not in this world");
  }
  return static_cast<WorldPlayer&>(player);
}

Player* HostedWorld::find_player(EntityId id) const {
  if (entities_.type_of(id) != EntityType::player) return nullptr;
  return first_player(players_, [id](const Player& each) { return each.id() == id; });
}

Player* HostedWorld::find_player(std::string_view name) const {
  return first_player(players_,
                      [name](const Player& each) { return same_in_any_case(each.name(), name); });
}

Player* HostedWorld::find_player(Uuid id) const {
  return first_player(players_, [id](const Player& each) { return each.profile().id == id; });
}

// The viewer keeps the player's entry, unlisted, so that later changes to it stay valid.
void HostedWorld::show_player(Player& player, Player& viewer, bool shown) {
  if (&player == &viewer) throw std::invalid_argument("players always see themselves");
  WorldPlayer& target = member(player);
  Connection& connection = member(viewer).connection();
  if (!entities_.set_hidden(target.id(), connection, !shown) || target.is_unseen()) return;
  auto entry = target.tab_entry();
  entry.listed = shown;
  connection.send(protocol::PlayerInfo{protocol::PlayerInfo::listed, {&entry, 1}});
}

std::unique_ptr<ScoreboardTeam> HostedWorld::add_team(TeamStyle style) {
  if (!teams_) teams_ = std::make_unique<Teams>(*this, entities_);
  return teams_->add(std::move(style));
}

TabList& HostedWorld::tab_list() {
  if (!tab_list_) tab_list_ = std::make_unique<HostedTabList>(*this);
  return *tab_list_;
}

void HostedWorld::repeat_tab_order_of(WorldPlayer& player) const {
  if (tab_list_) tab_list_->repeat_order_of(player);
}

bool HostedWorld::sets_tab_text_of(const WorldPlayer& player) const {
  return tab_list_ && tab_list_->sets_text_of(player);
}

}  // namespace rampart::server
