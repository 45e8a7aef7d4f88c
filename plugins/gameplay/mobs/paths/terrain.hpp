#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "plugins/gameplay/physics/block_view.hpp"

namespace rampart::gameplay {

/// What decides where a body can walk. The defaults are a zombie's.
struct Walker {
  float width = 0.6F, height = 1.95F;
  /// It gets up a ledge of this height, and down one of that.
  float highest_climb = 1.25F, deepest_drop = 3;
  /// It crosses water, though it would rather go some way round.
  bool swims = true;

  auto operator<=>(const Walker&) const = default;
};

/// What a game adds to the cost of paths, in blocks of walking. Either function may be empty.
struct PathCosts {
  /// Returns what it costs to enter a cell, such as one near a trap. It must not be negative.
  std::function<float(BlockPos)> toll;
  /// Returns what it costs to break a block, or nothing if it cannot be broken. With this, paths
  /// lead through walls, and down into the ground, but never under a wall and up again.
  std::function<std::optional<float>(BlockPos)> breaking;
};

/// A place where a walker can stand or float. Each block has at most one.
struct Foothold {
  BlockPos cell;
  Vec3 feet;
  bool is_in_water = false;
  /// The walker stands in nothing but air or grass, on full blocks. Most footholds are like that,
  /// and need no shapes to be compared.
  bool is_plain = false;
  /// The walker fits only once blocks have been broken.
  bool is_walled_up = false;
};

/// A move between neighbouring footholds. Its cost is at least its length along the ground.
struct Step {
  Foothold from;
  float cost = 0;
};

/// The blocks as one kind of walker finds them. Keep it no longer than `blocks`.
class Terrain {
 public:
  Terrain(BlockView blocks, const Walker& walker, const PathCosts* costs = nullptr);

  /// Returns nothing if the walker would not fit there, would fall, or would be hurt.
  std::optional<Foothold> foothold_at(BlockPos cell) const;
  /// Returns the foothold that a body at `feet` is on, or is at most `depth` blocks above.
  std::optional<Foothold> foothold_under(Vec3 feet, int depth) const;
  /// Replaces `steps` with those that lead to `to`.
  void find_steps_to(const Foothold& to, std::vector<Step>& steps) const;
  /// Returns a block that must be broken for the step between two neighbouring places, if the
  /// walker breaks blocks.
  std::optional<BlockPos> obstacle_between(Vec3 from, Vec3 to) const;

 private:
  Box box_at(Vec3 feet) const;
  bool is_plain_column(BlockPos cell) const;
  std::optional<Foothold> plain_foothold_at(BlockPos cell) const;
  std::optional<Foothold> foothold_by_shapes(BlockPos cell, bool is_in_water) const;
  std::optional<double> floor_in(BlockPos cell, Vec3 middle) const;
  bool is_harmful(const Box& box) const;
  bool can_step(const Foothold& from, const Foothold& to) const;
  bool breaks_blocks() const { return costs_ != nullptr && costs_->breaking; }
  template <class Visit>
  void for_each_obstacle(Vec3 from, Vec3 to, Visit visit) const;
  std::optional<Foothold> walled_up_foothold_at(BlockPos cell) const;
  std::optional<float> cost_of_breaking(const Foothold& from, const Foothold& to) const;
  void add_walks_to(const Foothold& to, std::vector<Step>& steps) const;
  void add_breaches_to(const Foothold& to, std::vector<Step>& steps) const;

  BlockView blocks_;
  Walker walker_;
  const PathCosts* costs_;
  /// It stands on so many blocks along x and along z.
  int columns_;
  /// A walker that is two blocks wide stands on the corner of a cell, and not on its middle.
  double offset_;
};

}  // namespace rampart::gameplay
