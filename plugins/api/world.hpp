#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "plugins/api/blocks.hpp"
#include "plugins/api/border.hpp"
#include "plugins/api/boss_bar.hpp"
#include "plugins/api/entity.hpp"
#include "plugins/api/handle.hpp"
#include "plugins/api/listener.hpp"
#include "plugins/api/rules/ticks.hpp"
#include "plugins/api/scoreboard_team.hpp"
#include "plugins/api/sky.hpp"
#include "plugins/api/tab_list.hpp"
#include "plugins/api/world_entities.hpp"

namespace rampart {

class Player;
/// Names a game's world to other threads, and outlasts it. See `Player::join` and `Host::post`.
struct WorldLink;

namespace detail {
/// Has a task run in one world, or with one player, from any thread. A world passes null.
using Poster = std::function<void(std::function<void(Player*)>)>;
}  // namespace detail

/// A plugin's state for one world. It is made, called and destroyed on that world's worker, so it
/// needs no locks. It goes when its last player has left, and before its plugin does.
class Game {
 public:
  virtual ~Game() = default;
};

/// A shared template, the blocks changed since, entities and players. Use it only on its worker:
/// from its game, its tasks and listeners, and the commands of its players. An exception from any
/// of those ends the world and sends its players home.
class World {
 public:
  virtual bool is_hub() const = 0;
  /// The world's game, or in the hub what a plugin furnished it with, if that is a `G`.
  template <class G>
  G* game_as() {
    for (Game* game : games()) {
      if (auto* found = dynamic_cast<G*>(game)) return found;
    }
    return nullptr;
  }
  /// Whether the server is waiting for its games to end, in order to stop. A game that goes from
  /// round to round should then begin no other. At the drain's deadline the world is closed, so
  /// save at `PlayerLeft`.
  virtual bool is_draining() const = 0;
  /// How players of other worlds can come here. Null in the hub.
  virtual std::shared_ptr<const WorldLink> link() const = 0;

  virtual std::span<Player* const> players() const = 0;
  /// These return null unless the player is in this world. A name may be in any letter case.
  virtual Player* find_player(EntityId id) const = 0;
  virtual Player* find_player(std::string_view name) const = 0;
  virtual Player* find_player(Uuid id) const = 0;
  /// Hides a player's body and tab list entry from `viewer`, or shows them again. It lasts until
  /// one of the two leaves. Spectators' bodies are always hidden from those who do not spectate. A
  /// hidden player's chat is still shown.
  virtual void show_player(Player& player, Player& viewer, bool shown) = 0;
  /// Makes a team without members.
  virtual std::unique_ptr<ScoreboardTeam> add_team(TeamStyle style) = 0;
  virtual TabList& tab_list() = 0;

  /// The ticks since the world opened.
  virtual Ticks age() const = 0;
  virtual const Location& spawn_point() const = 0;

  /// A game may spawn any number at once, since the server spreads their packets over ticks.
  virtual Entity spawn(const EntitySpec& spec) = 0;
  /// Has the calls that take players and other entities alike.
  virtual WorldEntities& entities() = 0;
  /// One that nobody sees yet. A world holds 65,535 at once.
  virtual Layer add_layer() = 0;
  /// Until it is changed again or the player leaves.
  virtual void show_layer(Layer layer, Player& player, bool shown) = 0;
  /// Hides it from all, for good. A later `add_layer` may return it again once its entities are
  /// gone.
  virtual void remove_layer(Layer layer) = 0;
  virtual BlockState block_at(BlockPos position) const = 0;
  /// Changes this world alone, never its template.
  virtual void set_block(BlockPos position, BlockState block) = 0;
  /// Bulk edits, quick reads, light, and what has changed.
  virtual WorldBlocks& blocks() = 0;
  /// The time and the weather.
  virtual WorldSky& sky() = 0;
  virtual WorldBorder& border() = 0;

  virtual void broadcast(const Text& message) = 0;
  /// `except` may be a player whose client makes the sound by itself.
  virtual void play_sound(const SoundEffect& sound, Vec3 position, const Player* except) = 0;
  void play_sound(const SoundEffect& sound, Vec3 position) { play_sound(sound, position, nullptr); }
  virtual void show_particles(const ParticleEffect& effect, Vec3 position) = 0;
  /// Makes a bar that everyone in the world sees, also those who come later.
  virtual std::unique_ptr<BossBar> show_boss_bar(Text title, BossBarColor color) = 0;
  /// Makes a bar that nobody sees until `BossBar::show_to`.
  virtual std::unique_ptr<BossBar> add_boss_bar(Text title, BossBarColor color) = 0;

  /// Tasks run after the players' input of their tick, in the order in which they were made.
  virtual Handle every(Ticks period, std::function<void()> task) = 0;
  /// What `task` has captured is destroyed once it has run.
  virtual Handle after(Ticks delay, std::function<void()> task) = 0;
  /// Lets the world save its ticks up, and run them in a row when its age reaches a multiple of
  /// `period`. Tasks still run once for each tick, but players get one write for each beat, which
  /// costs far less. Input is handled as it comes, and a click, a key or a command runs the saved
  /// ticks at once, so its answer never waits. Use it while all else that the game shows is
  /// decoration. Throws std::invalid_argument unless `period` is from 1, the default, to 5.
  virtual void set_beat(Ticks period) = 0;

  /// Listens in this world: `world.on([](RightClick& click) { ... })`.
  template <class Handler>
  Handle on(Handler handler) {
    return on({}, std::move(handler));
  }
  /// `world.on({.priority = ListenerPriority::last, .skip_cancelled = true}, handler)`.
  template <class Handler>
  Handle on(ListenerOptions options, Handler handler) {
    return listen(detail::listener_for(std::move(handler), options));
  }
  /// Returns whether anyone listens to `Event` here, so that a costly one need not be made.
  template <class Event>
  bool is_heard() const {
    return has_listener(EventType::of<Event>());
  }
  /// Shows `event` to this world's listeners and to every plugin's, and returns it as they left it:
  /// `if (world.emit(TowerPlace{...}).cancelled) return;`. If a listener throws, the later ones
  /// still hear the event.
  template <class Event>
  Event emit(Event event) {
    dispatch(EventType::of<Event>(), &event);
    return event;
  }

  /// Sends everyone home at the end of this tick, and so ends the game. Not for the hub.
  virtual void close() = 0;
  /// This is how an `Answer` finds the world.
  virtual detail::Poster poster() = 0;

 protected:
  ~World() = default;

 private:
  virtual std::span<Game* const> games() const = 0;
  virtual Handle listen(Listener listener) = 0;
  virtual bool has_listener(const EventType& type) const = 0;
  virtual void dispatch(const EventType& type, void* event) = 0;
};

/// Blocks that are lit and encoded once, for all the worlds made from them. See `Host::add_map`.
class Map;

using GameFactory = std::function<std::unique_ptr<Game>(World&)>;

}  // namespace rampart
