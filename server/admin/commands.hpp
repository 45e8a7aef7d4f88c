#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <vector>

#include "plugins/api/command.hpp"
#include "plugins/api/messages.hpp"
#include "server/admin/confirmation.hpp"
#include "server/base/loop.hpp"
#include "server/base/settings/settings.hpp"
#include "server/host/command/caller.hpp"
#include "server/host/registry.hpp"

namespace rampart::server {

class Access;
class Backups;
class Directory;
class Drain;
class Peers;
class PlayerLookup;
class Plugins;
class Roster;
class Storage;
class Travel;

/// Names `server.properties`, and the lock under which the running server edits it.
struct SettingsFile {
  std::filesystem::path path;
  std::mutex& mutex;
};

/// Makes help and version.
std::vector<Command> help_commands(const Messages& say, const Registry& registry);
/// Makes tps and tick.
std::vector<Command> tick_commands(const Messages& say, Travel& travel);
/// Makes reload and plugins.
std::vector<Command> plugin_commands(Plugins& plugins);
Command backup_command(Loop& control, Backups& backups);
/// Makes drain and stop. `stop` is called on the control thread.
std::vector<Command> shutdown_commands(Loop& control, Drain& drain, std::function<void()> stop);
Command connect_command(const Settings& settings, const Messages& say, Loop& control,
                        Directory& directory);

/// Makes list, say, msg, kick and transfer.
std::vector<Command> online_commands(const Messages& say, Loop& control, Directory& directory,
                                     Peers& peers, const Roster& roster, Storage& storage,
                                     int max_players);

/// Makes op, deop, whitelist, ban, ban-ip, pardon, pardon-ip, banlist and permissions.
std::vector<Command> access_commands(const Messages& say, Loop& control, Access& access,
                                     const Settings& settings, Storage& storage,
                                     const PlayerLookup& players, const SettingsFile& file);

Command tempban_command(const Messages& say, Loop& control, Access& access,
                        const Settings& settings, Storage& storage, const PlayerLookup& players);

/// Makes give, clear, gamemode and tp.
std::vector<Command> player_commands(Directory& directory);

inline Command vanilla_command(const std::string& name, std::vector<std::string> aliases = {}) {
  return {.name = name, .aliases = std::move(aliases), .permission = "minecraft.command." + name};
}

inline Command rampart_command(const std::string& name, std::vector<std::string> aliases = {}) {
  return {.name = name, .aliases = std::move(aliases), .permission = "rampart.command." + name};
}

/// Describes a command that has moved to the control thread. `Parts` has `say`, `control` and what
/// else the commands of one file have in common.
template <class Parts>
struct Request {
  Parts parts;
  std::string sender;
  Reply reply;
  /// It is nil for the console and RCON.
  Uuid sender_id{};

  Profile author() const { return {sender_id, sender}; }
  void answer(std::string_view message, std::vector<TextArgument> arguments = {}) const {
    reply(parts.say(message, std::move(arguments)));
  }
  /// These answer a command that changes a list, once that is stored. They need `parts.storage`.
  void confirm(const Text& outcome) const {
    confirm_when_stored(parts.storage, parts.control, parts.say, reply, outcome);
  }
  void confirm(std::string_view message, std::vector<TextArgument> arguments) const {
    confirm(parts.say(message, std::move(arguments)));
  }
};

/// Returns a handler that runs `act(request, arguments...)` on the control thread.
template <class Parts, class Act>
auto on_control(const Parts& parts, Act act) {
  return [parts, act = std::move(act)](Sender& sender, const auto&... arguments) -> void {
    parts.control.post(
        [act, arguments...,
         request = Request<Parts>{parts, std::string{sender.name()}, sender.reply_later(),
                                  id_of(sender)}] { act(request, arguments...); });
  };
}

/// Returns a handler that the console and RCON may not run.
auto for_players(auto handler) {
  return [handler](Player& player, const auto&... arguments) { handler(player, arguments...); };
}

}  // namespace rampart::server
