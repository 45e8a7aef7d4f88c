#include "server/host/travel/worker.hpp"

#include <algorithm>
#include <cmath>

#include "protocol/packets/play/world.hpp"
#include "server/base/log.hpp"
#include "server/host/travel/travel.hpp"
#include "server/world/player/session.hpp"

namespace rampart::server {
namespace {

// Late ticks are made up for, but only this far, so that a match never races ahead of its player.
constexpr std::chrono::milliseconds most_catching_up{500};
constexpr int hub_failures_a_minute = 20;
// A game costs little at first. Until it has this age, it is counted as 50 µs a tick dearer.
constexpr Ticks time_to_settle{30 * Ticks::per_second};
constexpr double load_of_new_game = 0.001;
// The load is an average in which each tick has this weight, so one slow tick turns nobody away.
constexpr double weight_of_tick = 1.0 / 40;

}  // namespace

Worker::Worker(int index, const Settings& settings, const Messages& say, Registry& registry,
               Travel& travel)
    : index_(index),
      registry_(registry),
      travel_(travel),
      commands_(say),
      hub_failures_(thread_, hub_failures_a_minute, "errors in the hub"),
      state_{index,
             settings,
             say,
             travel,
             commands_,
             hub_failures_,
             settings.tick_rate,
             registry.current()} {
  phases_.reserve(phase_count);
  for (int phase = 0; phase < phase_count; ++phase) phases_.emplace_back(thread_);
}

Worker::~Worker() {
  join();
}

void Worker::join() {
  thread_.post([this] {
    while (!waiting_tasks_.empty()) run_next_task();
  });
  thread_.join();
}

void Worker::enter_hub(int copy, std::shared_ptr<Map> hub, std::unique_ptr<Session> session) {
  post([this, copy, hub = std::move(hub), session = std::move(session)]() mutable {
    refresh_registrations();
    HostedWorld*& world = hubs_[{hub.get(), copy}];
    if (world == nullptr) world = &add(std::make_unique<HostedWorld>(state_, hub));
    world->admit(std::move(session));
  });
}

void Worker::start_game(std::unique_ptr<Session> session, Lease load) {
  post([this, session = std::move(session), load = std::move(load)]() mutable {
    refresh_registrations();
    const auto [map, make_game, on_refusal] = std::get<ToGame>(session->destination());
    auto world = std::make_unique<HostedWorld>(state_, map);
    // The plugin may have been reloaded while the player was on the way.
    if (map->owner().active) world->start_game(make_game, std::move(load));
    if (world->is_hub() || world->is_closing()) {
      return travel_.turn_back(std::move(session), TravelRefusal::Cause::game_failed);
    }
    log::info("Opened {} on worker {} for {}", map->name(), index_, session->name());
    session->take_destination();
    add(std::move(world)).admit(std::move(session));
  });
}

void Worker::join_game(std::unique_ptr<Session> session) {
  post([this, session = std::move(session)]() mutable {
    refresh_registrations();
    const auto [link, on_arrival, on_refusal, watched] = std::get<ToWorld>(session->destination());
    const bool observes = watched != Uuid{};
    if (link->world == nullptr || link->world->is_closing() ||
        (observes && link->world->find_player(watched) == nullptr)) {
      return travel_.turn_back(std::move(session), TravelRefusal::Cause::world_closed);
    }
    session->take_destination();
    if (observes) return link->world->admit_observer(std::move(session), watched);
    link->world->admit(std::move(session), on_arrival);
  });
}

void Worker::post(std::shared_ptr<const WorldLink> link, std::function<void(World*)> task) {
  post([this, link = std::move(link), task = std::move(task)] {
    refresh_registrations();
    HostedWorld* world = link->world;
    if (world == nullptr || world->is_closing()) return task(nullptr);
    world->guarded([&] { task(world); });
  });
}

void Worker::post_to_hubs(std::function<void(World&)> task) {
  post([this, task = std::move(task)] {
    refresh_registrations();
    for (const auto& hub : hubs_) hub.second->guarded([&] { task(*hub.second); });
  });
}

int Worker::copy_number(const World& hub) const {
  return std::ranges::find(hubs_, &hub,
                           [](const auto& each) -> const World* { return each.second; })
      ->first.second;
}

void Worker::retire(std::shared_ptr<const Owner> owner, Task then) {
  post([this, owner = std::move(owner), then = std::move(then)]() mutable {
    refresh_registrations();
    for (Phase& phase : phases_) {
      for (const auto& world : phase.worlds) world->retire(*owner);
      drop_empty_worlds(phase);
    }
    then();
  });
}

void Worker::set_tick_rate(float rate) {
  post([this, rate] {
    state_.tick_rate = rate;
    for (Phase& phase : phases_) {
      for (const auto& world : phase.worlds) world->viewers().send(protocol::TickingState{rate});
      if (!phase.worlds.empty()) start(phase);
    }
  });
}

void Worker::inspect(std::function<void(const RecentTicks&, float tick_rate)> then) {
  post([this, then = std::move(then)] { then(recent_ticks_, state_.tick_rate); });
}

void Worker::post(Task task) {
  thread_.post([this, task = std::move(task)]() mutable {
    waiting_tasks_.push_back(std::move(task));
    if (waiting_tasks_.size() == 1) thread_.post([this] { run_next_task(); });
  });
}

// One task runs in each turn of the loop, so that a due tick does not wait for a thousand arrivals.
void Worker::run_next_task() {
  if (waiting_tasks_.empty()) return;
  meter_.busy_since = Clock::now();
  waiting_tasks_.front()();
  waiting_tasks_.pop_front();
  meter_.busy_since = Clock::time_point::max();
  if (!waiting_tasks_.empty()) thread_.post([this] { run_next_task(); });
}

HostedWorld& Worker::add(std::unique_ptr<HostedWorld> world) {
  Phase& phase =
      *std::ranges::min_element(phases_, {}, [](const Phase& each) { return each.worlds.size(); });
  if (phase.worlds.empty()) start(phase);
  return *phase.worlds.emplace_back(std::move(world));
}

Clock::duration Worker::period() const {
  return std::chrono::round<Clock::duration>(std::chrono::duration<double>{1.0 / state_.tick_rate});
}

void Worker::start(Phase& phase) {
  const auto now = Clock::now();
  const auto offset = period() * (&phase - phases_.data()) / phase_count;
  phase.due = now + period() - (now.time_since_epoch() - offset) % period();
  phase.last_tick = phase.due - period();
  phase.timer.at(phase.due, [this, &phase] { tick(phase); });
}

void Worker::tick(Phase& phase) {
  refresh_registrations();
  const auto now = Clock::now();
  meter_.busy_since = now;
  for (const auto& world : phase.worlds) {
    world->tick(now);
    writes_.add(*world);
  }
  writes_.finish();
  drop_empty_worlds(phase);
  const auto busy = Clock::now() - now;
  meter_.busy_since = Clock::time_point::max();
  meter_.tick_time.record(busy);
  meter_.lateness.record(now - phase.due);
  recent_ticks_.record(now, now - std::exchange(phase.last_tick, now), busy);
  record_load(phase, busy);
  if (phase.worlds.empty()) return rest_if_idle();
  phase.due = std::max(phase.due + period(), now - most_catching_up);
  phase.timer.at(phase.due, [this, &phase] { tick(phase); });
}

void Worker::drop_empty_worlds(Phase& phase) {
  std::erase_if(phase.worlds, [this](const auto& world) {
    if (!world->players().empty()) return false;
    std::erase_if(hubs_, [&](const auto& hub) { return hub.second == world.get(); });
    return true;
  });
  int entities = 0, settled = 0;
  for (const auto& world : phase.worlds) {
    entities += world->entities().size();
    if (!world->is_hub() && world->age() >= time_to_settle) ++settled;
  }
  meter_.entities += entities - std::exchange(phase.entities, entities);
  meter_.settled_games += settled - std::exchange(phase.settled_games, settled);
}

// It goes by the usual length of a tick, so that a raised tick rate does not turn games away.
void Worker::record_load(Phase& phase, Clock::duration busy) {
  const double share = std::chrono::duration<double>{busy}.count() * Ticks::per_second;
  phase.load =
      phase.worlds.empty() ? 0 : std::lerp(phase.load, std::min(share, 1.0), weight_of_tick);
  double load = 0;
  for (const Phase& each : phases_) load += each.load;
  meter_.load = load;
}

double Worker::expected_load() const {
  return meter_.load + load_of_new_game * (games_.count() - meter_.settled_games);
}

// An idle worker frees its spare buffers, which would keep pages all over the heap resident.
void Worker::rest_if_idle() {
  if (!std::ranges::all_of(phases_, [](const Phase& each) { return each.worlds.empty(); })) return;
  state_.codecs.spare_buffers.clear();
  state_.codecs.large_buffer = {};
  state_.entities = {};
}

void Worker::refresh_registrations() {
  if (const unsigned latest = registry_.revision(); std::exchange(revision_, latest) != latest) {
    state_.registrations = registry_.current();
  }
}

}  // namespace rampart::server
