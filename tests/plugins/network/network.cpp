// Uses what the API has for proxies and other servers, and tells players what it hears.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "plugins/api/bungeecord.hpp"
#include "plugins/api/rampart.hpp"

namespace {

using namespace rampart;

std::string describe(BungeeCordAnswer answer) {
  const std::string subchannel = answer.text().value_or("?");
  if (subchannel != "PlayerCount") {
    return fmt::format("{} {}", subchannel, answer.payload().value_or("?"));
  }
  const std::string server = answer.text().value_or("?");
  return fmt::format("{} has {}", server, answer.integer().value_or(-1));
}

Command network_command() {
  using Word = const std::string&;
  const arg::Word first{"first"}, second{"second"};
  const arg::Integer number{"number", -1, 2'000'000};
  Command net{.name = "net"};
  net.form("send", first, number)([](Player& player, Word channel, int size) {
    player.send_plugin_message(channel, std::string(size, 'x'));
  });
  net.form("count", first)([](Player& player, Word server) {
    player.send_plugin_message(bungeecord_channel, bungeecord_request({"PlayerCount", server}));
  });
  net.form("forward", first, second)([](Player& player, Word server, Word payload) {
    player.send_plugin_message(bungeecord_channel,
                               bungeecord_request({"Forward", server, "greeting"}, payload));
  });
  net.form("flood", first, number)([](Player& player, Word server, int count) {
    const std::string data =
        bungeecord_request({"Forward", server, "filler"}, std::string(32000, 'x'));
    while (count-- > 0) player.send_plugin_message(bungeecord_channel, data);
  });
  net.form("transfer", first,
           number)([](Player& player, Word host, int port) { player.transfer(host, port); });
  net.form("store", first, number)(
      [](Player& player, Word key, int size) { player.store_cookie(key, std::string(size, 'x')); });
  net.form("request", first)([](Player& player, Word key) { player.request_cookie(key); });
  net.form("order", number)(
      [](Player& player, int order) { player.world().tab_list().set_order(player, order); });
  net.form("about")([](Player& player) {
    player.send_message(
        fmt::format("transferred: {}, groups: {}", player.was_transferred(), player.groups()));
  });
  return net;
}

struct Network final : Plugin {
  explicit Network(Host& host) {
    handles += host.add_command(network_command());
    handles += host.on([](const PluginMessage& message) {
      if (BungeeCordAnswer{message.data}.text() == "filler") return;
      message.player.send_message(
          message.channel == bungeecord_channel
              ? "proxy: " + describe(BungeeCordAnswer{message.data})
              : fmt::format("message on {}: {}", message.channel, message.data));
    });
    handles += host.on([](const CookieReceived& cookie) {
      cookie.player.send_message(
          fmt::format("cookie {}: {}", cookie.key, cookie.value.value_or("none")));
    });
    handles += host.on([&host](const DrainChanged& change) {
      host.log(LogLevel::info,
               fmt::format("heard: draining {}, {} s", change.draining, change.time_left.count()));
    });
    handles += host.on([](PlayerChat& chat) {
      if (chat.message.starts_with('!')) chat.line = "shouted " + chat.message;
    });
  }

  Handles handles;
};

}  // namespace

RAMPART_PLUGIN(Network, .name = "Network");
