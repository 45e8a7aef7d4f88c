// How a world opens, ticks and calls its plugins.
#include "server/world/hosted_world.hpp"

#include <algorithm>
#include <ranges>
#include <stdexcept>

#include "plugins/api/events.hpp"
#include "server/base/blame.hpp"
#include "server/base/log.hpp"
#include "server/world/hosted_tab_list.hpp"
#include "server/world/player/session.hpp"
#include "server/world/teams.hpp"

namespace rampart::server {

HostedWorld::HostedWorld(WorkerState& worker, std::shared_ptr<Map> map)
    : worker_(worker),
      map_(std::move(map)),
      blocks_(*this, map_->world_template()),
      link_(std::make_shared<WorldLink>(WorldLink{worker.index, this, map_->shared_owner()})) {
  if (terrain().base().is_streamed()) entities_.set_view_range(16 * worker.settings.view_distance);
}

HostedWorld::~HostedWorld() {
  link_->world = nullptr;
  for (const auto& session : sessions_) entities_.forget(session->player().connection());
}

void HostedWorld::start_game(const GameFactory& make_game, Lease load) {
  is_hub_ = false;
  load_ = std::move(load);
  add_game(make_game, nullptr);
}

std::string HostedWorld::label() const {
  return fmt::format("{} #{}.{}", map_->name(), worker_.index, number_);
}

detail::Poster HostedWorld::poster() {
  return [&router = worker_.router, link = link_](std::function<void(Player*)> task) {
    router.post(link, [task = std::move(task)](const World* world) {
      if (world != nullptr) task(nullptr);
    });
  };
}

void HostedWorld::add_game(const GameFactory& make_game,
                           std::shared_ptr<const GameFactory> furnisher) {
  std::unique_ptr<Game> game;
  guarded([&] { game = call_with_blame(make_game, *this); });
  games_.push_back(game.get());
  owned_games_.push_back({std::move(furnisher), std::move(game)});
}

void HostedWorld::follow_registrations() {
  if (followed_ == worker_.registrations) return;
  followed_ = worker_.registrations;
  if (is_hub()) refurnish();
  guarded([this] { emit(PluginsChanged{}); });
}

void HostedWorld::refurnish() {
  // Its players then go to the hub that has replaced it.
  if (map_ != worker_.router.hub()) closing_ = true;

  const auto& wanted = followed_->hub_furnishers;
  for (auto index = std::ssize(owned_games_); index-- > 0;) {
    if (std::ranges::count(wanted, owned_games_[index].furnisher) > 0) continue;
    games_.erase(games_.begin() + index);
    owned_games_.erase(owned_games_.begin() + index);
  }
  for (const auto& furnisher : wanted) {
    if (std::ranges::count(owned_games_, furnisher, &OwnedGame::furnisher) == 0) {
      add_game(*furnisher, furnisher);
    }
  }
}

void HostedWorld::retire(const Owner& owner) {
  for (const auto& session : sessions_) session->player().drop_kept();
  follow_registrations();
  if (&map_->owner() == &owner && !is_hub_ && !std::exchange(closing_, true)) {
    broadcast(worker_.say("game.reloaded"));
  }
  release_leavers();
}

void HostedWorld::announce(const DrainChanged& change, unsigned number) {
  if (number <= drain_changes_heard_ || is_serving_observer_) return;
  drain_changes_heard_ = number;
  emit(change);
}

void HostedWorld::tick(Clock::time_point now) {
  if (!held_ && saved_ticks_++ == 0) ++age_;
  follow_registrations();
  bool is_awaited = false;
  for (const auto& session : sessions_) {
    const auto receive = [&] { is_awaited |= session->player().receive(now); };
    session->player().is_observer() ? serve_observer(receive) : guarded(receive);
  }
  blocks_.tick();
  hold_if_silent();
  const bool is_beat = (age_ + saved_ticks_ - 1) % beat_ == 0 || saved_ticks_ >= beat_;
  if (!held_ && (is_beat || is_awaited)) run_saved_ticks();
  flush_entities();
  for (const auto& session : sessions_) session->player().queue_changes(now);
}

void HostedWorld::finish_tick() {
  for (const auto& session : sessions_) session->player().write();
  release_leavers();
}

void HostedWorld::run_saved_ticks() {
  for (; saved_ticks_ > 1; --saved_ticks_, ++age_) {
    run_tasks();
    flush_entities();
  }
  saved_ticks_ = 0;
  run_tasks();
}

void HostedWorld::set_beat(Ticks period) {
  constexpr Ticks longest{5};
  if (period < Ticks{1} || period > longest) {
    throw std::invalid_argument("a beat lasts from 1 to 5 ticks");
  }
  beat_ = static_cast<int>(period);
}

// A game pauses while all its players' links are silent, or they would lose it unseen.
void HostedWorld::hold_if_silent() {
  auto playing =
      sessions_ | std::views::filter([](const auto& it) { return !it->player().is_watching(); });
  const bool is_silent = !playing.empty() && std::ranges::all_of(playing, [](const auto& it) {
    return it->player().is_silent();
  });
  if (std::exchange(held_, is_silent) || !held_) return;
  for (const auto& session : sessions_) {
    if (session->player().is_watching()) session->player().send_message(worker_.say("game.held"));
  }
}

void HostedWorld::run_tasks() {
  const auto take_turn = [this](Schedule& when) {
    if (when.due > age_ || closing_) return false;
    when.due = age_ + when.period;
    return true;
  };
  tasks_.for_each(take_turn, [this](const std::function<void()>& task) {
    guarded([&] { call_with_blame(task); });
  });
}

void HostedWorld::fail() {
  const std::string cause = log::current_failure();
  if (is_hub_ || is_serving_observer_) {
    const char* where = is_serving_observer_ ? "for an observer" : "in the hub";
    if (worker_.hub_failures.allows_line()) log::error("A plugin failed {}: {}", where, cause);
    return;
  }
  log::error("Closing {} of {} after an error: {}", map_->name(), map_->owner().name, cause);
  if (!std::exchange(closing_, true)) broadcast(worker_.say("game.failed"));
}

bool HostedWorld::has_listener(const EventType& type) const {
  const Registrations& all = *worker_.registrations;
  return listeners_.has(type) ||
         (all.heard_events.may_contain(type) && !listeners_of(type, all.listeners).empty());
}

void HostedWorld::dispatch(const EventType& type, void* event) {
  if (is_serving_observer_) return;
  const Registrations& all = *worker_.registrations;
  const auto shared =
      all.heard_events.may_contain(type) ? listeners_of(type, all.listeners) : SharedListeners{};
  // Each is guarded alone, since one that missed `PlayerLeft` would keep a dangling player.
  listeners_.for_each(type, shared,
                      [&](const auto& call) { guarded([&] { call_with_blame(call, event); }); });
}

Handle HostedWorld::every(Ticks period, std::function<void()> task) {
  const auto ticks = std::max<std::int64_t>(1, static_cast<std::int64_t>(period));
  return tasks_.add({age_ + ticks, ticks}, std::move(task));
}

Handle HostedWorld::after(Ticks delay, std::function<void()> task) {
  return tasks_.add_once({age_ + static_cast<std::int64_t>(delay), 0}, std::move(task));
}

}  // namespace rampart::server
