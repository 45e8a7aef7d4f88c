#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "plugins/api/zip.hpp"

// What the mixer knows of a resource pack's JSON files.
namespace packs {

inline constexpr std::string_view metadata_file = "pack.mcmeta";

/// Both packs' versions of the file at `path` in one, or nothing if its kind does not merge. Throws
/// std::exception if either is malformed.
std::optional<std::string> merge_file(std::string_view path, std::string_view higher,
                                      std::string_view lower);

/// A pack's `pack.mcmeta` in today's form, with a range that covers every served release. Throws
/// std::exception if it is malformed.
std::string modern_metadata(std::string_view metadata);

/// Mends what clients reject or warn of in a merged pack: UVs outside the texture, models without
/// a particle, and overlays' atlases that hide the sources of the base.
void repair(rampart::ZipFiles& pack);

}  // namespace packs
