#include "server/net/proxy_header.hpp"

#include <arpa/inet.h>

#include <array>

#include "protocol/codec/error.hpp"
#include "protocol/codec/numbers.hpp"
#include "protocol/types/split.hpp"
#include "protocol/types/strings.hpp"
#include "server/net/addresses.hpp"

namespace rampart::server {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view text_signature = "PROXY ", binary_signature = "\r\n\r\n\0\r\nQUIT\n"sv;

void require_of_header(bool holds, const char* fault) {
  if (!holds) throw protocol::Error(fault);
}

/// Reads `TCP4 192.0.2.1 198.51.100.1 56324 25565`, where the client's address and port come first.
std::string client_in_line(std::string_view line) {
  if (line.starts_with("UNKNOWN")) return {};
  const auto words = split(line, ' ');
  require_of_header(words.size() == 5 && (words[0] == "TCP4" || words[0] == "TCP6"),
                    "its PROXY header is not of TCP");
  const auto address = [&](std::string_view word) {
    const bool is_ipv6 = word.find(':') != std::string_view::npos;
    const bool is_plain =
        word.find_first_not_of("0123456789abcdefABCDEF.:") == std::string_view::npos;
    return is_plain && is_ipv6 == (words[0] == "TCP6") ? canonical_ip(word) : std::nullopt;
  };
  const auto ip = address(words[1]);
  const auto port = parse_number<std::uint16_t>(words[3]);
  if (!ip || !port || !address(words[2]) || !parse_number<std::uint16_t>(words[4])) {
    throw protocol::Error("its PROXY header has a malformed address");
  }
  return with_port(*ip, *port);
}

std::optional<ProxyHeader> read_text_header(std::string_view bytes) {
  constexpr std::size_t longest_line = 107;
  const std::size_t end = bytes.substr(0, longest_line).find("\r\n");
  if (end == std::string_view::npos) {
    require_of_header(bytes.size() < longest_line, "its PROXY header is over 107 bytes");
    return std::nullopt;
  }
  return ProxyHeader{end + 2, client_in_line(bytes.substr(0, end).substr(text_signature.size()))};
}

std::uint16_t short_at(std::string_view bytes, std::size_t offset) {
  return protocol::load<std::uint16_t>(protocol::bytes_of(bytes).subspan(offset).data());
}

/// The block holds the client's address, the server's, and then their two ports.
std::string client_in_block(std::string_view block, int family, std::size_t address_size) {
  require_of_header(block.size() >= 2 * (address_size + sizeof(std::uint16_t)),
                    "its PROXY header is too short for its addresses");
  in6_addr binary{};
  block.copy(reinterpret_cast<char*>(&binary), address_size);
  std::array<char, INET6_ADDRSTRLEN> text{};
  const auto ip = canonical_ip(inet_ntop(family, &binary, text.data(), text.size()));
  return with_port(ip.value_or(""), short_at(block, 2 * address_size));
}

std::optional<ProxyHeader> read_binary_header(std::string_view bytes) {
  constexpr std::size_t command_at = 12, family_at = 13, length_at = 14, block_at = 16;
  constexpr char local = 0x20, proxied = 0x21;
  constexpr char unspecified = 0x00, tcp_over_ipv4 = 0x11, tcp_over_ipv6 = 0x21, unix_stream = 0x31;
  if (bytes.size() < block_at) return std::nullopt;
  const char command = bytes[command_at], family = bytes[family_at];
  require_of_header(command == local || command == proxied,
                    "its PROXY header has an unknown version or command");
  const std::size_t size = block_at + short_at(bytes, length_at);
  require_of_header(size <= largest_proxy_header, "its PROXY header is over 4,096 bytes");
  if (bytes.size() < size) return std::nullopt;
  if (command == local || family == unspecified || family == unix_stream) return ProxyHeader{size};
  require_of_header(family == tcp_over_ipv4 || family == tcp_over_ipv6,
                    "its PROXY header is not of TCP");
  const std::string_view block = bytes.substr(block_at, size - block_at);
  return ProxyHeader{size, family == tcp_over_ipv4
                               ? client_in_block(block, AF_INET, sizeof(in_addr))
                               : client_in_block(block, AF_INET6, sizeof(in6_addr))};
}

}  // namespace

std::optional<ProxyHeader> read_proxy_header(std::string_view bytes) {
  if (bytes.starts_with(text_signature)) return read_text_header(bytes);
  if (bytes.starts_with(binary_signature)) return read_binary_header(bytes);
  require_of_header(text_signature.starts_with(bytes) || binary_signature.starts_with(bytes),
                    "it began with no PROXY header");
  return std::nullopt;
}

}  // namespace rampart::server
