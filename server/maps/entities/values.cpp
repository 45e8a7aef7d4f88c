#include "server/maps/entities/values.hpp"

#include <cctype>
#include <cmath>
#include <limits>

namespace rampart::server::saved {
namespace {

bool is_spelled_like(std::string_view name, std::string_view current) {
  for (const char letter : name) {
    if (letter == '_') continue;
    if (current.starts_with('_')) current.remove_prefix(1);
    if (!current.starts_with(static_cast<char>(std::tolower(static_cast<unsigned char>(letter))))) {
      return false;
    }
    current.remove_prefix(1);
  }
  return current.empty();
}

}  // namespace

std::optional<double> number_of(const Nbt& tag) {
  if (const auto integer = tag.integer()) return static_cast<double>(*integer);
  if (tag.type() != Tag::float32 && tag.type() != Tag::float64) return std::nullopt;
  const double number = tag.type() == Tag::float32 ? protocol::load<float>(tag.payload().data())
                                                   : protocol::load<double>(tag.payload().data());
  if (!(std::abs(number) <= std::numeric_limits<float>::max())) return std::nullopt;
  return number;
}

std::optional<std::int32_t> integer_of(const Nbt& tag, std::int32_t least, std::int32_t most) {
  const auto integer = tag.integer();
  if (!integer) return std::nullopt;
  return static_cast<std::int32_t>(std::clamp<std::int64_t>(*integer, least, most));
}

std::optional<BlockPos> block_position_of(const Nbt& array) {
  const std::vector<std::int32_t> axes = array.integers();
  return axes.size() == 3 ? std::optional(BlockPos{axes[0], axes[1], axes[2]}) : std::nullopt;
}

std::optional<Rgb> color_of(const Nbt& tag) {
  if (const auto packed = tag.integer()) return Rgb{static_cast<std::uint32_t>(*packed)};
  const auto channels = numbers_of<3>(tag);
  if (!channels) return std::nullopt;
  std::uint32_t packed = 0;
  for (const float channel : *channels) {
    packed = packed << 8 | static_cast<std::uint32_t>(std::clamp(channel, 0.0F, 1.0F) * 255);
  }
  return Rgb{packed};
}

std::optional<block_detail::Dye> dye_of(const Nbt& tag, bool counts_from_black) {
  const auto number = tag.integer();
  const auto place = !number
                         ? place_of(tag.keyword(), block_detail::dye_names)
                         : static_cast<std::uint8_t>((counts_from_black ? ~*number : *number) & 15);
  return place ? std::optional(block_detail::Dye{*place}) : std::nullopt;
}

std::optional<std::uint8_t> place_of(std::string_view name,
                                     std::span<const std::string_view> names) {
  const auto found = std::ranges::find_if(
      names, [name](std::string_view current) { return is_spelled_like(name, current); });
  if (found == names.end()) return std::nullopt;
  return static_cast<std::uint8_t>(found - names.begin());
}

}  // namespace rampart::server::saved
