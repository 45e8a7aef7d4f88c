#pragma once

#include "plugins/testing/test_server.hpp"
#include "protocol/codec/reader.hpp"

namespace rampart::testing {

/// Returns the next text without its styles, and adds its buttons to `buttons`.
std::string read_text(protocol::Reader& in, std::vector<ChatButton>* buttons = nullptr);

}  // namespace rampart::testing
