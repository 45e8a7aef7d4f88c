#pragma once

#include "server/host/hub/hub.hpp"

namespace rampart::server {

/// The hub raises this in each of its copies.
struct HubLayoutChanged {};

/// Puts up what the hub's layout says in one copy, and answers players' clicks and steps. It has no
/// task, so it costs a tick nothing in which nobody moves or clicks.
std::unique_ptr<Game> furnish_copy(Hub& hub, World& copy);

}  // namespace rampart::server
