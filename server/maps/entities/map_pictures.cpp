#include "server/maps/entities/map_pictures.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace rampart::server::saved {
namespace {

std::vector<MapColor> pixels_in(const anvil::Nbt& root) {
  constexpr std::size_t pixel_count = std::size_t{128} * 128;
  const protocol::Bytes colors = root["data"]["colors"].bytes();
  if (colors.size() != pixel_count) return {};
  std::vector<MapColor> pixels(pixel_count);
  for (std::size_t index = 0; index < pixel_count; ++index) {
    pixels[index].id = colors[index];
    if (pixels[index].base() > MapBase::glow_lichen) pixels[index] = {};
  }
  return pixels;
}

}  // namespace

SharedList<MapColor> MapPictures::find(std::int32_t number) {
  // More would be past the limit of a map's bytes.
  constexpr std::size_t most_pictures = 8192;
  if (pictures_.size() == most_pictures && !pictures_.contains(number)) return {};
  const auto [entry, is_new] = pictures_.try_emplace(number);
  SharedList<MapColor>& picture = entry->second;
  if (!is_new || !files_) return picture;
  const auto take = [&picture](const anvil::Nbt& root) { picture = pixels_in(root); };
  try {
    // 26.1 moved the files.
    files_(fmt::format("data/minecraft/maps/{}.dat", number), take);
    if (picture.empty()) files_(fmt::format("data/map_{}.dat", number), take);
  } catch (const std::runtime_error&) {
    return {};
  }
  return picture;
}

}  // namespace rampart::server::saved
