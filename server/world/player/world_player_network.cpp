// What a player carries to a proxy or to another server.
#include <stdexcept>

#include "plugins/api/bungeecord.hpp"
#include "server/base/network.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {

bool WorldPlayer::send_to_server(std::string_view name) {
  if (name.empty() || name.size() > longest_host) {
    throw std::invalid_argument("a server's name has 1 to 255 bytes");
  }
  if (!world_.worker().settings.forwarding_secret) return false;
  send_plugin_message(bungeecord_channel, bungeecord_request({"Connect", name}));
  return true;
}

void WorldPlayer::transfer(std::string_view host, int port) {
  if (host.empty() || host.size() > longest_host || port < 1 || port > highest_port) {
    throw std::invalid_argument("a transfer needs a host of 1 to 255 bytes and a port to 65535");
  }
  connection().send(protocol::Transfer{host, port});
}

void WorldPlayer::send_plugin_message(std::string_view channel, std::string_view data) {
  connection().send(protocol::ServerPayload{channel, protocol::bytes_of(data)});
}

void WorldPlayer::store_cookie(std::string_view key, std::string_view value) {
  connection().send(protocol::StoreCookie{key, protocol::bytes_of(value)});
}

}  // namespace rampart::server
