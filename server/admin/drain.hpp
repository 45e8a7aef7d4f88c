#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

#include "plugins/api/messages.hpp"
#include "server/base/loop.hpp"
#include "server/base/settings/settings.hpp"
#include "server/host/registry.hpp"
#include "server/world/player/mailbox.hpp"

namespace rampart::server {

class Directory;
class Storage;
class Travel;

/// Empties the server and then stops it. Whoever is in the hub or comes there is moved on, and at
/// the deadline the games are closed, as by a reload. For the control thread alone.
class Drain {
 public:
  struct Parts {
    const Settings& settings;
    const Messages& say;
    Loop& control;
    Directory& directory;
    Travel& travel;
    const Storage& storage;
    Registry& registry;
    std::shared_ptr<const Owner> owner;
    /// Stops the server.
    std::function<void()> stop;
    /// Hears when a drain begins, and when it is cancelled.
    std::function<void(bool)> announce;
  };

  explicit Drain(Parts parts) : parts_(std::move(parts)) {}

  /// Without `time`, a drain that has begun keeps its deadline, and a new one gets `drain-timeout`.
  /// Returns what to tell the operator.
  Text begin(std::optional<std::chrono::seconds> time = std::nullopt);
  /// Returns what to tell the operator.
  Text cancel();
  /// The server is stopping, so from now on no game starts, and no drain begins or is cancelled.
  void give_way_to_stop();

 private:
  std::chrono::seconds time_left() const;
  void check();
  bool waits_for_saves(Clock::time_point now);
  void remind();
  void tell_worlds();
  void close_games();
  void post_to_all(const Mailbox::Letter& letter) const;

  Parts parts_;
  /// It is empty unless the server drains.
  std::optional<Clock::time_point> deadline_;
  /// Once no game is to go on, the server stops at this time even if players are left.
  std::optional<Clock::time_point> last_moment_;
  /// It is set once only saves that the database has not taken keep the server running.
  std::optional<Clock::time_point> saves_awaited_until_;
  std::chrono::seconds last_told_{};
  unsigned changes_ = 0;
  bool is_stopping_ = false;
  Handle arrivals_;
  Timer next_check_{parts_.control};
};

}  // namespace rampart::server
