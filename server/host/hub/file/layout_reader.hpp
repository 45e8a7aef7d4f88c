#pragma once

#include "server/host/hub/file/layout.hpp"

namespace rampart::server {

/// Reads the text of hub.yml. It does not throw: the layout lists the first faults, and has all
/// that they do not touch.
HubLayout read_layout(std::string_view text);

}  // namespace rampart::server
