#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace rampart::refuge {

/// A value of a YAML file. An alias shares the value of its anchor.
struct YamlValue {
  enum class Kind : std::uint8_t { empty, text, list, map };
  struct Child {
    /// It is empty in a list.
    std::string key;
    int line = 0;
    std::shared_ptr<const YamlValue> value;
  };

  Kind kind = Kind::empty;
  std::string text;
  std::vector<Child> children;
};

/// Throws what `parse_yaml` throws. Getting the library's own tree would take two passes over the
/// text, and parsing is most of the plugin's start.
std::shared_ptr<const YamlValue> read_yaml_tree(std::string_view text);

}  // namespace rampart::refuge
