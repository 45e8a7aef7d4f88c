#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// These functions hold all that the mixer knows of the JSON files in a pack's `assets/`.
namespace packs {

struct Merged {
  std::string content;
  /// This is whether anything of the lower file is in the content.
  bool has_grown = false;
  /// These name what both files define differently, such as glyphs or values of custom_model_data.
  std::vector<std::string> overridden;
};

/// Merges two packs' versions of the file at `path`, or returns nothing if such files are not
/// merged. Throws std::exception if either is malformed.
std::optional<Merged> merge_file(std::string_view path, std::string_view higher,
                                 std::string_view lower);

/// A client reads some files from every pack, and skips a version with a fault. Merged, that one
/// would spoil the others. Returns the fault, if `content` is such a version.
std::optional<std::string> fault_in(std::string_view path, std::string_view content);

/// Returns the content with its UVs inside the texture and with a particle, if it is a model that
/// needs either. Clients reject or warn of those.
std::optional<std::string> repaired(std::string_view path, std::string_view content);

}  // namespace packs
