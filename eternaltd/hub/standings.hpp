#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "eternaltd/match/catalog.hpp"

namespace etd {

/// Each level's best scores as the database last told them, so that no menu waits for it. Any
/// thread may use it.
class Standings {
 public:
  /// By level, the best first. A level file's own record is among them.
  using Table = std::map<std::string, std::vector<content::HighScore>>;

  /// After a change, `on_change` runs for each watcher, on their worker.
  Standings(const Catalog& catalog, std::function<void(rampart::Player&)> on_change);

  /// Has every level. It is another object after each change.
  std::shared_ptr<const Table> table() const;
  /// Asks the database again.
  void refresh(const Venue& venue);

  void watch(const rampart::Player& player);
  void unwatch(const rampart::Player& player);

 private:
  void update(const Venue& venue, const std::vector<rampart::Score>& scores);

  std::function<void(rampart::Player&)> on_change_;
  mutable std::mutex mutex_;
  std::shared_ptr<const Table> table_;
  std::set<std::string> watchers_;
};

}  // namespace etd
