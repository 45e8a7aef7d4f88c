#pragma once

#include <string>
#include <string_view>

namespace rampart::server {

/// These limits keep a skin within what a client accepts.
inline constexpr std::size_t longest_texture = 4096, longest_skin_signature = 1024;

struct Skin {
  std::string texture, signature;

  bool operator==(const Skin&) const = default;
};

/// Reads a profile as the session server sends it. Throws unless it has a skin that clients accept.
Skin skin_in_profile(std::string_view json);

}  // namespace rampart::server
