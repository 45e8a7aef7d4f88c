#pragma once

#include <memory>
#include <string>
#include <vector>

#include "plugins/api/messages.hpp"
#include "plugins/api/world.hpp"
#include "server/base/lease.hpp"
#include "server/base/log_quota.hpp"
#include "server/base/loop.hpp"
#include "server/base/settings/settings.hpp"
#include "server/world/blocks/hosted_blocks.hpp"
#include "server/world/boss_bars.hpp"
#include "server/world/callbacks.hpp"
#include "server/world/command_runner.hpp"
#include "server/world/entity/entity_table.hpp"
#include "server/world/listeners.hpp"
#include "server/world/map.hpp"
#include "server/world/player/destination.hpp"
#include "server/world/router.hpp"
#include "server/world/sky/hosted_border.hpp"
#include "server/world/sky/hosted_sky.hpp"

namespace rampart {
struct DrainChanged;
}  // namespace rampart

namespace rampart::server {
class HostedTabList;
class HostedWorld;
class Session;
class Teams;
class WorldPlayer;
}  // namespace rampart::server

struct rampart::WorldLink {
  /// The index of the worker that has the world.
  int worker;
  /// Null once the world has closed. For its worker alone.
  server::HostedWorld* world;
  /// The plugin whose world it is.
  std::shared_ptr<const server::Owner> owner;
};

namespace rampart::server {

/// What the worlds of one worker share.
struct WorkerState {
  int index;
  const Settings& settings;
  const Messages& say;
  Router& router;
  const CommandRunner& commands;
  /// The hub stays open after a plugin's error, so the same error may come in every tick.
  LogQuota& hub_failures;
  float tick_rate = 0;
  std::shared_ptr<const Registrations> registrations;
  unsigned worlds_opened = 0;
  Clock::time_point last_arrival;
  Codecs codecs;
  EntityTable::SharedBuffers entities;
};

/// A hub or a game's world. It owns its players' sessions, and lives while it has any.
class HostedWorld final : public World {
 public:
  /// A copy of the hub.
  HostedWorld(WorkerState& worker, std::shared_ptr<Map> map);
  virtual ~HostedWorld();

  /// Makes it a game's world instead. It is closing afterwards if the plugin threw.
  void start_game(const GameFactory& make_game, Lease load);
  bool is_closing() const { return closing_; }
  /// Whether its age and its tasks stand still, since the links of all who play are silent.
  bool is_held() const { return held_; }
  void admit(std::unique_ptr<Session> session, const std::function<void(Player&)>& on_arrival = {});
  /// Lets the session watch a player, who must be here. No plugin hears of an observer.
  void admit_observer(std::unique_ptr<Session> session, Uuid watched);
  ToWorld way_to_watch(const Player& subject) const;
  /// Lets go of all that `owner`, which is no longer active, has here.
  void retire(const Owner& owner);
  /// Handles the input, runs the tasks and queues what has changed. `finish_tick` must follow.
  void tick(Clock::time_point now);
  /// Writes once to each player, and lets go of those who leave.
  void finish_tick();

  WorkerState& worker() { return worker_; }
  const Map& map() const { return *map_; }
  const std::shared_ptr<Map>& shared_map() const { return map_; }
  /// Replaces the map's spawn in this world, until it is given none.
  void move_spawn(std::optional<Location> spawn) { spawn_ = spawn; }
  /// Lets `game_as` find a game that the game of this world owns.
  void list_game(Game* game) { games_.push_back(game); }
  const Terrain& terrain() const { return blocks_.terrain(); }
  /// Sends the time, the weather and the border to a client that has just been given a new level.
  void show_sky(Connection& newcomer) const;
  void show_tint(WorldPlayer& player) const;
  std::optional<Biome> shown_biome() const { return sky_ ? sky_->biome() : std::nullopt; }
  Viewers viewers() const { return {entities_.viewers()}; }
  const std::vector<std::unique_ptr<Session>>& sessions() const { return sessions_; }
  /// The players and the observers.
  std::span<WorldPlayer* const> present() const { return present_; }
  /// Names it in the log, such as `spleef #1.17` for the 17th world of worker 1.
  std::string label() const;
  /// Throws std::invalid_argument unless the player is in this world.
  WorldPlayer& member(Player& player) const;
  /// Whether a plugin's text stands in place of the server's in the player's tab list.
  bool sets_tab_text_of(const WorldPlayer& player) const;
  /// Sends the order that a plugin has given the player, if it has.
  void repeat_tab_order_of(WorldPlayer& player) const;
  /// Lets a player get off their vehicle, if they have one and no listener objects.
  void request_dismount(WorldPlayer& rider);
  /// Shows a line that `speaker` said to those who read chat and do not ignore them.
  void broadcast_chat(const Player& speaker, const Text& line);
  /// Each of its players brings the news, so only a higher `number` than before is raised.
  void announce(const DrainChanged& change, unsigned number);

  /// Runs what may call a plugin. If it throws, that is logged and a game's world ends.
  template <class Action>
  void guarded(const Action& action) {
    try {
      action();
    } catch (...) {
      fail();
    }
  }

  bool is_hub() const override { return is_hub_ && !is_serving_observer_; }
  bool is_draining() const override { return worker_.router.is_draining(); }
  std::shared_ptr<const WorldLink> link() const override { return is_hub_ ? nullptr : link_; }
  std::span<Player* const> players() const override { return players_; }
  Player* find_player(EntityId id) const override;
  Player* find_player(std::string_view name) const override;
  Player* find_player(Uuid id) const override;
  void show_player(Player& player, Player& viewer, bool shown) override;
  std::unique_ptr<ScoreboardTeam> add_team(TeamStyle style) override;
  TabList& tab_list() override;
  Ticks age() const override { return Ticks{age_}; }
  const Location& spawn_point() const override {
    return spawn_ ? *spawn_ : terrain().base().blueprint().spawn;
  }
  Entity spawn(const EntitySpec& spec) override;
  EntityTable& entities() override { return entities_; }
  Layer add_layer() override { return entities_.add_layer(); }
  void show_layer(Layer layer, Player& player, bool shown) override;
  void remove_layer(Layer layer) override { entities_.remove_layer(layer); }
  BlockState block_at(BlockPos position) const override { return terrain().at(position); }
  void set_block(BlockPos position, BlockState block) override { blocks_.set(position, block); }
  WorldBlocks& blocks() override { return blocks_; }
  WorldSky& sky() override;
  WorldBorder& border() override;
  void broadcast(const Text& message) override;
  using World::play_sound;
  void play_sound(const SoundEffect& sound, Vec3 position, const Player* except) override;
  void show_particles(const ParticleEffect& effect, Vec3 position) override;
  std::unique_ptr<BossBar> show_boss_bar(Text title, BossBarColor color) override;
  std::unique_ptr<BossBar> add_boss_bar(Text title, BossBarColor color) override;
  Handle every(Ticks period, std::function<void()> task) override;
  Handle after(Ticks delay, std::function<void()> task) override;
  void set_beat(Ticks period) override;
  detail::Poster poster() override;
  void close() override { closing_ = closing_ || !is_hub_; }

  /// A client seeds a generator with it to pick among the recordings of a sound.
  std::int64_t sound_seed() {
    return static_cast<std::int64_t>(++sounds_played_ * 0x9E3779B97F4A7C15);
  }

 private:
  struct Schedule {
    std::int64_t due;
    /// 0 for once.
    std::int64_t period;
  };

  struct OwnedGame {
    /// Null for the game of a game's world.
    std::shared_ptr<const GameFactory> furnisher;
    std::unique_ptr<Game> game;
  };

  std::span<Game* const> games() const override {
    return is_serving_observer_ ? std::span<Game* const>{} : games_;
  }
  Handle listen(Listener listener) override { return listeners_.add(std::move(listener)); }
  bool has_listener(const EventType& type) const override;
  void dispatch(const EventType& type, void* event) override;
  void add_game(const GameFactory& make_game, std::shared_ptr<const GameFactory> furnisher);
  void follow_registrations();
  void refurnish();
  void hold_if_silent();
  void run_saved_ticks();
  void run_tasks();
  void flush_entities();
  void follow_players();
  void introduce(WorldPlayer& newcomer);
  /// While `action` runs the world raises no event, and is neither a hub nor any plugin's game. So
  /// nothing that an observer does reaches a game, and no failure of theirs ends one.
  void serve_observer(const std::function<void()>& action);
  std::vector<WorldPlayer*> observers_of(const Player& subject) const;
  void dismiss_observers_of(WorldPlayer& leaver);
  void release_leavers();
  void release(Session& session);
  void fail();

  WorkerState& worker_;
  std::shared_ptr<Map> map_;
  Lease load_;
  HostedBlocks blocks_;
  /// While ticks are saved up, the age is that of the first of them.
  std::int64_t age_ = 0;
  int saved_ticks_ = 0, beat_ = 1;
  std::uint64_t sounds_played_ = 0;
  unsigned number_ = ++worker_.worlds_opened, drain_changes_heard_ = 0;
  bool is_hub_ = true, closing_ = false, held_ = false, is_serving_observer_ = false;
  std::shared_ptr<WorldLink> link_;
  /// Those that its games know of.
  std::shared_ptr<const Registrations> followed_;

  std::vector<Player*> players_;
  std::vector<WorldPlayer*> present_;
  EntityTable entities_{worker_.entities};
  BossBars boss_bars_;
  /// These four are null until a plugin uses them.
  std::unique_ptr<HostedSky> sky_;
  std::unique_ptr<HostedBorder> border_;
  std::unique_ptr<Teams> teams_;
  std::unique_ptr<HostedTabList> tab_list_;
  Listeners listeners_;
  Callbacks<Schedule, std::function<void()>> tasks_;
  std::vector<std::unique_ptr<Session>> sessions_;
  std::vector<Game*> games_;
  std::optional<Location> spawn_;
  /// Last, so that their handles go before what those point to.
  std::vector<OwnedGame> owned_games_;
};

}  // namespace rampart::server
