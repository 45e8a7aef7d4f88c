#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// These are the datagrams of the query protocol, which vanilla took from GameSpy 4.
namespace rampart::server {

struct QueryRequest {
  enum class Kind : std::uint8_t { challenge, basic_status, full_status };

  Kind kind{};
  /// The asker's own number, which the answer repeats.
  std::uint32_t session = 0;
  /// A request for a status proves with this that it comes from its sender's address.
  std::uint32_t token = 0;
};

struct QueryStatus {
  std::string motd, version, software, ip;
  std::size_t online = 0;
  int max_players = 0, port = 0;
  /// Only the full status has them, and only as many as fit 16 KiB.
  std::vector<std::string_view> names;
};

std::optional<QueryRequest> read_query(std::string_view datagram);

/// `token` must be below 2^31, since clients read it as a signed number.
std::string challenge_answer(const QueryRequest& request, std::uint32_t token);
std::string status_answer(const QueryRequest& request, const QueryStatus& status);

}  // namespace rampart::server
