#include "server/admin/query/query_packet.hpp"

#include <algorithm>
#include <iterator>

#include "protocol/codec/buffer.hpp"
#include "protocol/codec/numbers.hpp"

namespace rampart::server {
namespace {

using namespace std::string_view_literals;

constexpr char challenge_type = 9, status_type = 0;
constexpr std::size_t largest_query_answer = 16 << 10;
constexpr std::string_view game_type = "SMP", map_name = "hub";

std::string query_answer_start(char type, const QueryRequest& request) {
  std::string answer(1, type);
  for (const int shift : {24, 16, 8, 0}) answer += static_cast<char>(request.session >> shift);
  return answer;
}

/// A NUL ends each field, so none may hold one.
void append_fields(std::string& answer, std::initializer_list<std::string_view> fields) {
  for (const std::string_view field : fields) {
    std::ranges::remove_copy(field, std::back_inserter(answer), '\0');
    answer += '\0';
  }
}

void append_basic_status(std::string& answer, const QueryStatus& status) {
  append_fields(answer, {status.motd, game_type, map_name, std::to_string(status.online),
                         std::to_string(status.max_players)});
  // The port alone has its low byte first.
  answer += {static_cast<char>(status.port), static_cast<char>(status.port >> 8)};
  append_fields(answer, {status.ip});
}

void append_full_status(std::string& answer, const QueryStatus& status) {
  answer += "splitnum\0\x80\0"sv;
  const std::pair<std::string_view, std::string> facts[] = {
      {"hostname", status.motd},
      {"gametype", std::string{game_type}},
      {"game_id", "MINECRAFT"},
      {"version", status.version},
      {"plugins", status.software},
      {"map", std::string{map_name}},
      {"numplayers", std::to_string(status.online)},
      {"maxplayers", std::to_string(status.max_players)},
      {"hostport", std::to_string(status.port)},
      {"hostip", status.ip}};
  for (const auto& [key, value] : facts) append_fields(answer, {key, value});
  answer += "\0\1player_\0\0"sv;
  for (const std::string_view name : status.names) {
    if (answer.size() + name.size() + 2 > largest_query_answer) break;
    append_fields(answer, {name});
  }
  answer += '\0';
}

}  // namespace

std::optional<QueryRequest> read_query(std::string_view datagram) {
  using enum QueryRequest::Kind;
  constexpr std::size_t type_at = 2, session_at = 3, token_at = 7, basic_size = 11, full_size = 15;
  if (datagram.size() < token_at || !datagram.starts_with("\xFE\xFD")) return std::nullopt;
  const auto number_at = [datagram](std::size_t offset) {
    return protocol::load<std::uint32_t>(protocol::bytes_of(datagram).subspan(offset).data());
  };
  if (datagram[type_at] == challenge_type) return QueryRequest{challenge, number_at(session_at)};
  if (datagram[type_at] != status_type || datagram.size() < basic_size) return std::nullopt;
  // Four bytes of padding ask for the full status.
  return QueryRequest{datagram.size() == full_size ? full_status : basic_status,
                      number_at(session_at), number_at(token_at)};
}

std::string challenge_answer(const QueryRequest& request, std::uint32_t token) {
  std::string answer = query_answer_start(challenge_type, request);
  append_fields(answer, {std::to_string(token)});
  return answer;
}

std::string status_answer(const QueryRequest& request, const QueryStatus& status) {
  std::string answer = query_answer_start(status_type, request);
  if (request.kind == QueryRequest::Kind::full_status) {
    append_full_status(answer, status);
  } else {
    append_basic_status(answer, status);
  }
  return answer;
}

}  // namespace rampart::server
