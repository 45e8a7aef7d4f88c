#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// These functions wait for the disk, so do not call them in a tick.
namespace rampart {

/// Returns where the world called `name` lies in the folder `parent`, as a path for `WorldFolder`.
/// The first of these counts, in any letter case:
///
/// - a folder `name` that has the files of a world somewhere in it;
/// - a file `name`, `name.zip` or `name.schem`;
/// - one of the further worlds that Paper keeps in `<world>/dimensions/minecraft/name`.
///
/// Throws std::runtime_error, naming both, if two of one kind fit.
std::optional<std::filesystem::path> find_saved_world(const std::filesystem::path& parent,
                                                      std::string_view name);

/// Returns the names by which the worlds in `parent` are found, sorted.
std::vector<std::string> saved_worlds_in(const std::filesystem::path& parent);

/// Returns whether the file's name is that of a zip or a schematic, of whichever format.
bool is_packed_world(const std::filesystem::path& file);

}  // namespace rampart
