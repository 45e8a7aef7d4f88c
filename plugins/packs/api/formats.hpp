#pragma once

#include <array>
#include <string_view>

namespace packs {

/// A version of the resource pack format is a major and a minor number.
using Format = std::array<int, 2>;

struct Release {
  std::string_view name;
  Format format;
};

/// These are the served releases, the oldest first.
inline constexpr std::array releases{Release{"26.1", {84, 0}}, Release{"26.2", {88, 0}},
                                     Release{"26.3", {97, 1}}};
inline constexpr Format oldest_format = releases.front().format;
inline constexpr Format newest_format = releases.back().format;

}  // namespace packs
