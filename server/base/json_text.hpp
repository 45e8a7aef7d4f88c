#pragma once

#include <nlohmann/json_fwd.hpp>
#include <set>
#include <string_view>

#include "protocol/types/text.hpp"

namespace rampart::server {

/// Limits the reading of one text, and tells afterwards what was lost of it.
struct TextReading {
  /// These are far more than the width of a sign can show.
  int parts_left = 100;
  std::size_t bytes_left = 1024;
  std::set<std::string_view> lost;
};

/// Reads a component's text and style, and drops what a click on it or the mouse would do.
Text read_text_component(const nlohmann::json& component, TextReading& reading);
/// Does the same from the component's source. What is not JSON is taken as plain text.
Text read_json_text(std::string_view source, TextReading& reading);

/// These read up to 1,024 bytes.
Text read_text_component(const nlohmann::json& component);
Text read_json_text(std::string_view source);

}  // namespace rampart::server
