#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace rampart::server {

inline constexpr int default_port = 25565, highest_port = 65535;
inline constexpr std::size_t longest_host = 255;

/// A range of IP addresses. An IPv4 address is stored in its IPv6-mapped form.
struct Network {
  std::array<std::uint8_t, 16> bytes{};
  int prefix_bits = 0;

  /// Reads an address, with or without a prefix length, such as `10.0.0.0/8` or `::1`.
  static std::optional<Network> parse(std::string_view text);

  bool contains(const Network& other) const;
  /// Returns the range that limits count as one address. For IPv6 that is the /64, since one
  /// customer can use all of it.
  Network subscriber() const;

  auto operator<=>(const Network&) const = default;
};

bool any_contains(std::span<const Network> ranges, const Network& address);

/// Names a server as players do.
struct HostAndPort {
  std::string host;
  int port = default_port;

  /// Reads `host` or `host:port`, with an IPv6 address in brackets.
  static std::optional<HostAndPort> parse(std::string_view text);
};

}  // namespace rampart::server
