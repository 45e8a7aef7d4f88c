#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/types/geometry.hpp"
#include "protocol/types/ids.hpp"
#include "protocol/types/text.hpp"
#include "protocol/types/uuid.hpp"

// These types hold what a client draws of a block beyond its state. Nothing else of a block entity
// is kept.
namespace rampart::block_detail {

/// A dye's value is its index in `dye_names`.
enum class Dye : std::uint8_t { white = 0, black = 15 };
inline constexpr std::array<std::string_view, 16> dye_names{
    "white",      "orange", "magenta", "light_blue", "yellow", "lime",  "pink", "gray",
    "light_gray", "cyan",   "purple",  "blue",       "brown",  "green", "red",  "black"};

struct Sign {
  struct Side {
    std::array<Text, 4> lines;
    Dye dye = Dye::black;
    bool glowing = false;
  };
  Side front, back;
};

/// A player's head. Without `textures`, the client looks up the skin of the owner.
struct Head {
  /// This is the value of a profile's `textures` property.
  std::string textures;
  std::string owner_name;
  std::optional<Uuid> owner_id;
};

struct Banner {
  struct Layer {
    /// The name is that of a vanilla pattern, such as `stripe_top`.
    std::string pattern;
    Dye dye = Dye::white;

    bool operator==(const Layer&) const = default;
  };
  std::vector<Layer> layers;
};

inline constexpr std::array<std::string_view, 4> pot_sides{"back", "left", "right", "front"};

struct Pot {
  /// The sherds are in the order of `pot_sides`.
  std::array<Item, 4> sherds{Item::brick, Item::brick, Item::brick, Item::brick};
};

/// Holds the items that lie on a campfire or a shelf.
struct Display {
  std::array<std::optional<Item>, 4> slots;
  bool aligned_to_bottom = false;
};

struct Spawner {
  EntityType entity{};
};

}  // namespace rampart::block_detail

namespace rampart {

using BlockDetail = std::variant<block_detail::Sign, block_detail::Head, block_detail::Banner,
                                 block_detail::Pot, block_detail::Display, block_detail::Spawner>;
using BlockDetails = std::map<BlockPos, BlockDetail>;

}  // namespace rampart
