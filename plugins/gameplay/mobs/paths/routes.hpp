#pragma once

#include <deque>
#include <map>
#include <memory>
#include <variant>

#include "plugins/api/blocks.hpp"
#include "plugins/gameplay/mobs/paths/path_search.hpp"
#include "protocol/types/gameplay.hpp"

namespace rampart::gameplay {

/// The paths to one destination for one kind of walker. When the destination moves or blocks
/// change, it searches anew, and answers from the earlier search until the new one knows better.
class Route {
 public:
  struct Key {
    /// A creature, or a place that does not move.
    std::variant<EntityId, BlockPos> destination;
    Walker walker;
    int longest_detour = 0;
    const PathCosts* costs = nullptr;

    auto operator<=>(const Key&) const = default;
  };
  struct Advice {
    enum class Kind : std::uint8_t {
      step,
      /// The walker is in the destination's cell.
      arrived,
      /// No path leads any nearer.
      blocked,
      searching,
    };
    Kind kind;
    Foothold next{};
  };

  explicit Route(const Key& key) : key_(key) {}

  const Key& key() const { return key_; }
  /// Says where the destination is now.
  void lead_to(Vec3 destination) { destination_ = destination; }
  /// What is not known yet is searched for by the next `Routes::search`.
  Advice advise(BlockPos from);

 private:
  friend class Routes;

  void notice(const ChangedBlocks& change);
  void search(BlockView blocks, int& budget, int whole_budget);
  bool is_due_for_renewal(int whole_budget) const;
  void renew(const Terrain& terrain);

  Key key_;
  Vec3 destination_;
  std::optional<PathSearch> newest_, earlier_;
  /// These three describe the newest search.
  BlockPos searched_destination_;
  int age_ = 0;
  bool have_blocks_changed_ = false;
  /// Walkers have asked for the paths from these cells.
  std::vector<BlockPos> wanted_;
};

/// All the routes of a world. Walkers that have the same `Route::Key` share one.
class Routes {
 public:
  explicit Routes(WorldBlocks& blocks);

  /// The route lasts for as long as anyone holds it.
  std::shared_ptr<Route> find_or_add(const Route::Key& key);
  /// Looks at about `budget` cells at most, and returns how many that was. The routes take turns.
  int search(int budget);
  int count() const { return static_cast<int>(routes_.size()); }

 private:
  BlockReader blocks_;
  std::map<Route::Key, std::shared_ptr<Route>> routes_;
  /// The route that has waited longest is in front.
  std::deque<Route*> turns_;
  Handle watcher_;
};

}  // namespace rampart::gameplay
