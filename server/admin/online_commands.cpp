#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "server/admin/commands.hpp"
#include "server/base/log.hpp"
#include "server/host/moderation/history.hpp"
#include "server/host/network/roster.hpp"
#include "server/host/travel/directory.hpp"
#include "server/net/addresses.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

/// These are what the commands of this file have in common.
struct OnlineCommandParts {
  const Messages& say;
  Loop& control;
  Directory& directory;
  Peers& peers;
  const Roster& roster;
  Storage& storage;
};
using OnlineRequest = Request<OnlineCommandParts>;

// These messages have the UUID of a player on another server, and then what is named here.
/// The sender's name, the text and the sender's UUID.
constexpr const char* whisper_topic = "whisper";
/// The reason, or nothing for the usual one.
constexpr const char* kick_topic = "kick";
/// This one answers a whisper. It has the sender's name, and that of a reader whose chat is off.
constexpr const char* unread_topic = "whisper-unread";

/// Returns null unless the player called `name` is on another server.
const Roster::Entry* find_elsewhere(const OnlineCommandParts& parts, const std::string& name) {
  const auto* here = parts.directory.find(name);
  const auto* there = parts.roster.find(name);
  const bool is_closer =
      there != nullptr && there->name == name && here != nullptr && here->claim.name != name;
  return here == nullptr || is_closer ? there : nullptr;
}

bool is_hidden(const OnlineRequest& request, const std::string& name) {
  const Directory& directory = request.parts.directory;
  const auto* there = find_elsewhere(request.parts, name);
  if (there != nullptr) return directory.hides(there->id, request.sender_id);
  const auto* here = directory.find(name);
  return here != nullptr && directory.hides(here->claim.id, request.sender_id);
}

/// Tells the sender if it cannot.
bool pass_on(const OnlineRequest& request, Message message) {
  const bool is_sent = request.parts.peers.send(std::move(message));
  if (!is_sent) request.answer("network.unreachable");
  return is_sent;
}

/// If nobody is called `name`, this tells the sender so and returns null.
const Directory::Entry* find_online(const OnlineRequest& request, const std::string& name) {
  const auto* online = request.parts.directory.find(name);
  if (online == nullptr) request.answer("command.not_online", {{"player", name}});
  return online;
}

/// Returns a handler that runs `act` on the control thread for each player that a name stands for.
auto for_each_named(const OnlineCommandParts& parts, auto act) {
  return on_control(
      parts, [act](const OnlineRequest& request, const std::string& name, const auto&... more) {
        const std::vector<std::string> names = request.parts.directory.expand(name);
        if (names.empty()) request.answer("player.none_online");
        for (const std::string& each : names) act(request, each, more...);
      });
}

auto unless_muted(auto handler) {
  return [handler](Sender& sender, const auto&... arguments) {
    auto* player = dynamic_cast<WorldPlayer*>(&sender);
    if (player == nullptr || player->may_speak()) handler(sender, arguments...);
  };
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
    if (!reader.ignores(request.sender_id)) reader.send_chat(request.sender, line);
  };
}

/// Counts those whom the sender may know of, and names some.
std::pair<std::size_t, std::string> some_names(const OnlineRequest& request, const auto& entries,
                                               auto name_of) {
  constexpr std::size_t most_names = 100;
  std::size_t count = 0;
  std::set<std::string_view> names;
  for (const auto& [id, entry] : entries) {
    if (request.parts.directory.hides(id, request.sender_id)) continue;
    if (++count <= most_names) names.insert(name_of(entry));
  }
  return {count, fmt::to_string(fmt::join(names, ", "))};
}

Command list(const OnlineCommandParts& parts, int max_players) {
  Command command = vanilla_command("list");
  command.form()(on_control(parts, [max_players](const OnlineRequest& request) {
    const auto local_name = [](const Directory::Entry& entry) -> auto& { return entry.claim.name; };
    const auto [here, names] = some_names(request, request.parts.directory.entries(), local_name);
    request.answer("list.online", {{"count", here}, {"max", max_players}, {"players", names}});
    const std::size_t servers = request.parts.peers.servers().size();
    if (servers < 2) return;
    const auto [elsewhere, others] =
        some_names(request, request.parts.roster.entries(), std::mem_fn(&Roster::Entry::name));
    request.answer("list.network",
                   {{"count", here + elsewhere}, {"servers", servers}, {"players", others}});
  }));
  return command;
}

Command say_command(const OnlineCommandParts& parts) {
  Command command = vanilla_command("say");
  command.form(arg::Rest{"message"})(
      unless_muted(on_control(parts, [](const OnlineRequest& request, const std::string& message) {
        const Text line =
            request.parts.say("say.line", {{"sender", request.sender}, {"message", message}});
        log::write(log::Level::info, line.plain());
        for (const auto& [id, online] : request.parts.directory.entries()) {
          if (!online.mailbox->is_full()) online.mailbox->post(announcing(request.sender, line));
        }
      })));
  return command;
}

Command msg(const OnlineCommandParts& parts) {
  Command command = vanilla_command("msg", {"tell", "w"});
  command.form(arg::PlayerName{}, arg::Rest{"message"})(unless_muted(for_each_named(
      parts, [](const OnlineRequest& request, const std::string& name, const std::string& message) {
        if (is_hidden(request, name))
          return request.answer("command.not_online", {{"player", name}});
        if (const auto* remote = find_elsewhere(request.parts, name)) {
          if (pass_on(request, {whisper_topic,
                                {remote->id.to_string(), request.sender, message,
                                 request.sender_id.to_string()}})) {
            request.answer("msg.sent", {{"player", remote->name}, {"message", message}});
          }
          return;
        }
        const auto* online = find_online(request, name);
        if (online == nullptr) return;
        if (online->mailbox->is_full())
          return request.answer("command.mail_full", {{"player", online->claim.name}});
        request.answer("msg.sent", {{"player", online->claim.name}, {"message", message}});
        online->mailbox->post(whispering(
            request,
            request.parts.say("msg.received", {{"sender", request.sender}, {"message", message}})));
      })));
  return command;
}

Text kick_reason(const Messages& say, const std::string& given) {
  return given.empty() ? say("kick.by_operator") : Text{given};
}

void hear_other_servers(const OnlineCommandParts& parts) {
  parts.peers.on(whisper_topic, [parts](const Message& whisper) {
    const std::string sender = whisper[1];
    const Text line = parts.say("msg.received", {{"sender", sender}, {"message", whisper[2]}});
    parts.directory.deliver(Uuid::parse(whisper[0]).value(), [parts, sender, line,
                                                              id = Uuid::parse(whisper[3])](
                                                                 WorldPlayer& reader) {
      if (id && reader.ignores(*id)) return;
      if (reader.client().reads_chat()) return reader.send_chat(sender, line);
      parts.control.post([parts, unread = Message{unread_topic, {sender, reader.profile().name}}] {
        parts.peers.send(unread);
      });
    });
  });
  parts.peers.on(unread_topic, [parts](const Message& unread) {
    if (const auto* sender = parts.directory.find(unread[0])) {
      parts.directory.tell(sender->claim.id, parts.say("msg.unread", {{"player", unread[1]}}));
    }
  });
  parts.peers.on(kick_topic, [parts](const Message& kick) {
    const Uuid player = Uuid::parse(kick[0]).value();
    if (parts.directory.entries().contains(player)) {
      parts.directory.kick(player, kick_reason(parts.say, kick[1]));
    }
  });
}

Command kick(const OnlineCommandParts& parts) {
  const auto act = for_each_named(parts, [](const OnlineRequest& request, const std::string& name,
                                            const std::string& given = {}) {
    const Text reason = kick_reason(request.parts.say, given);
    const HistoryEntry entry{"kick", request.author(), given};
    if (const auto* remote = find_elsewhere(request.parts, name)) {
      if (pass_on(request, {kick_topic, {remote->id.to_string(), given}})) {
        add_to_history(request.parts.storage, {remote->id, remote->name}, entry);
        request.answer("kick.done", {{"player", remote->name}, {"reason", reason}});
      }
      return;
    }
    const auto* online = find_online(request, name);
    if (online == nullptr) return;
    add_to_history(request.parts.storage, {online->claim.id, online->claim.name}, entry);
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
                                     Peers& peers, const Roster& roster, Storage& storage,
                                     int max_players) {
  const OnlineCommandParts parts{say, control, directory, peers, roster, storage};
  hear_other_servers(parts);
  return {list(parts, max_players), say_command(parts), msg(parts), kick(parts), transfer(parts)};
}

}  // namespace rampart::server
