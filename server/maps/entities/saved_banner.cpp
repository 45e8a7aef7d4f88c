#include "server/maps/entities/saved_banner.hpp"

#include "protocol/types/item_limits.hpp"

namespace rampart::server::saved {
namespace {

struct BannerPattern {
  /// Until 1.20.5, a pattern was saved as its short code.
  std::string_view code, name;
};

// clang-format off
constexpr BannerPattern banner_patterns[] = {
    {"b", "base"}, {"bs", "stripe_bottom"}, {"ts", "stripe_top"}, {"ls", "stripe_left"},
    {"rs", "stripe_right"}, {"cs", "stripe_center"}, {"ms", "stripe_middle"},
    {"drs", "stripe_downright"}, {"dls", "stripe_downleft"}, {"ss", "small_stripes"},
    {"cr", "cross"}, {"sc", "straight_cross"}, {"ld", "diagonal_left"}, {"rud", "diagonal_right"},
    {"lud", "diagonal_up_left"}, {"rd", "diagonal_up_right"}, {"vh", "half_vertical"},
    {"vhr", "half_vertical_right"}, {"hh", "half_horizontal"}, {"hhb", "half_horizontal_bottom"},
    {"bl", "square_bottom_left"}, {"br", "square_bottom_right"}, {"tl", "square_top_left"},
    {"tr", "square_top_right"}, {"bt", "triangle_bottom"}, {"tt", "triangle_top"},
    {"bts", "triangles_bottom"}, {"tts", "triangles_top"}, {"mc", "circle"}, {"mr", "rhombus"},
    {"bo", "border"}, {"cbo", "curly_border"}, {"bri", "bricks"}, {"gra", "gradient"},
    {"gru", "gradient_up"}, {"cre", "creeper"}, {"sku", "skull"}, {"flo", "flower"},
    {"moj", "mojang"}, {"glb", "globe"}, {"pig", "piglin"}, {"flw", "flow"}, {"gus", "guster"},
};
// clang-format on

}  // namespace

std::vector<block_detail::Banner::Layer> read_layers(const Nbt& list, std::int64_t data_version,
                                                     LeftOut& left_out) {
  std::vector<block_detail::Banner::Layer> layers;
  for (const Nbt& layer : list) {
    // A client draws no more than these.
    if (layers.size() == item_limits::max_banner_layers) break;
    const std::string_view id = layer.either("pattern", "Pattern").id();
    const auto* pattern = std::ranges::find_if(
        banner_patterns, [id](BannerPattern each) { return each.name == id || each.code == id; });
    if (pattern == std::end(banner_patterns)) {
      left_out.add("unknown patterns of banners", id);
      continue;
    }
    const auto dye = dye_of(layer.either("color", "Color"), data_version < since::named_blocks);
    layers.push_back({std::string(pattern->name), dye.value_or(block_detail::Dye::white)});
  }
  return layers;
}

}  // namespace rampart::server::saved
