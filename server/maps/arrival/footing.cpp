#include "server/maps/arrival/footing.hpp"

#include <algorithm>

#include "plugins/gameplay/data/blocks.hpp"

namespace rampart::server {
namespace {

/// These hurt, trap, tip or carry off whoever is in them or on them.
constexpr Block harmful_blocks[] = {
    Block::fire,        Block::soul_fire,   Block::campfire,     Block::soul_campfire,
    Block::magma_block, Block::cactus,      Block::wither_rose,  Block::sweet_berry_bush,
    Block::powder_snow, Block::cobweb,      Block::big_dripleaf, Block::nether_portal,
    Block::end_portal,  Block::end_gateway, Block::moving_piston};
/// A body that stands on something this thin still fits under the second block above it.
constexpr double thickest_cover = 0.2;

/// Returns whether there is something to stand on under the middle and each corner of a body.
bool carries_a_body(BlockState state) {
  constexpr Vec3 points[] = {
      {0.5, 0, 0.5}, {0.2, 0, 0.2}, {0.2, 0, 0.8}, {0.8, 0, 0.2}, {0.8, 0, 0.8}};
  const gameplay::Shape shape = gameplay::collision_shape(state);
  const double top = surface_of(state);
  // Half a block of difference lets in stairs, but not the hollow of a cauldron.
  return top <= 1 && std::ranges::all_of(points, [&](Vec3 point) {
           return std::ranges::any_of(shape, [&](const gameplay::Box& box) {
             return box.high.y >= top - 0.5 && box.low.x <= point.x && point.x <= box.high.x &&
                    box.low.z <= point.z && point.z <= box.high.z;
           });
         });
}

}  // namespace

Footing footing_of(BlockState state) {
  const Block block = state.block();
  if (std::ranges::count(harmful_blocks, block) != 0) return Footing::unsafe;
  if (surface_of(state) <= thickest_cover) {
    return state.holds_fluid() ? Footing::unsafe : Footing::clear;
  }
  if (!carries_a_body(state)) return Footing::unsafe;
  const bool is_poor =
      block == Block::barrier || block == Block::bedrock || name_of(block).ends_with("_leaves");
  return is_poor ? Footing::poor_ground : Footing::ground;
}

double surface_of(BlockState state) {
  double top = 0;
  for (const gameplay::Box& box : gameplay::collision_shape(state)) top = std::max(top, box.high.y);
  return top;
}

}  // namespace rampart::server
