#include "server/net/addresses.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>

#include <array>
#include <stdexcept>

namespace rampart::server {

AddressInfo resolve(const std::string& host, int port, std::string_view key) {
  const addrinfo hints{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (const int error = getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &found)) {
    throw std::runtime_error(fmt::format("{} is '{}': {}", key, host, gai_strerror(error)));
  }
  return {found, freeaddrinfo};
}

std::optional<std::string> canonical_ip(std::string_view text) {
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  const std::string unscoped{text.substr(0, text.find('%'))};
  const int family = unscoped.find(':') == std::string::npos ? AF_INET : AF_INET6;
  in6_addr binary{};
  if (inet_pton(family, unscoped.c_str(), &binary) != 1) return std::nullopt;
  std::array<char, INET6_ADDRSTRLEN> buffer{};
  std::string_view ip = inet_ntop(family, &binary, buffer.data(), buffer.size());
  if (family == AF_INET6 && IN6_IS_ADDR_V4MAPPED(&binary)) ip.remove_prefix(ip.rfind(':') + 1);
  return std::string{ip};
}

std::string with_port(std::string_view host, int port) {
  return host.find(':') == std::string_view::npos ? fmt::format("{}:{}", host, port)
                                                  : fmt::format("[{}]:{}", host, port);
}

std::string address_of(const sockaddr& address) {
  const socklen_t size = address.sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
  std::array<char, NI_MAXHOST> host{};
  std::array<char, NI_MAXSERV> port{};
  getnameinfo(&address, size, host.data(), host.size(), port.data(), port.size(),
              NI_NUMERICHOST | NI_NUMERICSERV);
  return with_port(canonical_ip(host.data()).value_or(""), std::stoi(port.data()));
}

std::string ip_of(std::string_view address) {
  return canonical_ip(address.substr(0, address.rfind(':'))).value_or("");
}

Network network_of(std::string_view ip) {
  return Network::parse(ip).value_or(Network{});
}

}  // namespace rampart::server
