#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "server/admin/commands.hpp"
#include "server/base/log.hpp"
#include "server/host/travel/directory.hpp"
#include "server/net/addresses.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

/// Every command of this file uses all three.
struct OnlineCommandParts {
  const Messages& say;
  Loop& control;
  Directory& directory;
};
using OnlineRequest = Request<OnlineCommandParts>;

/// If nobody is called `name`, this tells the sender so and returns null.
const Directory::Entry* find_online(const OnlineRequest& request, const std::string& name) {
  const auto* online = request.parts.directory.find(name);
  if (online == nullptr) request.answer("command.not_online", {{"player", name}});
  return online;
}

Mailbox::Letter announcing(Text speaker, Text line) {
  return [speaker = std::move(speaker), line = std::move(line)](WorldPlayer& reader) {
    reader.send_chat(speaker, line);
  };
}

Mailbox::Letter whispering(const OnlineRequest& request, Text line) {
  return [request, line = std::move(line)](WorldPlayer& reader) {
    if (!reader.client().reads_chat())
      return request.answer("msg.unread", {{"player", reader.name()}});
    reader.send_chat(request.sender, line);
  };
}

Command list(const OnlineCommandParts& parts, int max_players) {
  constexpr std::size_t most_names = 100;
  Command command = vanilla_command("list");
  command.form()(on_control(parts, [max_players](const OnlineRequest& request) {
    const auto& online = request.parts.directory.entries();
    std::set<std::string_view> names;
    for (const auto& [id, entry] : online) {
      if (names.size() < most_names) names.insert(entry.claim.name);
    }
    request.answer("list.online", {{"count", online.size()},
                                   {"max", max_players},
                                   {"players", fmt::to_string(fmt::join(names, ", "))}});
  }));
  return command;
}

Command say_command(const OnlineCommandParts& parts) {
  Command command = vanilla_command("say");
  command.form(arg::Rest{"message"})(
      on_control(parts, [](const OnlineRequest& request, const std::string& message) {
        const Text line =
            request.parts.say("say.line", {{"sender", request.sender}, {"message", message}});
        log::write(log::Level::info, line.plain());
        for (const auto& [id, online] : request.parts.directory.entries()) {
          if (!online.mailbox->is_full()) online.mailbox->post(announcing(request.sender, line));
        }
      }));
  return command;
}

Command msg(const OnlineCommandParts& parts) {
  Command command = vanilla_command("msg", {"tell", "w"});
  command.form(arg::PlayerName{}, arg::Rest{"message"})(on_control(
      parts, [](const OnlineRequest& request, const std::string& name, const std::string& message) {
        const auto* online = find_online(request, name);
        if (online == nullptr) return;
        if (online->mailbox->is_full())
          return request.answer("command.mail_full", {{"player", online->claim.name}});
        request.answer("msg.sent", {{"player", online->claim.name}, {"message", message}});
        online->mailbox->post(whispering(
            request,
            request.parts.say("msg.received", {{"sender", request.sender}, {"message", message}})));
      }));
  return command;
}

Command kick(const OnlineCommandParts& parts) {
  const auto act = on_control(parts, [](const OnlineRequest& request, const std::string& name,
                                        const std::string& given = {}) {
    const auto* online = find_online(request, name);
    if (online == nullptr) return;
    const Text reason = given.empty() ? request.parts.say("kick.by_operator") : Text{given};
    request.answer("kick.done", {{"player", online->claim.name}, {"reason", reason}});
    request.parts.directory.kick(online->claim.id, reason);
  });
  Command command = vanilla_command("kick");
  command.form(arg::PlayerName{})(act);
  command.form(arg::PlayerName{}, arg::Rest{"reason"})(act);
  return command;
}

void send_away(const OnlineRequest& request, const std::vector<const Directory::Entry*>& players,
               const std::string& host, int port) {
  if (host.empty() || host.size() > longest_host) return request.answer("transfer.bad_host");
  for (const auto* player : players) {
    player->mailbox->post([host, port](WorldPlayer& it) { it.transfer(host, port); });
  }
  request.answer("transfer.done", {{"count", players.size()}, {"address", with_port(host, port)}});
}

void transfer_one(const OnlineRequest& request, const std::string& host, int port,
                  const std::string& name) {
  if (const auto* online = find_online(request, name)) send_away(request, {online}, host, port);
}

void transfer_all(const OnlineRequest& request, const std::string& host, int port) {
  std::vector<const Directory::Entry*> everyone;
  for (const auto& [id, online] : request.parts.directory.entries()) everyone.push_back(&online);
  send_away(request, everyone, host, port);
}

Command transfer(const OnlineCommandParts& parts) {
  const arg::Word host{"hostname"};
  const arg::Integer port{"port", 1, 65535};
  const auto one = on_control(parts, &transfer_one);
  const auto self = [one](Player& player, const std::string& name, int number = default_port) {
    one(player, name, number, player.profile().name);
  };
  Command command = vanilla_command("transfer");
  command.form(host)(self);
  command.form(host, port)(self);
  command.form(host, port, "@a")(on_control(parts, &transfer_all));
  command.form(host, port, arg::PlayerName{})(one);
  return command;
}

}  // namespace

std::vector<Command> online_commands(const Messages& say, Loop& control, Directory& directory,
                                     int max_players) {
  const OnlineCommandParts parts{say, control, directory};
  return {list(parts, max_players), say_command(parts), msg(parts), kick(parts), transfer(parts)};
}

}  // namespace rampart::server
