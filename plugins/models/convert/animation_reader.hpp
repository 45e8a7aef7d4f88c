#pragma once

#include <map>
#include <string>

#include "plugins/models/convert/json_fields.hpp"

namespace models {

inline constexpr int max_animation_seconds = 300;
/// The keyframes are those of all of a model's animations.
inline constexpr std::size_t max_keyframes = 200'000, max_animation_name = 200;

/// These give the indices of a model's bones. The names are in lower case.
struct BoneIndex {
  std::map<std::string, std::size_t, std::less<>> by_uuid, by_name;
};

/// Returns the animations of a model's file. One that is bad is added to `left_out` with the cause,
/// as is whatever of the others cannot be shown.
std::vector<Animation> read_animations(const Json& file, const BoneIndex& bones, LeftOut& left_out);

}  // namespace models
