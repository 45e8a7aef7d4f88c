#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "plugins/api/zip.hpp"

namespace packs {

/// A client downloads no larger pack, so no source's zip may be larger either.
inline constexpr std::size_t max_zip_size = 250 * rampart::mebibyte;
/// These limits hold for each source, and for all of them together.
inline constexpr rampart::ZipLimits source_limits;

/// Names a zip or a folder on the disk that goes into the mix.
struct MixInput {
  std::string name;
  std::filesystem::path path;
  /// A plugin's pack is empty while the plugin has nothing to show, which needs no warning.
  bool may_be_empty = false;
};

struct Mix {
  struct Part {
    std::string name;
    /// This is the checksum of the source's zip, or empty for a folder.
    std::string sha1;
    /// This says why the source was skipped, or is empty if it was not.
    std::string failure;
    /// Each of these says what players will not see of a source that was not skipped, and why.
    std::vector<std::string> warnings;

    bool operator==(const Part&) const = default;
  };

  /// The zip is empty if no source has an asset.
  std::string zip;
  /// The parts go from the highest priority down.
  std::vector<Part> parts;
  /// There is a line for each file of a pack that another pack changes or hides.
  std::vector<std::string> collisions;
  /// These zips are in the order of priority, but not among the inputs.
  std::vector<std::string> unknown_priorities;
};

/// Returns the zips and folders in `folder`, which may be missing, under their file names.
std::vector<MixInput> inputs_in(const std::filesystem::path& folder);

/// Merges the inputs into one pack, which shows a client of each served release what it would see
/// with all of them. Those in `priority` come first and in its order, named with or without `.zip`
/// and in any letter case; the others follow by name. The same files always give the same bytes.
/// Throws std::runtime_error if the result is too large for clients.
Mix mix(std::vector<MixInput> inputs, const std::vector<std::string>& priority);

}  // namespace packs
