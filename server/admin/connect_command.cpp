#include "protocol/types/string_rules.hpp"
#include "server/admin/commands.hpp"
#include "server/host/travel/directory.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

struct ConnectParts {
  const Settings& settings;
  const Messages& say;
  Loop& control;
  Directory& directory;
};
using ConnectRequest = Request<ConnectParts>;

void connect_players(const ConnectRequest& request, const std::string& server,
                     const std::vector<const Directory::Entry*>& players) {
  if (!request.parts.settings.forwarding_secret) return request.answer("connect.no_proxy");
  if (server.empty() || server.size() > longest_host) return request.answer("connect.bad_name");
  for (const auto* player : players) {
    player->mailbox->post([server](WorldPlayer& it) { it.send_to_server(server); });
  }
  request.answer("connect.done", {{"count", players.size()}, {"server", server}});
}

void connect_one(const ConnectRequest& request, const std::string& server,
                 const std::string& name) {
  const auto* online = request.parts.directory.find(name);
  if (online == nullptr) return request.answer("command.not_online", {{"player", name}});
  connect_players(request, server, {online});
}

void connect_all(const ConnectRequest& request, const std::string& server) {
  std::vector<const Directory::Entry*> everyone;
  for (const auto& [id, online] : request.parts.directory.entries()) everyone.push_back(&online);
  connect_players(request, server, everyone);
}

}  // namespace

Command connect_command(const Settings& settings, const Messages& say, Loop& control,
                        Directory& directory) {
  constexpr const char* for_others = "rampart.command.connect.others";
  const ConnectParts parts{settings, say, control, directory};
  const arg::Word server{"server"};
  const auto one = on_control(parts, &connect_one);
  Command command = rampart_command("connect");
  // A proxy obeys its servers without asking whether the player may go there, so each has a node.
  command.form(server)([&say, one](Player& player, const std::string& name) {
    // Proxies also ignore the case of letters beyond ASCII, which would get round a withheld node.
    if (!is_visible_ascii(name) || !player.has_permission("rampart.connect." + name)) {
      return player.send_message(say("connect.not_allowed", {{"server", name}}));
    }
    one(player, name, player.profile().name);
  });
  command.form(server, "@a")(on_control(parts, &connect_all)).needs(for_others);
  command.form(server, arg::PlayerName{})(one).needs(for_others);
  return command;
}

}  // namespace rampart::server
