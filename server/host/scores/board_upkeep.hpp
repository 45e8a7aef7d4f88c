#pragma once

#include <atomic>
#include <optional>

#include "server/base/loop.hpp"
#include "server/host/scores/boards.hpp"

namespace rampart::server {

class Access;
class Database;

/// Keeps the boards in step with the date and with the bans. It is for the control thread alone,
/// and the storage must have finished before it is destroyed.
class BoardUpkeep {
 public:
  BoardUpkeep(Loop& control, Storage& storage, Access& access, Boards& boards)
      : storage_(storage), access_(access), boards_(boards), timer_(control) {}

  /// Call it before the plugins start, so that no list ever shows a banned player.
  void start();
  /// Acts on what has changed. After `start` it runs every second, and after each change of access.
  void check();

 private:
  /// This is a UUID, or else a name in lower case.
  using Banned = std::pair<Uuid, std::string>;

  void check_every_second();
  void hide_banned(UtcTime now, bool afresh);
  void begin_day(UtcTime now);
  void post(std::string purpose, std::function<void(Database&)> work);

  Storage& storage_;
  Access& access_;
  Boards& boards_;
  std::optional<std::chrono::sys_days> day_;
  std::optional<std::size_t> bans_fingerprint_;
  /// The storage has been told to hide these, which are in the list's order.
  std::vector<Banned> hidden_;
  UtcTime next_expiry_ = UtcTime::max();
  /// The storage thread sets it when a job has failed.
  std::atomic<bool> must_repeat_ = false;
  Timer timer_;
};

}  // namespace rampart::server
