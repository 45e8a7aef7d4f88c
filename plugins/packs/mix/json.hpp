#pragma once

#include <nlohmann/json_fwd.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// These helpers are shared by the reading, merging and repairing of a pack's JSON files.
namespace packs {

using Json = nlohmann::json;

/// Reports a file that a client cannot read either.
struct Malformed : std::runtime_error {
  using runtime_error::runtime_error;
};

/// Throws Malformed, or std::runtime_error past one of our limits.
Json parse_object(std::string_view text);

/// Returns the name without the default namespace.
std::string plain_name(const std::string& name);

/// Splits UTF-8 into its code points.
std::vector<std::string> letters_of(std::string_view text);

/// Adds to the list `higher` the entries of `lower` whose key none of its own has. Returns the keys
/// of the others, unless `higher` has the very same entry.
std::vector<Json> unite(Json& higher, const Json& lower, Json (*key_of)(const Json&));

}  // namespace packs
