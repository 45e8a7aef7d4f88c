#pragma once

#include <string_view>

#include "server/login/forwarding.hpp"

// BungeeCord says who a player is in the host of the handshake, which anybody could do. BungeeGuard
// adds a secret token to the player's properties.
namespace rampart::server {

/// Returns whether `host` goes on to an address and a UUID, as with BungeeCord's `ip_forward`.
bool has_bungeecord_forwarding(std::string_view host);

/// Returns the player without a name, and without the token. Throws protocol::Error, with a cause
/// for the log, unless `host` is well formed and has one of `tokens`, which are one to a line.
ForwardedPlayer read_bungeeguard(std::string_view host, std::string_view tokens);

}  // namespace rampart::server
