#include "tests/unit/land/support/routes.hpp"

#include <algorithm>
#include <optional>
#include <queue>
#include <unordered_map>

#include "protocol/types/face.hpp"

namespace rampart::test {
namespace {

/// An obstacle is neither walked through nor stood on.
enum class Footing : std::uint8_t { unknown, open, water, floor, half_floor, obstacle };

Footing classify(BlockState block) {
  const std::string_view name = name_of(block.block());
  if (block.block() == Block::water) return Footing::water;
  if (name.ends_with("_slab")) {
    return block.get("type") == "bottom" ? Footing::half_floor : Footing::floor;
  }
  if (block.light_opacity() == 15 || name.ends_with("_stairs") || name.ends_with("glass")) {
    return Footing::floor;
  }
  // These do not count as blocking motion, but stop, slow or hurt a walker.
  for (const std::string_view part :
       {"pot", "_rod", "chain", "lantern", "lily_pad", "cobweb", "berry", "amethyst", "campfire"}) {
    if (name.find(part) != std::string_view::npos) return Footing::obstacle;
  }
  return block.blocks_motion() ? Footing::obstacle : Footing::open;
}

class Walker {
 public:
  explicit Walker(DrawnLand& land) : land_(land) {}

  /// Returns the height of the soles in half blocks, if one can stand there.
  std::optional<int> soles_at(BlockPos feet) {
    const Footing below = at(feet, -1), own = at(feet, 0);
    if (below != Footing::floor && below != Footing::half_floor) return std::nullopt;
    if ((own != Footing::open && own != Footing::water) || at(feet, 1) != Footing::open) {
      return std::nullopt;
    }
    return 2 * feet.y - (below == Footing::half_floor ? 1 : 0);
  }

  bool can_step(BlockPos from, BlockPos to) {
    const auto soles = soles_at(to);
    if (!soles || std::abs(*soles - soles_at(from).value_or(2 * from.y)) > 2) return false;
    return from.y == to.y || at(from.y < to.y ? from : to, 2) == Footing::open;
  }

 private:
  Footing at(BlockPos position, int up) {
    const BlockState block = land_.at(position + BlockPos{0, up, 0});
    Footing& footing = footings_[block.index()];
    if (footing == Footing::unknown) footing = classify(block);
    return footing;
  }

  DrawnLand& land_;
  std::vector<Footing> footings_ = std::vector<Footing>(1 << 16);
};

struct BlockHash {
  std::size_t operator()(BlockPos at) const { return (at.x * 4099 + at.z) * 131 + at.y; }
};

double distance_between(BlockPos a, BlockPos b) {
  return Vec3{1.0 * (a.x - b.x), 1.0 * (a.y - b.y), 1.0 * (a.z - b.z)}.length();
}

bool is_allowed(const refuge::Land& land, BlockPos at, BlockPos from, BlockPos to,
                RouteRules rules) {
  constexpr double approach = 60, widest_detour = 500;
  if (std::max(std::abs(at.x), std::abs(at.z)) >= refuge::land_radius) return false;
  const double back = distance_between(at, from), on = distance_between(at, to);
  if (rules.keeps_to_roads) {
    return std::min(back, on) < approach || land.cover_at(at.x, at.z) == refuge::Cover::road;
  }
  // This ends a search for what cannot be reached.
  const double direct = distance_between(from, to);
  return back + on < direct + std::min(approach + 2 * direct, widest_detour);
}

}  // namespace

bool can_stand(DrawnLand& land, BlockPos feet) {
  return Walker{land}.soles_at(feet).has_value();
}

std::vector<BlockPos> find_route(DrawnLand& land, BlockPos from, BlockPos to, RouteRules rules) {
  struct Visit {
    BlockPos previous;
    int steps = 0;
  };
  using Candidate = std::pair<double, BlockPos>;
  // The way that is left counts double, which finds a good route long before the best.
  constexpr double haste = 2;

  Walker walker{land};
  std::unordered_map<BlockPos, Visit, BlockHash> visits{{from, {from, 0}}};
  std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open;
  for (open.emplace(0, from); !open.empty();) {
    const BlockPos at = open.top().second;
    open.pop();
    if (std::max({std::abs(at.x - to.x), std::abs(at.y - to.y), std::abs(at.z - to.z)}) <=
        rules.within) {
      std::vector route{at};
      while (route.back() != from) route.push_back(visits.at(route.back()).previous);
      std::ranges::reverse(route);
      return route;
    }
    const int steps = visits.at(at).steps + 1;
    for (const Face face : {Face::north, Face::south, Face::west, Face::east}) {
      for (const int rise : {0, 1, -1}) {
        const BlockPos next = beside(at, face) + BlockPos{0, rise, 0};
        if (visits.contains(next) || !walker.can_step(at, next)) continue;
        if (!is_allowed(land.land(), next, from, to, rules)) continue;
        visits.emplace(next, Visit{at, steps});
        open.emplace(steps + haste * distance_between(next, to), next);
      }
    }
  }
  return {};
}

}  // namespace rampart::test
