#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>

#include "plugins/api/handle.hpp"
#include "plugins/api/messages.hpp"
#include "protocol/types/gameplay.hpp"
#include "server/base/loop.hpp"
#include "server/world/player/presence.hpp"

namespace rampart::server {

/// Who is online, each at most once. For the control thread alone.
class Directory {
 public:
  struct Claim {
    Uuid id;
    std::string name, ip;
    std::function<void(Presence)> granted;
    /// Ends the login, if that is still going on.
    std::function<void(const Text&)> refuse;
  };
  struct Entry {
    Claim claim;
    std::shared_ptr<Mailbox> mailbox;
    std::optional<Claim> successor;
    /// Whether their client lets the server list show their name.
    bool allows_listing = false;
  };
  /// A player who is on another server of the network.
  struct Distant {
    Profile player;
    std::string server;
  };
  using Locator = std::function<std::optional<Distant>(std::string_view name)>;

  Directory(Loop& control, const Messages& say) : control_(control), say_(say) {}

  /// Disconnects whoever is that player now, and grants the claim once their data is saved.
  void claim(Claim claim);
  void kick(Uuid player, const Text& reason);
  void allow_listing(Uuid player, bool allowed);
  /// Disconnects everyone, then runs `then`.
  void empty(const Text& reason, Task then);
  /// `listener` hears of each player who has gone, in whichever way.
  void on_release(std::function<void(Uuid)> listener) {
    on_release_.push_back(std::move(listener));
  }
  void set_locator(Locator locate) { locate_ = std::move(locate); }
  /// These do nothing if the player is not online, or too much waits for them already.
  void deliver(Uuid player, Mailbox::Letter letter) const;
  void tell(Uuid player, Text message) const;

  const std::map<Uuid, Entry>& entries() const { return entries_; }
  /// In any letter case, but an exact match first: offline, `Ann` and `ann` are two players.
  /// It takes a UUID too.
  const Entry* find(std::string_view name) const;
  /// The same, on any server of the network.
  std::optional<Profile> find_anywhere(std::string_view name) const;
  /// Returns everyone's UUID for `@a`, and else `name` alone.
  std::vector<std::string> expand(const std::string& name) const;

  /// They may be on any server, or on none.
  void set_vanished(std::set<Uuid> players);
  bool is_vanished(Uuid player) const { return vanished_.contains(player); }
  /// Only the console, whose UUID is nil, and those who have vanished too can find such a player.
  bool hides(Uuid player, Uuid seeker) const {
    return is_vanished(player) && seeker != Uuid{} && !is_vanished(seeker);
  }

  /// From any thread.
  std::size_t count() const { return count_; }
  /// The same, without those who have vanished.
  std::size_t shown_count() const { return shown_count_; }
  /// From any thread: delivers `letter` to the player called `name`, or tells `otherwise`. One who
  /// is hidden from `seeker` counts as not online.
  void post(std::string name, Mailbox::Letter letter, std::function<void(Text)> otherwise,
            Uuid seeker = {});
  /// The same, but it takes `@a`.
  void post_to_each(std::string name, Mailbox::Letter letter, std::function<void(Text)> otherwise);

 private:
  void release(Uuid id);
  void recount();

  Loop& control_;
  const Messages& say_;
  std::map<Uuid, Entry> entries_;
  std::atomic<std::size_t> count_ = 0, shown_count_ = 0;
  std::set<Uuid> vanished_;
  Task when_empty_;
  Locator locate_ = [](std::string_view /*name*/) { return std::nullopt; };
  std::vector<std::function<void(Uuid)>> on_release_;
};

}  // namespace rampart::server
