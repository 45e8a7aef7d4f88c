#include "server/base/settings/settings.hpp"

#include "plugins/api/files.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/failure.hpp"

namespace {

using rampart::server::HostAndPort;

rampart::server::Settings network_settings(std::string_view text) {
  return rampart::server::parse_settings(
      rampart::read_file(RAMPART_SOURCE_DIR "/config/server/server.properties"), text);
}

}  // namespace

TEST_CASE("a setting for proxies that could open the server up stops the start") {
  const auto fault = [](std::string_view text) {
    return rampart::test::failure_of([&] { network_settings(text); });
  };
  CHECK_MENTIONS(fault("bungeeguard-forwarding=true"),
                 "bungeeguard-token or bungeeguard-token-file");
  CHECK_MENTIONS(fault("bungeeguard-forwarding=yes"), "true or false");
  CHECK_MENTIONS(fault("bungeeguard-forwarding=true\nbungeeguard-token=a\n"
                       "velocity-forwarding=true\nvelocity-secret=b"),
                 "turn one of them off");
  CHECK_MENTIONS(fault("proxy-protocol-addresses=true"), "a list such as");
}

TEST_CASE("a drain's target that cannot work is ignored, with a warning") {
  const auto settings = network_settings("drain-to-server=lobby\ndrain-to-address=a:b");
  CHECK(settings.drain_to_server.empty());
  CHECK(!settings.drain_to_address);
  CHECK(settings.warnings.size() == 2);
}

TEST_CASE("an address is a host and perhaps a port") {
  CHECK(HostAndPort::parse("play.example").value().port == 25565);
  CHECK(HostAndPort::parse("[::1]").value().host == "::1");
  CHECK(HostAndPort::parse("[::1]:7").value().port == 7);
  for (const char* text : {"", ":1", "a:", "a:0", "a:65536", "::1", "a b", "http://a", "[]"}) {
    CAPTURE(text);
    CHECK(!HostAndPort::parse(text));
  }
}
