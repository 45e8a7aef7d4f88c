#pragma once

#include <memory>
#include <string>
#include <vector>

#include "plugins/api/world.hpp"
#include "server/entity/entity_table.hpp"
#include "server/runtime/lease.hpp"
#include "server/runtime/loop.hpp"
#include "server/services.hpp"
#include "server/world/boss_bars.hpp"
#include "server/world/callbacks.hpp"
#include "server/world/map.hpp"
#include "server/world/terrain.hpp"

namespace rampart::server {

class Session;

/// What the worlds of one worker share.
struct WorkerState {
  const Services& services;
  float tick_rate = 0;
  std::shared_ptr<const Registrations> registrations;
  Codecs codecs;
};

/// A hub or a game's world. It owns its players' sessions, and lives while it has any.
class HostedWorld final : public World {
 public:
  HostedWorld(WorkerState& worker, std::shared_ptr<Map> map, Lease load = {});
  virtual ~HostedWorld();

  /// Returns false if the plugin threw.
  bool start_game(const GameFactory& make_game);
  void admit(std::unique_ptr<Session> session);
  /// Input, then tasks, then one write to each player.
  void tick(Clock::time_point now);
  /// Hands on the players who are going elsewhere.
  void release_leavers();

  WorkerState& worker() { return worker_; }
  const Map& map() const { return *map_; }
  const Terrain& terrain() const { return terrain_; }
  EntityTable& entities() { return entities_; }
  Viewers viewers() const { return {viewers_}; }
  const std::vector<std::unique_ptr<Session>>& sessions() const { return sessions_; }

  /// Runs what may call a plugin. If it throws, that is logged and a game's world ends.
  template <class Action>
  void guarded(const Action& action) {
    try {
      action();
    } catch (...) {
      fail();
    }
  }

  Game* game() override { return game_.get(); }
  std::span<Player* const> players() const override { return players_; }
  Ticks age() const override { return Ticks{age_}; }
  Entity spawn(const EntitySpec& spec) override;
  BlockState block_at(BlockPos position) const override { return terrain_.at(position); }
  void set_block(BlockPos position, BlockState block) override;
  void broadcast(const Text& message) override;
  void play_sound(const SoundEffect& sound, Vec3 position) override;
  void show_particles(const ParticleEffect& effect, Vec3 position) override;
  std::unique_ptr<BossBar> show_boss_bar(Text title, BossBarColor color) override;
  Handle every(Ticks period, std::function<void()> task) override;
  Handle after(Ticks delay, std::function<void()> task) override;
  void close() override { closing_ = is_game_; }

  /// A client seeds a generator with it to pick among the recordings of a sound.
  std::int64_t sound_seed() {
    return static_cast<std::int64_t>(++sounds_played_ * 0x9E3779B97F4A7C15);
  }

 private:
  struct Scheduled {
    std::function<void()> task;
    std::int64_t due;
    /// 0 for once.
    std::int64_t period;
  };

  Handle listen(Listener listener) override { return listeners_.add(std::move(listener)); }
  void dispatch(std::type_index type, void* event) override;
  void run_tasks();
  void release(Session& leaver);
  void fail();
  void require_game() const;

  WorkerState& worker_;
  std::shared_ptr<Map> map_;
  Lease load_;
  Terrain terrain_;
  std::int64_t age_ = 0;
  std::uint64_t sounds_played_ = 0;
  bool is_game_ = false, closing_ = false;

  /// Ordered by `encoding_key`.
  std::vector<Connection*> viewers_;
  std::vector<Player*> players_;
  EntityTable entities_;
  BossBars boss_bars_{viewers_};
  Callbacks<Listener> listeners_;
  Callbacks<Scheduled> tasks_;
  std::vector<std::unique_ptr<Session>> sessions_;
  /// Last, so that its handles go before what they point to.
  std::unique_ptr<Game> game_;
};

}  // namespace rampart::server
