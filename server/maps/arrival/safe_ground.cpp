#include "server/maps/arrival/safe_ground.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>
#include <stdexcept>

#include "server/maps/arrival/footing_grid.hpp"
#include "server/maps/world_template.hpp"

namespace rampart::server {
namespace {

/// A saved spawn is more often at the wrong height than in the wrong column, so a step sideways
/// counts as so many steps up or down.
constexpr double sideways_weight = 4;
/// A place that has one of these faults counts as so many blocks further up or down.
constexpr double dark_penalty = 128, poor_ground_penalty = 160, cramped_penalty = 256;
/// A spawn in the floor or the wall of a dark room is still meant to be in that room.
constexpr double same_room_distance = 3;
constexpr std::size_t fewest_places_in_room = 9, most_places_walked = 400;
constexpr double half_body_width = 0.3;

double weighted_distance(BlockPos from, BlockPos to) {
  return Vec3{sideways_weight * (to.x - from.x), 1.0 * (to.y - from.y),
              sideways_weight * (to.z - from.z)}
      .length();
}

class GroundSearch {
 public:
  GroundSearch(FootingGrid grid, int ceiling) : grid_(std::move(grid)), ceiling_(ceiling) {}

  std::optional<Vec3> find(Vec3 wanted) {
    if (!std::isfinite(wanted.length())) wanted = {};
    const auto bounded = [](double axis) {
      return std::clamp<double>(axis, -farthest_block, farthest_block);
    };
    wanted = {bounded(wanted.x), bounded(wanted.y), bounded(wanted.z)};
    // Feet that rest on a slab are within its block.
    const BlockPos start = block_containing({wanted.x, std::ceil(wanted.y), wanted.z});
    std::optional<BlockPos> place = grid_.landing_below(start);
    if (!place || place->y >= ceiling_ || is_sealed_in(*place)) place = best_near(start);
    return place ? std::optional(position_in(*place, wanted)) : std::nullopt;
  }

 private:
  /// Describes the places to which a player can walk.
  struct Room {
    bool is_cramped = true, is_dark = true;
  };

  bool is_sealed_in(BlockPos place) {
    const Room room = room_of(place);
    return room.is_cramped && room.is_dark;
  }

  std::optional<BlockPos> best_near(BlockPos start) {
    std::vector<std::pair<double, ChunkPos>> chunks;
    for (const auto& [chunk, heights] : grid_.chunks()) {
      const BlockPos nearest{std::clamp(start.x, chunk.x * 16, chunk.x * 16 + 15),
                             std::clamp(start.y, heights.bottom * 16, heights.top * 16 + 16),
                             std::clamp(start.z, chunk.z * 16, chunk.z * 16 + 15)};
      chunks.emplace_back(weighted_distance(start, nearest), chunk);
    }
    std::ranges::sort(chunks);
    std::optional<BlockPos> best;
    double best_score = std::numeric_limits<double>::infinity();
    for (const auto& [least_distance, chunk] : chunks) {
      if (least_distance >= best_score) break;
      for (const BlockPos place : grid_.places_in(chunk)) {
        const double distance = weighted_distance(start, place);
        if (distance >= best_score || place.y >= ceiling_) continue;
        const double score = distance + penalty_of(place, start);
        if (score >= best_score) continue;
        best = place;
        best_score = score;
      }
    }
    return best;
  }

  double penalty_of(BlockPos place, BlockPos start) {
    const Room room = room_of(place);
    const bool is_same_room =
        std::hypot(place.x - start.x, place.y - start.y, place.z - start.z) <= same_room_distance;
    const bool is_poor = grid_.footing_at(place + BlockPos{0, -1, 0}) == Footing::poor_ground;
    return (room.is_cramped ? cramped_penalty : 0) +
           (room.is_dark && !is_same_room ? dark_penalty : 0) +
           (is_poor && !is_same_room ? poor_ground_penalty : 0);
  }

  Room room_of(BlockPos place) {
    if (const auto known = rooms_.find(place); known != rooms_.end()) return known->second;
    std::vector<BlockPos> reached{place};
    std::set<BlockPos> seen{place};
    Room room;
    for (std::size_t next = 0; next < std::min(reached.size(), most_places_walked); ++next) {
      room = {reached.size() < fewest_places_in_room, room.is_dark && !grid_.is_lit(reached[next])};
      if (!room.is_cramped && !room.is_dark) break;
      for (const BlockPos step : {BlockPos{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}) {
        for (const int rise : {0, 1, -1}) {
          const BlockPos beside = reached[next] + step + BlockPos{0, rise, 0};
          if (grid_.can_stand(beside) && seen.insert(beside).second) reached.push_back(beside);
        }
      }
    }
    for (const BlockPos each : reached) rooms_.emplace(each, room);
    return room;
  }

  /// Keeps the wanted x and z where they are in the place and the whole body fits there.
  Vec3 position_in(BlockPos place, Vec3 wanted) {
    const double lift = surface_of(grid_.at(place));
    const double y =
        place.y + (lift > 0 ? lift : surface_of(grid_.at(place + BlockPos{0, -1, 0})) - 1);
    const Vec3 middle{wanted.x, 1.0 * place.y, wanted.z}, half{half_body_width, 0, half_body_width};
    bool fits = block_containing(middle) == place;
    Box{block_containing(middle - half), block_containing(middle + half)}.for_each(
        [&](BlockPos touched) {
          fits = fits && (touched == place ||
                          (y == place.y && grid_.has_room(touched) &&
                           grid_.footing_at(touched + BlockPos{0, -1, 0}) != Footing::unsafe));
        });
    return fits ? Vec3{wanted.x, y, wanted.z} : Vec3{place.x + 0.5, y, place.z + 0.5};
  }

  FootingGrid grid_;
  /// A spawn must be below the top of its dimension.
  int ceiling_;
  std::map<BlockPos, Room> rooms_;
};

FootingGrid grid_of(const Blueprint& blueprint) {
  std::vector<BlockPos> sections;
  for (const auto& [section, blocks] : blueprint.sections()) sections.push_back(section);
  return {sections, [&blueprint](BlockPos section) { return blueprint.sections().at(section); }};
}

std::string spoken(Vec3 position) {
  return fmt::format("x={:.10g} y={:.10g} z={:.10g}", position.x, position.y, position.z);
}

std::string_view fault_of_spawn(const Blueprint& blueprint, Vec3 settled) {
  const Vec3 spawn = blueprint.spawn.position;
  if (!(spawn.length() < farthest_block)) return "is outside the world";
  FootingGrid grid = grid_of(blueprint);
  const BlockPos feet = block_containing(spawn);
  if (!grid.has_room(feet)) return "is in a block or a fluid";
  const auto landing = grid.landing_below(feet);
  if (!landing) return "has no safe ground below it";
  return std::abs(landing->y - settled.y) < 1 ? "is in the air" : "is walled in";
}

}  // namespace

std::optional<Vec3> nearest_safe_ground(const Blueprint& blueprint, Vec3 wanted) {
  int ceiling = std::numeric_limits<int>::max();
  if (blueprint.environment <= Environment::end) {
    const protocol::Dimension dimension = protocol::dimension_of(blueprint.environment);
    ceiling = dimension.min_y + dimension.height;
  }
  return GroundSearch{grid_of(blueprint), ceiling}.find(wanted);
}

std::optional<Vec3> nearest_safe_ground(const WorldTemplate& map, Vec3 wanted) {
  std::map<BlockPos, const BlockSection*> blocks;
  std::vector<BlockPos> sections;
  for (const auto& tile : map.first_tiles()) {
    tile->area().for_each([&](ChunkPos position) {
      const ChunkBlocks& chunk = tile->blocks(position);
      for (int y = chunk.bottom(); y < chunk.top(); ++y) {
        blocks[sections.emplace_back(BlockPos{position.x, y, position.z})] = &chunk.section(y);
      }
    });
  }
  FootingGrid grid{sections, [&](BlockPos section) { return blocks.at(section)->unpacked(); }};
  return GroundSearch{std::move(grid), map.dimension().min_y + map.dimension().height}.find(wanted);
}

SettledSpawn settle_spawn(Blueprint& blueprint) {
  Vec3& spawn = blueprint.spawn.position;
  const std::optional<Vec3> ground = nearest_safe_ground(blueprint, spawn);
  if (!ground) {
    throw std::runtime_error(
        blueprint.sections().empty()
            ? "it has no ground to stand on: it has no blocks"
            : "it has no ground to stand on: each of its blocks is covered, harmful or too narrow");
  }
  SettledSpawn settled{!((*ground - spawn).length() <= 1), "players arrive at " + spoken(*ground)};
  if (settled.has_moved) {
    settled.message += fmt::format(", the nearest safe ground: the spawn at {} {}", spoken(spawn),
                                   fault_of_spawn(blueprint, *ground));
  }
  spawn = *ground;
  return settled;
}

}  // namespace rampart::server
