#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace rampart::server {

/// Its message reads "line 3: <cause>".
struct LineFault : std::runtime_error {
  LineFault(int line, const std::string& cause)
      : std::runtime_error("line " + std::to_string(line) + ": " + cause), cause(cause) {}

  std::string cause;
};

/// A YAML value that remembers its line, so that a changed copy can be written back in its place.
struct YamlTree {
  /// A value that is left out is an empty text.
  enum class Shape : std::uint8_t { text, list, map };

  std::string key;
  std::string text;
  Shape shape = Shape::text;
  std::vector<YamlTree> children;
  /// The line of its key, from 1. It is 0 for a value that is not in the file yet.
  int line = 0;
  /// Whether it is written in brackets or braces.
  bool is_flow = false;

  bool is_empty() const { return text.empty() && children.empty(); }
  /// These find a key in any letter case, and take `_` for `-`.
  const YamlTree* find(std::string_view name) const;
  YamlTree* find(std::string_view name);
  void erase(std::string_view name);
  /// Makes an empty value a map, and adds the key if it is missing.
  YamlTree& operator[](std::string_view name);
  void set(std::string value);
  /// Makes it a list. A text becomes the first items, one for each of its lines.
  std::vector<YamlTree>& as_list();
};

bool is_same_key(std::string_view one, std::string_view other);
/// Compares what the two say, however it is laid out.
bool says_the_same(const YamlTree& one, const YamlTree& other);

/// Throws LineFault. That includes anchors and tags, which in a file full of colour codes are
/// nearly always a text that lacks its quotes, and would silently lose its first word.
YamlTree parse_yaml_tree(std::string_view source);

}  // namespace rampart::server
