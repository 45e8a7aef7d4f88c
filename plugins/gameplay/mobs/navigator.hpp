#pragma once

#include "plugins/gameplay/mobs/paths/routes.hpp"
#include "plugins/gameplay/physics/body.hpp"

namespace rampart::gameplay {

/// How a mob's walk is going.
enum class Progress : std::uint8_t {
  /// It is on its way, or waits for its path to be found.
  under_way,
  arrived,
  /// No path leads any nearer. It goes on if the blocks or the destination change.
  blocked,
  /// The path leads through a block, which the game must break. See `PathCosts::breaking`.
  obstructed,
};

/// Leads one body along a route, from foothold to foothold.
class Navigator {
 public:
  struct Heading {
    Progress progress = Progress::under_way;
    /// Without one, the body should stand still.
    std::optional<Vec3> toward{};
    /// This is what obstructs it.
    BlockPos obstacle{};
  };

  explicit Navigator(Routes& routes) : routes_(routes) {}

  /// Call this in each tick of a walk. `revision` is that of the blocks.
  Heading lead(const Body& body, const Route::Key& key, Vec3 destination, BlockView blocks,
               std::uint64_t revision);
  /// Lets go of the route.
  void stop();

 private:
  bool is_off_course(const Body& body) const;
  Heading leave(Foothold here, const Body& body, Vec3 destination, const Terrain& terrain);

  Routes& routes_;
  std::shared_ptr<Route> route_;
  std::optional<Foothold> waypoint_;
  int ticks_on_step_ = 0;
  std::uint64_t revision_ = 0;
};

}  // namespace rampart::gameplay
