#include "server/host/travel/travel.hpp"

#include <algorithm>

#include "server/base/blame.hpp"
#include "server/host/travel/worker.hpp"
#include "server/maps/hub_blueprint.hpp"
#include "server/net/disconnect_queue.hpp"
#include "server/storage/storage.hpp"
#include "server/world/player/session.hpp"

namespace rampart::server {
namespace {

constexpr int most_hubs = 1000;

/// The job of writing a player's state with a call such as `Database::save`.
auto writing(const Session& session, void (Database::*write)(const Profile&, const PlayerState&)) {
  return [&session, write](Database& database) {
    (database.*write)(session.state().profile(), session.state().snapshot());
  };
}

std::string saving(const Session& session) {
  return "save the data of " + session.name();
}

using Cause = TravelRefusal::Cause;

std::string_view phrase_for(Cause cause) {
  if (cause == Cause::draining) return "game.draining";
  if (cause == Cause::too_many_games) return "game.too_many";
  return cause == Cause::world_closed ? "game.over" : "game.not_started";
}

/// It tells the plugin that sent the player, or else the player.
Mailbox::Letter refusing(const Destination& destination, TravelRefusal refusal) {
  const auto* game = std::get_if<ToGame>(&destination);
  const auto* world = std::get_if<ToWorld>(&destination);
  return [owner = game != nullptr ? game->map->shared_owner() : world->link->owner,
          on_refusal = game != nullptr ? game->on_refusal : world->on_refusal,
          refusal = std::move(refusal)](WorldPlayer& player) {
    if (on_refusal && owner->active) return call_with_blame(on_refusal, player, refusal);
    player.send_message(refusal.message);
  };
}

}  // namespace

template <class Then>
void Travel::prepare(std::shared_ptr<Map> map, Then then) {
  if (map->is_prepared()) return then(true);
  background_.post([this, map = std::move(map), then = std::move(then)]() mutable {
    map->prepare(settings_.compression_threshold);
    then(map->is_prepared());
  });
}

Travel::Travel(const Settings& settings, const Messages& say, Loop& control, Storage& storage,
               Registry& registry, DisconnectQueue& disconnects,
               std::shared_ptr<const Owner> server)
    : settings_(settings),
      say_(say),
      control_(control),
      storage_(storage),
      registry_(registry),
      disconnects_(disconnects),
      built_in_hub_(
          std::make_shared<Map>("the hub", std::move(server), draw_hub, registry.environments())),
      hub_seats_(most_hubs) {
  for (int index = 0; index < settings.workers; ++index) {
    workers_.push_back(std::make_unique<Worker>(index, settings, say, registry, *this));
  }
}

Travel::~Travel() = default;

std::shared_ptr<Map> Travel::hub() const {
  const auto registrations = registry_.current();
  const auto& hubs = registrations->hubs;
  const auto whole = std::find_if(hubs.rbegin(), hubs.rend(),
                                  [](const auto& map) { return !(*map)->is_broken(); });
  return whole == hubs.rend() ? built_in_hub_ : **whole;
}

void Travel::prepare(std::shared_ptr<Map> map) {
  prepare(std::move(map), [](bool /*prepared*/) {});
}

int Travel::games() const {
  int count = 0;
  for (const auto& worker : workers_) count += worker->games().count();
  return count;
}

void Travel::join() {
  background_.join();
  for (const auto& worker : workers_) worker->join();
}

void Travel::forward(std::unique_ptr<Session> session) {
  const Destination destination = session->destination();
  if (const auto* exit = std::get_if<ToExit>(&destination)) {
    to_exit(std::move(session), exit->reason, true);
  } else if (std::holds_alternative<ToGame>(destination)) {
    to_game(std::move(session));
  } else if (std::holds_alternative<ToWorld>(destination)) {
    record_visit(std::move(session));
  } else {
    to_home(std::move(session));
  }
}

void Travel::post(std::shared_ptr<const WorldLink> world, std::function<void(World*)> task) {
  Worker& worker = *workers_[world->worker];
  worker.post(std::move(world), std::move(task));
}

void Travel::turn_back(std::unique_ptr<Session> session, Cause cause) {
  session->client().mailbox()->post(
      refusing(session->take_destination(), {cause, say_(phrase_for(cause))}));
  to_home(std::move(session));
}

void Travel::to_game(std::unique_ptr<Session> session) {
  if (draining_) return turn_back(std::move(session), Cause::draining);
  auto map = std::get<ToGame>(session->destination()).map;
  prepare(std::move(map), [this, session = std::move(session)](bool prepared) mutable {
    prepared ? record_visit(std::move(session)) : turn_back(std::move(session), Cause::map_failed);
  });
}

void Travel::record_visit(std::unique_ptr<Session> session) {
  const Session& player = *session;
  storage_.post(saving(player), writing(player, &Database::begin_visit),
                [this, session = std::move(session)](bool recorded) mutable {
                  if (!recorded) return turn_back(std::move(session), Cause::storage_failed);
                  session->state().begin_visit();
                  to_worker(std::move(session));
                });
}

void Travel::to_worker(std::unique_ptr<Session> session) {
  if (const auto* open = std::get_if<ToWorld>(&session->destination())) {
    Worker& worker = *workers_[open->link->worker];
    return worker.join_game(std::move(session));
  }
  Worker* worker = worker_with_room();
  // The game is counted before `draining_` is read, so that a drain cannot miss one that starts.
  Lease load = worker != nullptr ? worker->games().take() : Lease{};
  if (draining_) return turn_back(std::move(session), Cause::draining);
  if (worker == nullptr || games() > settings_.max_matches) {
    ++games_refused_;
    return turn_back(std::move(session), Cause::too_many_games);
  }
  worker->start_game(std::move(session), std::move(load));
}

Worker* Travel::worker_with_room() const {
  const int most_percent = settings_.max_worker_load;
  Worker* best = nullptr;
  for (const auto& worker : workers_) {
    if (most_percent > 0 && 100 * worker->expected_load() >= most_percent) continue;
    if (best == nullptr || worker->games().count() < best->games().count()) best = worker.get();
  }
  return best;
}

void Travel::to_home(std::unique_ptr<Session> session) {
  if (!session->state().is_visiting()) return to_hub(std::move(session));
  session->state().end_visit();
  const Session& player = *session;
  storage_.post(saving(player), writing(player, &Database::save),
                [this, session = std::move(session)](bool saved) mutable {
                  // A network's database may be away for a moment, and then nobody can come back.
                  if (saved || storage_.is_shared()) return to_hub(std::move(session));
                  // The recovery record is still there, for their next login.
                  to_exit(std::move(session), say_("kick.storage"), false);
                });
}

void Travel::to_hub(std::unique_ptr<Session> session) {
  const auto map = hub();
  prepare(map, [this, map, session = std::move(session)](bool prepared) mutable {
    if (!prepared && map != built_in_hub_) return to_hub(std::move(session));
    const auto enter = [&](int copy, Lease seat) {
      session->take_seat(std::move(seat));
      workers_[copy % workers_.size()]->enter_hub(copy, map, std::move(session));
    };
    const Destination way = session->take_destination();
    if (const auto* home = std::get_if<ToHome>(&way); prepared && home != nullptr && home->seat) {
      return enter(home->copy, std::move(*home->seat));
    }
    for (int copy = 0; prepared && copy < most_hubs; ++copy) {
      if (Lease seat = take_hub_seat(copy)) return enter(copy, std::move(seat));
    }
    to_exit(std::move(session), say_("login.full"), false);
  });
}

void Travel::to_exit(std::unique_ptr<Session> session, Text reason, bool save) {
  log::info("{} left: {}", session->name(), reason.plain());
  const Session& player = *session;
  auto hang_up = [this, session = std::move(session), reason = std::move(reason)](bool) mutable {
    control_.post([this, session = std::move(session), reason = std::move(reason)] {
      disconnects_.close(std::move(session->client().connection()), reason);
    });
  };
  if (!save) return hang_up(false);
  storage_.post(saving(player), writing(player, &Database::save_and_release), std::move(hang_up));
}

}  // namespace rampart::server
