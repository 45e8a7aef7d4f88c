#include "plugins/api/bungeecord.hpp"
#include "server/admin/query/query_packet.hpp"
#include "server/login/bungeeguard.hpp"
#include "server/net/proxy_header.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/failure.hpp"

using namespace rampart;
using namespace rampart::server;
using namespace std::string_literals;
using test::failure_of;

namespace {

const std::string version_2 = "\r\n\r\n\0\r\nQUIT\n"s;
const std::string ipv4_block = "\xc0\0\2\1\x7f\0\0\1\xc3\x50\x63\xdd"s;

std::string header_fault(const std::string& bytes) {
  return failure_of([&] { read_proxy_header(bytes); });
}

std::string forwarded(const std::string& properties, const std::string& ip = "192.0.2.1") {
  return "play.example\0"s + ip + '\0' + "0f9a2c1e5b7d4e3a8c6f1d2e3f4a5b6c" + '\0' + properties;
}

std::string token(const std::string& value) {
  return R"({"name": "bungeeguard-token", "value": ")" + value + R"(", "signature": ""})";
}

}  // namespace

// The expected values are those of HAProxy's proxy-protocol.txt.

TEST_CASE("a PROXY header names its client once it is whole, and takes no byte of what follows") {
  const std::string ipv6 = "\x20\x01\x0d\xb8"s + std::string(11, '\0') + '\7';
  const std::pair<std::string, std::string> cases[] = {
      {"PROXY TCP4 192.0.2.1 127.0.0.1 50000 25565\r\n", "192.0.2.1:50000"},
      {"PROXY TCP6 2001:DB8:0:0:0:0:0:7 ::1 1 2\r\n", "[2001:db8::7]:1"},
      {"PROXY TCP6 ::ffff:192.0.2.1 ::1 1 2\r\n", "192.0.2.1:1"},
      {"PROXY UNKNOWN\r\n", ""},
      {"PROXY UNKNOWN " + std::string(91, 'f') + "\r\n", ""},
      {version_2 + "\x21\x11\0\x0c"s + ipv4_block, "192.0.2.1:50000"},
      {version_2 + "\x21\x11\0\x10"s + ipv4_block + "\x04\0\1x"s, "192.0.2.1:50000"},
      {version_2 + "\x21\x21\0\x24"s + ipv6 + ipv6 + "\0\1\0\2"s, "[2001:db8::7]:1"},
      {version_2 + "\x20\x11\0\x0c"s + ipv4_block, ""},
      {version_2 + "\x21\0\0\0"s, ""}};
  for (const auto& [bytes, client] : cases) {
    CAPTURE(bytes);
    for (std::size_t size = 0; size < bytes.size(); ++size) {
      CHECK(!read_proxy_header(bytes.substr(0, size)));
    }
    const ProxyHeader header = read_proxy_header(bytes + "GET /\r\n").value();
    CHECK(header.size == bytes.size());
    CHECK(header.client == client);
  }
}

TEST_CASE("a malformed PROXY header is refused with its cause") {
  CHECK_MENTIONS(header_fault("\x10"), "no PROXY header");
  CHECK_MENTIONS(header_fault("PROXY UNKNOWN " + std::string(92, 'f') + "\r\n"), "107");
  CHECK_MENTIONS(header_fault("PROXY UDP4 192.0.2.1 127.0.0.1 1 2\r\n"), "not of TCP");
  for (const char* rest : {"TCP4 ::1 ::1 1 2", "TCP4 192.0.2.256 127.0.0.1 1 2",
                           "TCP4 192.0.2.1 127.0.0.1 65536 2", "TCP6 fe80::1%eth0 ::1 1 2"}) {
    CHECK_MENTIONS(header_fault("PROXY "s + rest + "\r\n"), "malformed address");
  }
  CHECK_MENTIONS(header_fault(version_2 + "\x31\x11\0\0"s), "unknown version");
  CHECK_MENTIONS(header_fault(version_2 + "\x21\x11\xff\xff"), "4,096");
  CHECK_MENTIONS(header_fault(version_2 + "\x21\x21\0\x0c"s + ipv4_block), "too short");
  CHECK_MENTIONS(header_fault(version_2 + "\x21\x12\0\x0c"s + ipv4_block), "not of TCP");
}

TEST_CASE("BungeeGuard's forwarding gives the player without the token") {
  const std::string skin = R"({"name": "textures", "value": "e30=", "signature": null})";
  const auto [ip, profile] = read_bungeeguard(
      forwarded("[" + token("new") + "," + skin + "]", "0:0:0:0:0:0:0:1"), "old\r\nnew\r\n");
  CHECK(ip == "::1");
  CHECK(profile.id.to_string() == "0f9a2c1e-5b7d-4e3a-8c6f-1d2e3f4a5b6c");
  REQUIRE(profile.properties.size() == 1);
  CHECK(profile.properties[0].name == "textures");
  CHECK(!has_bungeecord_forwarding("play.example\0FML3\0"s));
}

TEST_CASE("BungeeCord's forwarding without the one right token is refused, and none is quoted") {
  const auto fault = [](const std::string& host) {
    return failure_of([&] { read_bungeeguard(host, "one\n\ntwo"); });
  };
  CHECK_MENTIONS(fault(forwarded("")), "needs the BungeeGuard plugin");
  CHECK_MENTIONS(fault(forwarded("[" + token("") + "]")), "token is wrong");
  CHECK_MENTIONS(fault(forwarded("[" + token("on") + "]")), "token is wrong");
  CHECK_MENTIONS(fault(forwarded("[" + token("one") + "," + token("two") + "]")), "more than one");
  CHECK_MENTIONS(fault(forwarded("[" + token("one") + "]", "somewhere")), "names no player");
  for (const std::string& json : {"[" + token("one"), "[1]"s, std::string(4000, '[')}) {
    CHECK(fault(forwarded(json)) == "the player's properties are malformed or too large");
  }
}

// The expected bytes are those that the documentation of java.io.DataOutput gives.

TEST_CASE("the BungeeCord channel's fields are those of Java's DataOutput") {
  CHECK(bungeecord_request({"Connect", "é\0😀"s}) ==
        "\0\7Connect\0\x0a\xc3\xa9\xc0\x80\xed\xa0\xbd\xed\xb8\x80"s);
  CHECK(bungeecord_request({"F"}, "\xff") == "\0\1F\0\1\xff"s);
  CHECK_THROWS_AS(bungeecord_request({std::string(65536, 'a')}), std::length_error);
  CHECK_THROWS_AS(bungeecord_request({}, std::string(32768, 'a')), std::length_error);

  const std::string data = "\0\2hi\xff\xff\xff\xfe\xc3\x50\0\1x\0\5\0\1"s;
  BungeeCordAnswer answer{data};
  CHECK(answer.text() == "hi");
  CHECK(answer.integer() == -2);
  CHECK(answer.unsigned_short() == 50000);
  CHECK(answer.payload() == "x");
  CHECK(!answer.text());
  CHECK(!answer.unsigned_short());
}

TEST_CASE("a query's answer stays within 16 KiB, and a NUL in the MOTD starts no field") {
  const QueryRequest full = read_query("\xFE\xFD\0\1\2\3\4\0\0\0\7\0\0\0\0"s).value();
  CHECK(full.token == 7);
  QueryStatus status{.motd = "a\0map\0b"s};
  status.names.assign(5000, "Sixteen_letters_");
  const std::string answer = status_answer(full, status);
  CHECK(answer.starts_with("\0\1\2\3\4splitnum\0\x80\0hostname\0amapb\0gametype"s));
  CHECK(answer.ends_with("letters_\0\0"s));
  CHECK(answer.size() <= 16384);
  CHECK(answer.size() > 16384 - 17);
  for (const std::string& other : {""s, "\xFE\xFD\x09\0\0\0"s, "\xFE\xFD\0\0\0\0\0\0\0\0"s,
                                   "\xFE\xFD\1\0\0\0\0\0\0\0\0"s, "\xFE\xFE\x09\0\0\0\0"s}) {
    CHECK(!read_query(other));
  }
}
