#pragma once

#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "plugins/packs/api/formats.hpp"
#include "plugins/packs/mix/filter.hpp"

namespace packs {

inline constexpr std::string_view metadata_file = "pack.mcmeta";
inline constexpr int any_version = std::numeric_limits<int>::max();

struct FormatRange {
  Format min, max;

  bool contains(Format format) const { return min <= format && format <= max; }
};

struct Overlay {
  std::string directory;
  FormatRange formats;
};

/// Holds a pack.mcmeta.
struct Metadata {
  FormatRange formats{oldest_format, newest_format};
  /// A later overlay covers an earlier one.
  std::vector<Overlay> overlays;
  std::vector<FilterPattern> filter;
  /// This JSON object has all other sections, such as `language`.
  std::string others = "{}";

  /// Takes in the formats and the other sections of a lower pack.
  void include(const Metadata& lower);
};

/// Reads any release's form. Throws std::exception if it is malformed.
Metadata read_metadata(std::string_view text);
/// Writes today's form.
std::string write_metadata(const Metadata& metadata);

}  // namespace packs
