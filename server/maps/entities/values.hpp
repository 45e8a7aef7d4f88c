#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "protocol/types/block_detail.hpp"
#include "server/maps/anvil/data_versions.hpp"
#include "server/maps/anvil/names.hpp"
#include "server/maps/entities/left_out.hpp"

// These read the small values of saved entities and items. Whatever is missing, of another type or
// not finite reads as nothing.
namespace rampart::server::saved {

using anvil::Nbt;
using protocol::Tag;

namespace since = anvil::since;

/// These are the data versions from which further formats hold.
inline constexpr std::int64_t frames_on_floors = 1456, json_names = 1458, nbt_text = 4290;

/// Holds what reading the parts of one entity needs.
struct Source {
  std::int64_t data_version;
  anvil::Names& names;
  LeftOut& left_out;
  /// Each part of a text that is read adds one.
  std::size_t& text_parts;
};

std::optional<double> number_of(const Nbt& tag);
/// Keeps an integer between two bounds.
std::optional<std::int32_t> integer_of(const Nbt& tag, std::int32_t least = INT32_MIN,
                                       std::int32_t most = INT32_MAX);
inline bool is_true(const Nbt& flag) {
  return flag.integer().value_or(0) != 0;
}
std::optional<BlockPos> block_position_of(const Nbt& array);
/// Reads 0xRRGGBB, or a list of three numbers from 0 to 1.
std::optional<Rgb> color_of(const Nbt& tag);
/// Reads a dye by its name or its number. Before 1.13, some numbers counted from black.
std::optional<block_detail::Dye> dye_of(const Nbt& tag, bool counts_from_black = false);

/// Reads a list of exactly so many numbers.
template <std::size_t size, class Number = float>
std::optional<std::array<Number, size>> numbers_of(const Nbt& list) {
  std::array<Number, size> numbers{};
  std::size_t count = 0;
  for (const Nbt& element : list) {
    const std::optional<double> number = number_of(element);
    if (!number || count == size) return std::nullopt;
    numbers[count++] = static_cast<Number>(*number);
  }
  return count == size ? std::optional(numbers) : std::nullopt;
}

/// Returns the place of a name among `names`. Old releases wrote `DonkeyKong` for `donkey_kong`,
/// so case and underscores do not count.
std::optional<std::uint8_t> place_of(std::string_view name,
                                     std::span<const std::string_view> names);

}  // namespace rampart::server::saved
