#include "server/host/network/player_loader.hpp"

#include "server/host/travel/directory.hpp"
#include "server/storage/storage.hpp"

namespace rampart::server {
namespace {

using namespace std::chrono_literals;

/// It has a player's UUID, and asks the server that holds them to disconnect them.
constexpr const char* evict_topic = "evict";

// A proxy leaves the last server by itself. A kick from there would make it give up the switch.
constexpr auto grace_for_proxy = 1s;
// A release is announced, so these tries are for a server that has died.
constexpr auto pause_between_loads = 250ms;
// A lease takes a little over its time to expire. A login has 30 s in all.
constexpr auto wait_past_lease = 5s, longest_wait = 25s;

}  // namespace

PlayerLoader::PlayerLoader(const Settings& settings, const Messages& say, Loop& control,
                           Storage& storage, Directory& directory, Peers& peers)
    : settings_(settings),
      say_(say),
      control_(control),
      storage_(storage),
      directory_(directory),
      peers_(peers) {
  directory.on_release([this](Uuid player) {
    loading_.erase(player);
    if (!storage_.is_shared()) return;
    // The last save has released the lease, unless the login ended early.
    storage_.post("release a player", [player](Database& database) {
      database.release(PlayerChange::lease_of(player));
    });
  });
  peers.on(topics::player_released,
           [this](const Message& message) { try_to_load(Uuid::parse(message[0]).value()); });
  peers.on(evict_topic, [this](const Message& message) {
    kick(Uuid::parse(message[0]).value(), "kick.duplicate_login");
  });
}

std::optional<Access::Objection> PlayerLoader::objection() const {
  if (peers_.is_reachable()) return std::nullopt;
  return Access::Objection{"login.database_away"};
}

void PlayerLoader::load(const Profile& player, Listener listener) {
  loading_[player.id] = std::make_shared<Loading>(player, std::move(listener), Timer{control_});
  try_to_load(player.id);
}

void PlayerLoader::try_to_load(Uuid player) {
  const auto found = loading_.find(player);
  if (found == loading_.end()) return;
  Loading& loading = *found->second;
  loading.tries_again = std::exchange(loading.is_trying, true);
  if (loading.tries_again) return;
  const auto on_loss = [this, player] {
    control_.post([this, player] { kick(player, "kick.taken_over"); });
  };
  storage_.ask(
      "load the data of " + loading.player.name,
      [profile = loading.player, on_loss](Database& database) {
        return database.hold(profile, on_loss);
      },
      control_,
      [this, weak = std::weak_ptr{found->second}](Answer answer) {
        if (const auto wanted = weak.lock()) follow(*wanted, std::move(answer));
      });
}

void PlayerLoader::follow(Loading& loading, Answer answer) {
  loading.is_trying = false;
  if (!answer) return finish(loading, Access::Objection{"kick.storage"});
  if (const auto* holder = std::get_if<Elsewhere>(&*answer)) return wait(loading, *holder);
  auto& stored = std::get<std::optional<PlayerState>>(*answer);
  finish(loading, std::move(stored).value_or(PlayerState{.game_mode = settings_.game_mode}));
}

void PlayerLoader::wait(Loading& loading, const Elsewhere& holder) {
  const Uuid player = loading.player.id;
  const auto waited = Clock::now() - loading.since;
  if (waited > std::min(settings_.database_lease + wait_past_lease, longest_wait)) {
    return finish(loading, Access::Objection{"login.held_elsewhere", {{"server", holder.server}}});
  }
  if (waited > grace_for_proxy) peers_.send({evict_topic, {player.to_string()}});
  loading.next_try.after(loading.tries_again ? 0ms : pause_between_loads,
                         [this, player] { try_to_load(player); });
  if (!std::exchange(loading.has_waited, true)) loading.listener(holder);
}

void PlayerLoader::finish(const Loading& loading, const Progress& outcome) {
  loading_.erase(loading.player.id);
  loading.listener(outcome);
}

void PlayerLoader::kick(Uuid player, std::string_view reason) {
  if (directory_.entries().contains(player) && !loading_.contains(player)) {
    directory_.kick(player, say_(reason));
  }
}

}  // namespace rampart::server
