#pragma once

#include <string>
#include <string_view>

#include "protocol/types/text.hpp"

namespace rampart::protocol {

/// `text` in `language` as the JSON that status replies hold: valid UTF-8, safe for a client.
std::string to_json(const Text& text, std::string_view language = {});

}  // namespace rampart::protocol
