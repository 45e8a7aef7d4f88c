#pragma once

#include <limits>

#include "plugins/api/world.hpp"
#include "protocol/packets/play/input.hpp"
#include "server/net/connection.hpp"

namespace rampart::server {

/// An empty display that one client alone holds and looks through.
///
/// No real client has confirmed how one behaves meanwhile. Typewriter's `LockInteractionBoundEntry`
/// shows that it still sends its keys. Reports to Railway, Galosphere, Geyser and MinecraftForge
/// show that it sends no position, can click its own body, sends no swings as a spectator and draws
/// no hotbar. We also assume, without a source, that it draws its arm and hears from the camera.
class Camera {
 public:
  /// No world has enough entities to reach this id.
  static constexpr EntityId entity{std::numeric_limits<std::int32_t>::max()};

  Camera(Connection& connection, const Location& location);

  void move(const Location& location, Ticks glide, Ticks now);
  /// Ends each tick once the client has loaded. Its loading screen waits for the ground under the
  /// player to be drawn, which may never happen if it looks elsewhere.
  void show(Ticks now);
  /// Gives the client its own eyes back. A change of world does that by itself.
  void end();
  /// Returns whether `pong` answers a ping that was still open.
  bool accept(protocol::Pong pong);

  bool is_shown() const { return shown_; }
  const Location& location() const { return location_; }
  Ticks latency(Ticks now) const;

 private:
  Connection& connection_;
  Location location_;
  std::optional<int> glide_;
  Ticks moved_at_{};
  bool shown_ = false;
  /// The world's age at the last ping, and at the last that was answered. They wrap, as ids do.
  std::uint32_t pinged_ = 0, seen_ = 0;
};

}  // namespace rampart::server
