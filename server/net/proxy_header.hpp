#pragma once

#include <optional>
#include <string>
#include <string_view>

// In HAProxy's PROXY protocol, a load balancer begins each connection by naming its client.
namespace rampart::server {

/// The binary version may carry further fields, which load balancers keep far below this.
inline constexpr std::size_t largest_proxy_header = 4096;
/// This is the header of a connection that its sender makes for itself.
inline constexpr std::string_view own_proxy_header = "PROXY UNKNOWN\r\n";

struct ProxyHeader {
  /// In bytes.
  std::size_t size = 0;
  /// The client's `ip:port`. It is empty if the header names none, as for a health check.
  std::string client;
};

/// Reads version 1 or 2 from the start of `bytes`, and returns nothing while some are missing.
/// Throws protocol::Error, with a cause for the log, as soon as they cannot begin a header.
std::optional<ProxyHeader> read_proxy_header(std::string_view bytes);

}  // namespace rampart::server
