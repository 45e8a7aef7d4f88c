#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rampart::server {

struct Property {
  std::string key, value;
  int line = 0;
};

/// Reads UTF-8 text by the rules of java.util.Properties, in the file's order. Throws
/// std::runtime_error, naming the line, for a malformed `\u` escape.
std::vector<Property> parse_properties(std::string_view text);

}  // namespace rampart::server
