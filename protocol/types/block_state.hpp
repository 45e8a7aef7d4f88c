#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/types/ids.hpp"

namespace rampart {

/// A block with a value for each of its properties. Air by default.
class BlockState {
 public:
  constexpr BlockState() = default;
  /// The block's default state.
  BlockState(Block block);

  /// Reads `oak_log[axis=x]`; properties that are left out keep their defaults.
  static std::optional<BlockState> parse(std::string_view text);
  /// Throws std::invalid_argument if the block has no such property or value.
  BlockState with(std::string_view property, std::string_view value) const;

  Block block() const;
  std::string to_string() const;

  bool is_air() const;
  /// Water, lava, or waterlogged.
  bool holds_fluid() const;
  /// From 0 to 15.
  int light_emission() const;
  /// How much light it takes away, from 0 (glass) to 15 (stone).
  int light_opacity() const;
  /// Where a slab, a stair or the like stops light. Four bits for each face, from the lowest: -x,
  /// +x, -y, +y, -z, +z. Each is a quarter of the face, in the same order on opposite faces.
  std::uint32_t light_shields() const;

  /// Dense, 0 for air, and neither a wire id nor stable.
  constexpr std::uint16_t index() const { return index_; }
  auto operator<=>(const BlockState&) const = default;

 private:
  std::uint16_t index_ = 0;
};

}  // namespace rampart
