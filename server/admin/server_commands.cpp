#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "server/admin/commands.hpp"
#include "server/admin/operators.hpp"
#include "server/command/grammar.hpp"
#include "server/host/plugins.hpp"
#include "server/login/crypto.hpp"
#include "server/player/session.hpp"
#include "server/storage/storage.hpp"
#include "server/world/travel.hpp"
#include "server/world/worker.hpp"

namespace rampart::server {
namespace {

Command help(const Services& services) {
  Command command{.name = "help"};
  command.form()([&services](Sender& sender) {
    const auto registrations = services.registry.current();
    for (const auto& each : registrations->commands) {
      for (const CommandForm& form : each->forms) {
        if (!may_run(sender, *each, form)) continue;
        sender.send_message(services.say("help.line", {{"usage", usage_of(*each, form)}}));
      }
    }
  });
  return command;
}

Command list(const Services& services) {
  constexpr std::size_t most_names = 100;
  Command command{.name = "list"};
  command.form()([&services](Sender& sender) {
    services.control.post([&services, reply = sender.reply_later()] {
      const auto& online = services.directory.entries();
      std::set<std::string_view> names;
      for (const auto& [id, entry] : online) {
        if (names.size() < most_names) names.insert(entry.claim.name);
      }
      reply(services.say("list.online", {{"count", online.size()},
                                         {"max", services.settings.max_players},
                                         {"players", fmt::to_string(fmt::join(names, ", "))}}));
    });
  });
  return command;
}

void set_operator(const Services& services, const Profile& player, bool is_operator,
                  const Reply& reply) {
  try {
    const bool changed = services.operators.set(player, is_operator);
    reply(services.say(is_operator ? (changed ? "op.granted" : "op.already")
                                   : (changed ? "op.revoked" : "op.was_not"),
                       {{"player", player.name}}));
  } catch (const std::exception& failure) {
    return reply(services.say("command.not_saved", {{"cause", failure.what()}}));
  }
  const auto& online = services.directory.entries();
  if (const auto entry = online.find(player.id); entry != online.end()) {
    entry->second.mailbox->post([is_operator](Session& it) { it.set_operator(is_operator); });
  }
}

/// A name may have changed hands, so an online player comes before the stored ones.
void op(const Services& services, const std::string& name, const Reply& reply) {
  if (const auto* online = services.directory.find(name)) {
    return set_operator(services, {online->claim.id, online->claim.name}, true, reply);
  }
  if (!services.settings.online_mode) {
    return set_operator(services, {offline_uuid(name), name}, true, reply);
  }
  services.storage.ask(
      "look up " + name, [name](Database& database) { return database.find_player(name); },
      services.control,
      [&services, name, reply](const std::optional<std::optional<Profile>>& found) {
        // What was stored in offline mode names no account.
        if (found && *found && (*found)->id != offline_uuid((*found)->name)) {
          return set_operator(services, **found, true, reply);
        }
        reply(services.say("op.unknown", {{"player", name}}));
      });
}

void deop(const Services& services, const std::string& name, const Reply& reply) {
  const auto* online = services.directory.find(name);
  const bool is_listed = online != nullptr && services.operators.find(online->claim.id) != nullptr;
  set_operator(services,
               is_listed ? Profile{online->claim.id, online->claim.name}
                         : services.operators.find(name).value_or(Profile{.name = name}),
               false, reply);
}

Command operator_command(const Services& services, const std::string& name,
                         void (*act)(const Services&, const std::string&, const Reply&)) {
  Command command{.name = name, .permission = "minecraft.command." + name};
  command.form(arg::PlayerName{})([&services, act](Sender& sender, const std::string& player) {
    services.control.post(
        [&services, act, player, reply = sender.reply_later()] { act(services, player, reply); });
  });
  return command;
}

Command tick(const Services& services) {
  Command command{.name = "tick", .permission = "minecraft.command.tick"};
  command.form("rate", arg::Decimal{"rate", min_tick_rate, max_tick_rate})(
      [&services](Sender& sender, float rate) {
        for (const auto& worker : services.travel.workers()) worker->set_tick_rate(rate);
        sender.send_message(services.say("tick.rate", {{"rate", fmt::to_string(rate)}}));
      });
  return command;
}

Command reload(Plugins& plugins) {
  Command command{.name = "reload", .permission = "minecraft.command.reload"};
  command.form()([&plugins](Sender& sender) { plugins.reload({}, sender.reply_later()); });
  command.form(arg::Word{"plugin", plugins.ids()})(
      [&plugins](Sender& sender, const std::string& name) {
        plugins.reload(name, sender.reply_later());
      });
  return command;
}

Command plugins_command(Plugins& plugins) {
  Command command{.name = "plugins", .aliases = {"pl"}, .permission = "rampart.command.plugins"};
  command.form()([&plugins](Sender& sender) { plugins.list(sender.reply_later()); });
  for (const bool enabled : {true, false}) {
    command.form(enabled ? "enable" : "disable", arg::Word{"plugin", plugins.ids()})(
        [&plugins, enabled](Sender& sender, const std::string& name) {
          plugins.set_enabled(name, enabled, sender.reply_later());
        });
  }
  return command;
}

Command stop_command(const Services& services, std::function<void()> stop) {
  Command command{.name = "stop", .permission = "minecraft.command.stop"};
  command.form()([&services, stop = std::move(stop)](Sender&) { services.control.post(stop); });
  return command;
}

}  // namespace

std::vector<Command> server_commands(const Services& services, Plugins& plugins,
                                     std::function<void()> stop) {
  return {help(services),
          list(services),
          operator_command(services, "op", op),
          operator_command(services, "deop", deop),
          tick(services),
          reload(plugins),
          plugins_command(plugins),
          stop_command(services, std::move(stop))};
}

}  // namespace rampart::server
