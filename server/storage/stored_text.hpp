#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "protocol/types/text.hpp"

// A text is stored as it reads in the first of its languages.
namespace rampart::server::stored {

nlohmann::json write_text(const Text& text);
Text read_text(const nlohmann::json& json);

/// These keep every language, for a reader on another server. Reading throws if `encoded` is bad.
std::string write_translations(const Text& text);
Text read_translations(std::string_view encoded);

}  // namespace rampart::server::stored
