#pragma once

#include <string_view>

#include "plugins/models/convert/model.hpp"

namespace models {

inline constexpr int max_texture_side = 4096;
inline constexpr std::size_t max_frame_order_length = 10'000;

/// Reads a `data:image/png;base64,` URL. `frame_aspect` is the height of the UV area over its
/// width, and a picture that is several such frames tall is animated. Throws std::runtime_error
/// with the cause.
Texture read_texture(std::string_view data_url, double frame_aspect);

/// Sets the texture's `order` from Blockbench's `frame_order_type` and `frame_order`, such as
/// "0 3:10 1", where 10 is that frame's ticks. Returns false, and sets none, if that is not valid.
bool set_frame_order(Texture& texture, std::string_view type, std::string_view custom);

}  // namespace models
