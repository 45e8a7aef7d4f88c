#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/types/strings.hpp"

// These functions compare and quote names as people type them.
namespace etd::content {

using rampart::lower_case;
using rampart::trimmed;

std::string upper_case(std::string_view text);
std::string replaced(std::string_view text, std::string_view part, std::string_view substitute);
/// Returns the trimmed pieces between separators, empty ones included.
std::vector<std::string_view> trimmed_pieces(std::string_view text, char separator);

/// Drops case, spaces, `_` and `-`, so `CAVE_SPIDER` and `CaveSpider` give the same result.
std::string folded(std::string_view name);
bool same_name(std::string_view first, std::string_view second);
/// Returns the index of the first of `names` that is the same name as `typed`.
std::optional<std::size_t> find_name(std::span<const std::string_view> names,
                                     std::string_view typed);

/// A file's id is its name in lower case, without `.yml`.
std::string id_of(std::string_view file_name);

/// Puts an author's text in quotes, shortened and free of control characters, for a log line.
std::string quote(std::string_view text);
/// Returns `; did you mean 'x'?` for the nearest of `names`, or nothing if none is near.
std::string suggestion(std::string_view typed, std::span<const std::string_view> names);

}  // namespace etd::content
