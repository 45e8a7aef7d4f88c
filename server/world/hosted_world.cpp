#include "server/world/hosted_world.hpp"

#include <algorithm>
#include <stdexcept>

#include "plugins/api/events.hpp"
#include "protocol/packets/play/display.hpp"
#include "protocol/packets/play/player.hpp"
#include "protocol/packets/play/world.hpp"
#include "server/player/session.hpp"
#include "server/runtime/log.hpp"
#include "server/world/travel.hpp"

namespace rampart::server {
namespace {

void list_each_other(Session& newcomer, const HostedWorld& world) {
  std::vector<protocol::PlayerInfo::Entry> present;
  for (const auto& session : world.sessions()) present.push_back(session->tab_entry());
  if (!present.empty()) newcomer.connection().send(protocol::PlayerInfo{.entries = present});
  const auto entry = newcomer.tab_entry();
  world.viewers().send(protocol::PlayerInfo{.entries = {&entry, 1}});
}

// A client keeps its own entry, which holds its skin and game mode.
void unlist_each_other(Session& leaver, const HostedWorld& world) {
  std::vector<Uuid> staying;
  for (const Player* player : world.players()) staying.push_back(player->profile().id);
  if (!staying.empty()) leaver.connection().send(protocol::RemovePlayerInfo{staying});
  world.viewers().send(protocol::RemovePlayerInfo{{&leaver.profile().id, 1}});
}

}  // namespace

HostedWorld::HostedWorld(WorkerState& worker, std::shared_ptr<Map> map, Lease load)
    : worker_(worker),
      map_(std::move(map)),
      load_(std::move(load)),
      terrain_(map_->world_template()) {}

HostedWorld::~HostedWorld() = default;

bool HostedWorld::start_game(const GameFactory& make_game) {
  is_game_ = true;
  guarded([&] { game_ = make_game(*this); });
  return !closing_;
}

void HostedWorld::admit(std::unique_ptr<Session> session) {
  Session& newcomer = *session;
  Connection& connection = newcomer.connection();
  guarded([&] { entities_.flush(viewers_, age_); });
  const bool just_joined = newcomer.enter(*this);
  list_each_other(newcomer, *this);
  guarded([&] { entities_.introduce_all(connection); });
  boss_bars_.show_all(connection);

  sessions_.push_back(std::move(session));
  players_.push_back(&newcomer);
  viewers_.push_back(&connection);
  std::ranges::sort(viewers_, {}, [](const Connection* viewer) { return encoding_key(*viewer); });

  if (just_joined) {
    broadcast(worker_.services.say("chat.joined", {{"player", newcomer.name()}}));
    guarded([&] { emit(PlayerJoined{newcomer}); });
  }
  guarded([&] { emit(PlayerEntered{newcomer}); });
  newcomer.flush(Clock::now());
}

void HostedWorld::tick(Clock::time_point now) {
  ++age_;
  for (const auto& session : sessions_) guarded([&] { session->receive(now); });
  if (!closing_) run_tasks();
  guarded([&] { entities_.flush(viewers_, age_); });
  for (const auto& session : sessions_) session->flush(now);
  release_leavers();
}

void HostedWorld::run_tasks() {
  tasks_.prune();
  listeners_.prune();
  tasks_.for_each([this](Scheduled& scheduled) {
    if (scheduled.due > age_ || closing_) return;
    scheduled.due = scheduled.period == 0 ? INT64_MAX : age_ + scheduled.period;
    guarded(scheduled.task);
  });
}

void HostedWorld::release_leavers() {
  // One by one, since a listener may send further players away.
  const auto is_leaving = [this](const auto& session) {
    if (closing_) session->send_home();
    return session->is_leaving();
  };
  for (auto found = std::ranges::find_if(sessions_, is_leaving); found != sessions_.end();
       found = std::ranges::find_if(sessions_, is_leaving)) {
    release(**found);
    auto leaver = std::move(*found);
    sessions_.erase(found);
    worker_.services.travel.forward(std::move(leaver));
  }
}

void HostedWorld::release(Session& leaver) {
  guarded([&] { emit(PlayerLeft{leaver, leaver.is_disconnecting()}); });
  std::erase(players_, &leaver);
  std::erase(viewers_, &leaver.connection());
  boss_bars_.hide_all(leaver.connection());
  unlist_each_other(leaver, *this);
  leaver.leave();
  if (leaver.is_disconnecting()) {
    broadcast(worker_.services.say("chat.left", {{"player", leaver.name()}}));
  }
}

void HostedWorld::fail() {
  const std::string cause = log::current_failure();
  if (!is_game_) {
    log::error("A plugin failed in the hub: {}", cause);
    return;
  }
  log::error("Closing {} of {} after an error: {}", map_->name(), map_->owner().name, cause);
  if (!std::exchange(closing_, true)) broadcast(worker_.services.say("game.failed"));
}

void HostedWorld::dispatch(std::type_index type, void* event) {
  const auto offer = [&](const Listener& listener) {
    if (listener.event == type) listener.call(event);
  };
  listeners_.for_each(offer);
  for (const auto& listener : worker_.registrations->listeners) offer(*listener);
}

void HostedWorld::require_game() const {
  if (!is_game_) throw std::logic_error("the hub has no game to own an entity or a boss bar");
}

Entity HostedWorld::spawn(const EntitySpec& spec) {
  require_game();
  if (spec.type == EntityType::player) {
    throw std::invalid_argument("clients show only real players; spawn a mannequin");
  }
  return entities_.spawn(spec);
}

void HostedWorld::set_block(BlockPos position, BlockState block) {
  if (!terrain_.set(position, block)) return;
  for (const auto& session : sessions_) session->resend_block(position);
}

void HostedWorld::broadcast(const Text& message) {
  viewers().send(protocol::SystemChat{message});
}

void HostedWorld::play_sound(const SoundEffect& sound, Vec3 position) {
  viewers().send(protocol::PlaySound{sound, position, sound_seed()});
}

void HostedWorld::show_particles(const ParticleEffect& effect, Vec3 position) {
  viewers().send(protocol::ShowParticles{effect, position});
}

std::unique_ptr<BossBar> HostedWorld::show_boss_bar(Text title, BossBarColor color) {
  require_game();
  return boss_bars_.show(std::move(title), color);
}

Handle HostedWorld::every(Ticks period, std::function<void()> task) {
  const auto ticks = std::max<std::int64_t>(1, static_cast<std::int64_t>(period));
  return tasks_.add({std::move(task), age_ + ticks, ticks});
}

Handle HostedWorld::after(Ticks delay, std::function<void()> task) {
  return tasks_.add({std::move(task), age_ + static_cast<std::int64_t>(delay), 0});
}

}  // namespace rampart::server
