#include "server/maps/chunks/old_shapes.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <vector>

#include "plugins/gameplay/building/placement/block_rules.hpp"
#include "plugins/gameplay/building/placement/coverage.hpp"
#include "plugins/gameplay/building/placement/neighbours.hpp"
#include "plugins/gameplay/building/placement/properties.hpp"
#include "server/maps/anvil/names.hpp"

// Fences, panes, walls, gates, stairs and snowy ground follow the gameplay library's rules. The
// rules here are those that no game needs.
namespace rampart::server::anvil {
namespace {

using gameplay::block_of;
using gameplay::BlockFamily;
using gameplay::clockwise;
using gameplay::face_name;
using gameplay::facing_of;
using gameplay::family_of;
using gameplay::horizontal_faces;
using gameplay::is_sturdy;
using gameplay::with_flag;

/// A block in its place.
struct Spot {
  const Blueprint& world;
  BlockPos position;
  BlockState state;

  Spot operator[](Face side) const {
    const BlockPos next = beside(position, side);
    return {world, next, world.at(next)};
  }
  bool is(Block block) const { return block_of(state) == block; }
};

BlockState by_gameplay(const Spot& spot) {
  return gameplay::shaped_by_neighbours(spot.world, spot.position, spot.state);
}

/// The lower half has the facing and whether the door is open. The upper half has the rest.
BlockState whole_door(const Spot& door) {
  const bool is_lower = door.state.get("half") == "lower";
  const Spot other = door[is_lower ? Face::up : Face::down];
  if (!other.is(block_of(door.state)) || other.state.get("half") == door.state.get("half")) {
    return door.state;
  }
  BlockState state = door.state;
  for (const char* name :
       is_lower ? std::array{"hinge", "powered"} : std::array{"facing", "open"}) {
    state = state.with(name, other.state.get(name));
  }
  return state;
}

BlockState whole_plant(const Spot& plant) {
  const BlockState below = plant[Face::down].state;
  const bool is_top = plant.state.get("half") == "upper" &&
                      family_of(below) == BlockFamily::tall_plant && below.get("half") == "lower";
  return is_top ? below.with("half", "upper") : plant.state;
}

/// Editors leave rows of more than two chests. Those are paired from one end.
BlockState paired_chest(const Spot& chest) {
  constexpr int longest_row = 15;
  const auto is_alike = [&](BlockState other) {
    return block_of(other) == block_of(chest.state) && facing_of(other) == facing_of(chest.state);
  };
  const Face onward = clockwise(facing_of(chest.state));
  int before = 0;
  for (BlockPos at = beside(chest.position, opposite(onward));
       before < longest_row && is_alike(chest.world.at(at)); at = beside(at, opposite(onward))) {
    ++before;
  }
  if (before == longest_row) return chest.state;
  if (before % 2 == 1) return chest.state.with("type", "right");
  return is_alike(chest[onward].state) ? chest.state.with("type", "left") : chest.state;
}

bool takes_wire(BlockState state, Face side) {
  using enum Block;
  constexpr Block sources[] = {redstone_wire, redstone_torch, redstone_wall_torch, redstone_block,
                               comparator,    lever,          daylight_detector,   detector_rail,
                               tripwire_hook, trapped_chest};
  const Block block = block_of(state);
  if (block == repeater) return gameplay::share_axis(facing_of(state), side);
  if (block == observer) return facing_of(state) == side;
  return std::ranges::count(sources, block) != 0 || family_of(state) == BlockFamily::button ||
         name_of(block).ends_with("_pressure_plate");
}

BlockState joined_wire(const Spot& wire) {
  const auto cuts_wire = [](const Spot& spot) { return spot.state.light_opacity() == 15; };
  BlockState state = wire.state;
  for (const Face side : horizontal_faces) {
    const Spot next = wire[side];
    const bool climbs = !cuts_wire(wire[Face::up]) && next[Face::up].is(Block::redstone_wire);
    const bool descends = !cuts_wire(next) && next[Face::down].is(Block::redstone_wire);
    const bool joins = climbs || descends || takes_wire(next.state, side);
    const bool is_on_wall = climbs && is_sturdy(next.state, opposite(side));
    state = state.with(face_name(side), is_on_wall ? "up" : joins ? "side" : "none");
  }
  return wire_as_drawn(state);
}

/// Sets the flag of each of `sides` to whether `holds` for the block on that side.
BlockState with_sides(const Spot& spot, std::span<const Face> sides, const auto& holds) {
  BlockState state = spot.state;
  for (const Face side : sides) state = with_flag(state, face_name(side), holds(spot[side], side));
  return state;
}

BlockState joined_tripwire(const Spot& tripwire) {
  return with_sides(tripwire, horizontal_faces, [](const Spot& next, Face side) {
    return next.is(Block::tripwire) ||
           (next.is(Block::tripwire_hook) && facing_of(next.state) == opposite(side));
  });
}

BlockState joined_chorus(const Spot& plant) {
  return with_sides(plant, all_faces, [](const Spot& next, Face side) {
    return next.is(Block::chorus_plant) || next.is(Block::chorus_flower) ||
           (side == Face::down && next.is(Block::end_stone));
  });
}

/// Fire without ground only lasts beside what burns, so any whole side is taken for that.
BlockState clinging_fire(const Spot& fire) {
  if (is_sturdy(fire[Face::down].state, Face::up)) return fire.state;
  return with_sides(fire, std::span{all_faces}.subspan(1),
                    [](const Spot& next, Face) { return gameplay::is_full_cube(next.state); });
}

BlockState hanging_vine(const Spot& vine) {
  return gameplay::is_full_cube(vine[Face::up].state) ? with_flag(vine.state, "up", true)
                                                      : vine.state;
}

BlockState attached_stem(const Spot& stem) {
  if (stem.state.get("age") != "7") return stem.state;
  const bool is_melon = stem.is(Block::melon_stem);
  for (const Face side : horizontal_faces) {
    if (!stem[side].is(is_melon ? Block::melon : Block::carved_pumpkin)) continue;
    return gameplay::with_facing(
        is_melon ? Block::attached_melon_stem : Block::attached_pumpkin_stem, side);
  }
  return stem.state;
}

BlockState locked_repeater(const Spot& repeater) {
  const auto locks = [&](Face side) {
    const Spot next = repeater[side];
    return (next.is(Block::repeater) || next.is(Block::comparator)) &&
           facing_of(next.state) == side && gameplay::has_flag(next.state, "powered");
  };
  const Face side = clockwise(facing_of(repeater.state));
  return with_flag(repeater.state, "locked", locks(side) || locks(opposite(side)));
}

using ShapeRule = BlockState (*)(const Spot&);

/// Returns null for a block whose state was saved whole.
ShapeRule rule_for(BlockState state) {
  switch (family_of(state)) {
    case BlockFamily::stairs:
    case BlockFamily::wooden_fence:
    case BlockFamily::brick_fence:
    case BlockFamily::gate:
    case BlockFamily::wall:
    case BlockFamily::pane:
      return by_gameplay;
    case BlockFamily::door:
      return whole_door;
    case BlockFamily::tall_plant:
      return whole_plant;
    case BlockFamily::chest:
      return paired_chest;
    default:
      break;
  }
  switch (block_of(state)) {
    case Block::grass_block:
    case Block::podzol:
    case Block::mycelium:
      return by_gameplay;
    case Block::redstone_wire:
      return joined_wire;
    case Block::tripwire:
      return joined_tripwire;
    case Block::chorus_plant:
      return joined_chorus;
    case Block::fire:
      return clinging_fire;
    case Block::vine:
      return hanging_vine;
    case Block::melon_stem:
    case Block::pumpkin_stem:
      return attached_stem;
    case Block::repeater:
      return locked_repeater;
    default:
      return nullptr;
  }
}

/// Whether a fence joins a stair or a door depends on the shape of that, so those come first.
bool is_shaped_first(BlockState state) {
  return family_of(state) == BlockFamily::stairs || family_of(state) == BlockFamily::door;
}

/// Goes from the top down, since a wall depends on the shape of what is above it.
void shape_section(Blueprint& world, BlockPos place, bool is_first_pass) {
  Blueprint::Section& blocks = world.section(place);
  BlockState last;
  ShapeRule rule = nullptr;
  for (std::size_t index = blocks.size(); index-- > 0;) {
    if (blocks[index] != last) {
      last = blocks[index];
      rule = is_shaped_first(last) == is_first_pass ? rule_for(last) : nullptr;
    }
    if (rule != nullptr) blocks[index] = rule({world, Blueprint::block_in(place, index), last});
  }
}

}  // namespace

void shape_old_chunks(Blueprint& blueprint, std::span<const ChunkPos> chunks) {
  const std::set<ChunkPos> columns{chunks.begin(), chunks.end()};
  for (const bool is_first_pass : {true, false}) {
    for (const BlockPos place : blueprint.sections() | std::views::keys | std::views::reverse) {
      if (columns.contains({place.x, place.z})) shape_section(blueprint, place, is_first_pass);
    }
  }
}

}  // namespace rampart::server::anvil
