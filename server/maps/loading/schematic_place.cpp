#include "server/maps/loading/schematic_place.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace rampart::server {
namespace {

using anvil::Nbt;

constexpr int longest_schematic_side = 1024;
constexpr std::int64_t most_schematic_blocks = 120'000'000;
/// A schematic that does not say where it was copied is pasted here.
constexpr BlockPos usual_paster{0, 64, 0};

std::optional<BlockPos> block_if_near(std::int64_t x, std::int64_t y, std::int64_t z) {
  constexpr int farthest = farthest_block - longest_schematic_side;
  if (std::min({x, y, z}) < -farthest || std::max({x, y, z}) > farthest) return std::nullopt;
  return BlockPos{static_cast<int>(x), static_cast<int>(y), static_cast<int>(z)};
}

BlockPos negated(BlockPos block) {
  return {-block.x, -block.y, -block.z};
}

BlockPos size_of_schematic(const Nbt& schematic) {
  const auto side = [&](const char* key) {
    return int{static_cast<std::uint16_t>(schematic[key].integer().value_or(0))};
  };
  const BlockPos size{side("Width"), side("Height"), side("Length")};
  const std::int64_t count = std::int64_t{size.x} * size.y * size.z;
  if (count == 0) throw std::runtime_error("it has no blocks");
  if (std::max({size.x, size.y, size.z}) > longest_schematic_side ||
      count > most_schematic_blocks) {
    throw std::runtime_error(fmt::format(
        "its size of {}x{}x{} is over the limit of {} a side or {} million blocks; paste it into a "
        "world",
        size.x, size.y, size.z, longest_schematic_side, most_schematic_blocks / 1'000'000));
  }
  return size;
}

/// Returns how far the lowest corner is from the paster, as WorldEdit notes it until version 2.
std::optional<BlockPos> world_edit_offset(const Nbt& metadata) {
  const auto x = metadata["WEOffsetX"].integer(), y = metadata["WEOffsetY"].integer(),
             z = metadata["WEOffsetZ"].integer();
  return x && y && z ? block_if_near(*x, *y, *z) : std::nullopt;
}

}  // namespace

// `Offset` is the lowest corner: until version 2 in the world, and since then from the paster.
SchematicPlace place_schematic(const Nbt& schematic, int lowest, int highest) {
  const BlockPos size = size_of_schematic(schematic);
  const Nbt& metadata = schematic["Metadata"];
  const BlockPos offset = block_in_tag(schematic["Offset"]).value_or(BlockPos{});
  const bool is_relative = schematic["Version"].integer() >= 3;
  const std::optional<BlockPos> origin = block_in_tag(metadata["WorldEdit"]["Origin"]);
  const BlockPos saved = is_relative ? origin.value_or(usual_paster) + offset : offset;
  const std::optional<BlockPos> from_paster =
      is_relative ? std::optional{offset} : world_edit_offset(metadata);

  BlockPos low = block_if_near(saved.x, saved.y, saved.z).value_or(usual_paster);
  // A player needs two blocks of room on top.
  low.y = std::max(std::min(low.y, highest - size.y - 1), lowest);
  SchematicPlace place{.blocks = {low, low + size + BlockPos{-1, -1, -1}}};
  // Builders often copy from a corner, or from far away.
  if (from_paster && place.blocks.grown({-1, 2, -1}).contains(low + negated(*from_paster))) {
    place.maker = low + negated(*from_paster);
  }
  // Against the specification, WorldEdit saves entities at their place in the world until then.
  const bool has_world_positions = !is_relative && from_paster;
  place.entity_offset = has_world_positions ? low + negated(saved) : low;
  return place;
}

std::optional<BlockPos> block_in_tag(const Nbt& tag) {
  const std::vector<std::int32_t> axes = tag.integers();
  return axes.size() == 3 ? block_if_near(axes[0], axes[1], axes[2]) : std::nullopt;
}

}  // namespace rampart::server
