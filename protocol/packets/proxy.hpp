#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "protocol/packets/packet.hpp"

// These packets serve proxies and networks of servers.
namespace rampart::protocol {

/// Asks a proxy or a mod a question during the login.
struct LoginQuery {
  static constexpr auto packet = Clientbound::custom_query;
  std::int32_t id = 0;
  std::string_view channel;
  Bytes data;

  static void fields(auto& io, auto& self) {
    io.var_int(self.id);
    io.identifier(self.channel);
    io.rest(self.data);
  }
};

struct LoginAnswer {
  static constexpr auto packet = Serverbound::custom_query_answer;
  std::int32_t id = 0;
  /// A vanilla client answers every question as not understood.
  bool understood = false;
  std::vector<std::uint8_t> data;

  static void fields(auto& io, auto& self) {
    io.var_int(self.id);
    io(self.understood);
    io.rest(self.data);
  }
};

/// Makes the client leave and join another server. It exists in configuration and in play.
struct Transfer {
  static constexpr auto packet = Clientbound::transfer;
  std::string_view host;
  std::int32_t port = 0;

  static void fields(auto& io, auto& self) {
    io(self.host);
    io.var_int(self.port);
  }
};

/// A plugin message for the client, or for a proxy on the way. It exists in configuration and in
/// play.
struct ServerPayload {
  static constexpr auto packet = Clientbound::custom_payload;
  static constexpr std::size_t most_bytes = 1 << 20;
  std::string_view channel;
  Bytes data;

  static void fields(auto& io, auto& self) {
    io.require(self.data.size() <= most_bytes, "a plugin message is over 1 MiB");
    io.identifier(self.channel);
    io.rest(self.data);
  }
};

/// A plugin message from the client, or from a proxy on the way.
struct ClientPayload {
  static constexpr auto packet = Serverbound::custom_payload;
  std::string channel;
  std::vector<std::uint8_t> data;

  static void fields(auto& io, auto& self) {
    io(self.channel);
    io.rest(self.data);
  }
};

void cookie_value(auto& io, auto& value) {
  constexpr std::size_t most_bytes = 5120;
  io(value);
  io.require(value.size() <= most_bytes, "a cookie is over 5,120 bytes");
}

/// The client keeps a cookie through transfers, and forgets it when it leaves in any other way.
struct StoreCookie {
  static constexpr auto packet = Clientbound::store_cookie;
  std::string_view key;
  Bytes value;

  static void fields(auto& io, auto& self) {
    io.identifier(self.key);
    cookie_value(io, self.value);
  }
};

struct CookieRequest {
  static constexpr auto packet = Clientbound::cookie_request;
  std::string_view key;

  static void fields(auto& io, auto& self) { io.identifier(self.key); }
};

struct CookieResponse {
  static constexpr auto packet = Serverbound::cookie_response;
  std::string key;
  bool has_value = false;
  std::vector<std::uint8_t> value;

  static void fields(auto& io, auto& self) {
    io(self.key, self.has_value);
    if (self.has_value) cookie_value(io, self.value);
  }
};

}  // namespace rampart::protocol
