#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "plugins/api/world.hpp"

namespace rampart {

/// The higher, the better. Of a time, submit the negative.
struct Score {
  Uuid player;
  std::string player_name;
  std::int64_t value = 0;

  bool operator==(const Score&) const = default;
};

/// The best scores of one board, held in memory so that no tick waits for the database. The server
/// keeps it fresh; see `Host::leaderboard`. Any thread may use it.
class Leaderboard {
 public:
  static constexpr int places = 10;

  /// The best first, one for each player. Empty until the database has answered.
  std::vector<Score> top() const;
  /// Rises with each change, and takes no lock to read.
  unsigned revision() const { return revision_; }
  /// Calls `show` now, and in the world's next tick after each change. The handle must not outlive
  /// the leaderboard.
  Handle watch(World& world, std::function<void(const std::vector<Score>&)> show) const;

  void replace(std::vector<Score> top);

 private:
  mutable std::mutex mutex_;
  std::vector<Score> top_;
  std::atomic<unsigned> revision_ = 0;
};

}  // namespace rampart
