#include "server/base/network.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <string>

#include "protocol/types/string_rules.hpp"
#include "protocol/types/strings.hpp"

namespace rampart::server {
namespace {

constexpr int address_bits = 128, subscriber_bits = 64;
constexpr Network ipv4{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF}, 96};

Network widened(Network network, int prefix_bits) {
  for (int index = 0; index < std::ssize(network.bytes); ++index) {
    network.bytes[index] &= 0xFF00 >> std::clamp(prefix_bits - 8 * index, 0, 8);
  }
  return {network.bytes, prefix_bits};
}

}  // namespace

std::optional<Network> Network::parse(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::string ip{text.substr(0, slash)};
  const bool is_ipv4 = ip.find(':') == std::string::npos;
  Network network = is_ipv4 ? ipv4 : Network{};
  const int fixed_bits = network.prefix_bits, own_bits = address_bits - fixed_bits;
  const auto bits =
      slash == std::string_view::npos ? own_bits : parse_number<int>(text.substr(slash + 1));
  if (!bits || *bits < 0 || *bits > own_bits ||
      inet_pton(is_ipv4 ? AF_INET : AF_INET6, ip.c_str(), &network.bytes[fixed_bits / 8]) != 1) {
    return std::nullopt;
  }
  return widened(network, fixed_bits + *bits);
}

bool Network::contains(const Network& other) const {
  return other.prefix_bits >= prefix_bits && widened(other, prefix_bits) == *this;
}

Network Network::subscriber() const {
  return ipv4.contains(*this) ? *this : widened(*this, subscriber_bits);
}

bool any_contains(std::span<const Network> ranges, const Network& address) {
  return std::ranges::any_of(ranges, [&](const Network& each) { return each.contains(address); });
}

std::optional<HostAndPort> HostAndPort::parse(std::string_view text) {
  std::optional<int> port = default_port;
  if (const std::size_t colon = text.rfind(':');
      colon != std::string_view::npos && !text.ends_with(']')) {
    port = parse_number<int>(text.substr(colon + 1));
    text = text.substr(0, colon);
  }
  const bool in_brackets = text.starts_with('[') && text.ends_with(']');
  if (in_brackets) text = text.substr(1, text.size() - 2);
  const bool is_host = !text.empty() && text.size() <= longest_host && is_visible_ascii(text) &&
                       text.find_first_of(in_brackets ? "[]/" : "[]/:") == std::string_view::npos;
  if (!is_host || !port || *port < 1 || *port > highest_port) return std::nullopt;
  return HostAndPort{std::string{text}, *port};
}

}  // namespace rampart::server
