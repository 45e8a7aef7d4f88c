#include "plugins/models/convert/texture.hpp"

#include <fmt/core.h>
#include <openssl/evp.h>

#include <algorithm>
#include <cstdint>
#include <stdexcept>

#include "protocol/types/split.hpp"
#include "protocol/types/strings.hpp"

namespace models {
namespace {

using namespace std::string_view_literals;

constexpr auto url_start = "data:image/png;base64,"sv;
/// These bytes are the signature and the start of the header chunk. The width and the height
/// follow.
constexpr auto png_start = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"sv;
constexpr auto png_end = "\0\0\0\0IEND"sv;

std::string from_base64(std::string_view text) {
  std::string bytes(text.size() / 4 * 3, '\0');
  const int size = EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()),
                                   reinterpret_cast<const unsigned char*>(text.data()),
                                   static_cast<int>(text.size()));
  if (size < 0) throw std::runtime_error("it is not valid base64");
  const int padding = text.ends_with("==") ? 2 : text.ends_with('=') ? 1 : 0;
  bytes.resize(std::max(size - padding, 0));
  return bytes;
}

std::uint32_t big_endian(std::string_view bytes) {
  std::uint32_t value = 0;
  for (const unsigned char byte : bytes) value = value << 8 | byte;
  return value;
}

bool set_custom_order(Texture& texture, std::string_view words) {
  if (words.size() > max_frame_order_length) return false;
  std::vector<Texture::Frame> order;
  for (const std::string_view word : rampart::split(words, ' ')) {
    if (word.empty()) continue;
    const std::size_t colon = word.find(':');
    const int index = rampart::parse_number<int>(word.substr(0, colon)).value_or(-1);
    const int ticks = colon == word.npos
                          ? texture.ticks_per_frame
                          : rampart::parse_number<int>(word.substr(colon + 1)).value_or(0);
    if (index < 0 || index >= texture.frames || ticks < 1) return false;
    order.push_back({index, ticks});
  }
  texture.order = std::move(order);
  return true;
}

}  // namespace

Texture read_texture(std::string_view data_url, double frame_aspect) {
  if (!data_url.starts_with(url_start)) throw std::runtime_error("it is not an embedded PNG");
  Texture texture{.png = from_base64(data_url.substr(url_start.size()))};
  const std::string_view png = texture.png;
  if (!png.starts_with(png_start) || png.find(png_end, png_start.size() + 8) == png.npos) {
    throw std::runtime_error("it is not a whole PNG");
  }
  const std::uint32_t width = big_endian(png.substr(png_start.size(), 4));
  const std::uint32_t height = big_endian(png.substr(png_start.size() + 4, 4));
  if (std::min(width, height) == 0 || std::max(width, height) > max_texture_side) {
    throw std::runtime_error(fmt::format("it is {} by {} pixels, but a side must be from 1 to {}",
                                         width, height, max_texture_side));
  }
  texture.width = static_cast<int>(width);
  texture.height = static_cast<int>(height);
  const double frames = height / (width * frame_aspect);
  if (frames >= 2 && std::fmod(frames, 1) == 0 && std::fmod(height, frames) == 0) {
    texture.frames = static_cast<int>(frames);
  }
  return texture;
}

bool set_frame_order(Texture& texture, std::string_view type, std::string_view custom) {
  if (texture.frames == 1 || type.empty() || type == "loop") return true;
  if (type == "custom") return set_custom_order(texture, custom);
  const bool goes_forth = type == "back_and_forth";
  if (!goes_forth && type != "backwards") return false;
  const auto add = [&](int index) { texture.order.push_back({index, texture.ticks_per_frame}); };
  for (int index = 0; goes_forth && index < texture.frames - 1; ++index) add(index);
  for (int index = texture.frames - 1; index >= (goes_forth ? 1 : 0); --index) add(index);
  return true;
}

}  // namespace models
