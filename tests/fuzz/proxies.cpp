#include "plugins/api/bungeecord.hpp"
#include "protocol/codec/error.hpp"
#include "server/admin/query/query_packet.hpp"
#include "server/login/bungeeguard.hpp"
#include "server/net/addresses.hpp"
#include "server/net/proxy_header.hpp"
#include "tests/fuzz/target.hpp"

// The first byte picks one of the small formats that proxies and monitors speak.
namespace rampart::fuzz {
namespace {

using namespace std::string_view_literals;

bool takes_header(std::string_view input) {
  const auto read =
      unless_refused<protocol::Error>([&] { return server::read_proxy_header(input); });
  if (!read) return false;
  const auto& header = *read;
  if (!header) {
    expect(input.size() < server::largest_proxy_header, "no header is awaited past the limit");
    return false;
  }
  expect(header->size <= input.size(), "the header lies within the input");
  expect(!server::read_proxy_header(input.substr(0, header->size - 1)),
         "a part is not yet a header");
  expect(header->client.empty() || !server::ip_of(header->client).empty(), "it names an address");
  return true;
}

bool takes_handshake(std::string_view input) {
  const auto player =
      unless_refused<protocol::Error>([&] { return server::read_bungeeguard(input, "secret"); });
  if (!player) return false;
  expect(server::has_bungeecord_forwarding(input), "what is accepted is also recognised");
  for (const Profile::Property& property : player->profile.properties) {
    expect(property.name != "bungeeguard-token", "no token is passed on");
  }
  return true;
}

bool takes_query(std::string_view input) {
  const auto request = server::read_query(input);
  if (!request) return false;
  const std::string answer = server::status_answer(*request, {.motd = std::string{input}});
  expect(answer.substr(1, 4) == input.substr(3, 4), "the answer repeats the session");
  return true;
}

bool takes_answer(std::string_view input) {
  BungeeCordAnswer answer{input};
  const auto text = answer.text();
  if (!text) return false;
  expect(input.starts_with(bungeecord_request({*text})), "a text is written as it was read");
  return answer.integer() && answer.payload();
}

bool takes_address(std::string_view input) {
  const auto address = server::HostAndPort::parse(input);
  if (!address) return false;
  const auto again = server::HostAndPort::parse(server::with_port(address->host, address->port));
  expect(again && again->host == address->host, "an address is read as it is written");
  return true;
}

constexpr bool (*formats[])(std::string_view){takes_header, takes_handshake, takes_query,
                                              takes_answer, takes_address};

}  // namespace

bool accepts(std::string_view input) {
  const auto takes = formats[take_choice(input, std::size(formats))];
  return takes(input);
}

std::vector<std::string> seeds() {
  return {
      with_choice(0, "PROXY TCP6 2001:db8::7 ::1 50000 25565\r\n"),
      with_choice(0, "\r\n\r\n\0\r\nQUIT\n\x21\x11\0\x0c\xc0\0\2\1\x7f\0\0\1\xc3\x50\x63\xdd"sv),
      with_choice(1,
                  "host\0"
                  "192.0.2.1\0"
                  "0f9a2c1e5b7d4e3a8c6f1d2e3f4a5b6c\0"
                  R"([{"name":"bungeeguard-token","value":"secret","signature":""}])"sv),
      with_choice(2, "\xFE\xFD\0\0\0\0\1\0\0\0\2\0\0\0\0"sv),
      with_choice(3, "\0\2hi\0\0\0\7\0\1x"sv),
      with_choice(4, "[2001:db8::7]:25566")};
}

}  // namespace rampart::fuzz
