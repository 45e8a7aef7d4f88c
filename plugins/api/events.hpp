#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "plugins/api/hand_events.hpp"
#include "plugins/api/life_events.hpp"
#include "plugins/api/movement_events.hpp"
#include "plugins/api/world.hpp"
#include "protocol/types/gameplay.hpp"

// The server's own events. Each is raised on the worker of the player's world.
namespace rampart {

class Player;

/// Somebody has proved who they are and passed the server's own lists, and is in no world yet. Only
/// `Host::on` hears it, on the plugin's executor. A listener that throws refuses the login.
struct PlayerLogin {
  const Profile& profile;
  std::string_view ip;
  /// See `Player::server_address`.
  std::string_view server_address;
  /// What they read if it is cancelled.
  Text reason;
  bool cancelled = false;

  void refuse(Text why) {
    reason = std::move(why);
    cancelled = true;
  }
};

/// The player has logged in and stands in the hub.
struct PlayerJoined {
  Player& player;
};

/// The player has arrived in a world, from the login or from another world.
struct PlayerEntered {
  Player& player;
};

/// The loading screen of this world has closed, or has had 30 seconds to. Until then the player
/// sees nothing and can press no key. It comes once in each world, and is the time to start a
/// game's clock.
struct PlayerReady {
  Player& player;
};

/// The player is leaving a world. Drop every pointer to them now.
struct PlayerLeft {
  Player& player;
  bool disconnected = false;
};

/// One press of the use key, however many packets the client made of it. The player's rotation is
/// that of the click, and whatever the client predicted is undone. Unless it is cancelled, a held
/// written book opens.
struct RightClick {
  Player& player;
  /// Within the player's reach, though perhaps behind a wall.
  std::optional<BlockPos> block;
  /// As the client claims: it may be far away, or gone.
  std::optional<EntityId> entity;
  bool cancelled = false;
  /// When the click was made, in the client's ticks since it came to this world. Clicks that a
  /// stalled link delivers together keep their spacing here. It gains on real time only by such
  /// stalls.
  Ticks made_at{};
  /// The side of `block`, and where on it, counted from its lowest corner.
  Face face = Face::up;
  Vec3f point;
  /// The first hand that the client tried.
  Hand hand = Hand::main;
};

/// The player has hit an entity, or begun to dig a block, which adventure mode does not report. The
/// entity is the one that the client names, so it may be far away or gone.
struct LeftClick {
  Player& player;
  std::optional<BlockPos> block;
  std::optional<EntityId> entity;
  /// The side of `block`.
  Face face = Face::up;
};

/// The attack key, aimed at anything or nothing. It follows the `LeftClick`, if there is one, and
/// repeats while the player digs.
struct ArmSwung {
  Player& player;
};

/// Raised for each change, even for several in one tick. None comes before `PlayerReady`.
struct KeysChanged {
  Player& player;
  Keys keys, before;

  /// Whether `key` has just gone down: `change.pressed(&Keys::jump)`.
  bool pressed(bool Keys::* key) const { return keys.*key && !(before.*key); }
};

/// The player has typed a line, which a listener may change. It has been logged already. A muted
/// player raises none.
struct PlayerChat {
  Player& player;
  std::string message;
  bool cancelled = false;
  /// If a listener sets this, it is shown in place of the server's line. The log keeps `message`.
  Text line;
};

/// The player has sent a command, which need not exist.
struct CommandRequest {
  Player& player;
  /// Without the slash. A listener may change it.
  std::string line;
  bool cancelled = false;
};

/// The client has answered about a resource pack.
struct PackStatusChanged {
  Player& player;
  Uuid pack;
  PackStatus status;
};

/// The player's client has sent this, or the proxy on the way. Only on `bungeecord_channel` is it
/// sure to be the proxy's. What a client sends before it is in a world is dropped.
struct PluginMessage {
  Player& player;
  std::string_view channel, data;
};

/// The answer to `Player::request_cookie`. A client can make up any value, so sign what matters. A
/// cookie that nobody asked for is dropped.
struct CookieReceived {
  Player& player;
  std::string_view key;
  /// Empty if the client has no such cookie.
  std::optional<std::string_view> value;
};

/// A drain has begun, has a new deadline or has been cancelled. At the deadline every player is
/// disconnected, as at any stop. A world that opens later must ask `World::is_draining`.
struct DrainChanged {
  bool draining = false;
  std::chrono::seconds time_left{};
};

/// A plugin has started or stopped, or changed what it offers. Ask `Host::service` again.
struct PluginsChanged {};

}  // namespace rampart
