#include "server/host/command/dispatch.hpp"

#include "server/base/blame.hpp"
#include "server/host/command/attempt.hpp"
#include "server/host/command/correction.hpp"
#include "server/host/command/grammar.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

bool is_built_in(const Command& command) {
  return command.permission.starts_with("minecraft.command.") ||
         command.permission.starts_with("rampart.command.");
}

void run(const Caller& caller, const Command& command, const Attempt& attempt) {
  if (!may_run(caller.sender, command, attempt.form())) {
    return caller.sender.send_message(caller.say("command.forbidden"));
  }
  if (attempt.form().players_only && caller.player == nullptr) {
    return caller.sender.send_message(caller.say("command.players_only"));
  }
  const auto* player = dynamic_cast<const WorldPlayer*>(caller.player);
  if (player != nullptr && player->is_observer() && !is_built_in(command)) {
    return caller.sender.send_message(caller.say("watch.no_plugins").runs_command("/hub"));
  }
  try {
    call_with_blame(attempt.form().run, caller.sender, attempt.values());
  } catch (...) {
    caller.sender.send_message(caller.say("command.failed"));
    throw;
  }
}

}  // namespace

void run_command(const Caller& caller, const Registrations& registrations, std::string_view line) {
  std::string_view name = take_word(line);
  // Scripts for Paper put it first, to get past a plugin's command of the same name.
  constexpr std::string_view vanilla_prefix = "minecraft:";
  if (name.starts_with(vanilla_prefix)) name.remove_prefix(vanilla_prefix.size());
  const Command* command = find_command(registrations, name);
  if (command == nullptr) return correct_name(caller, registrations, name, line);
  Caller reader = caller;
  // A plugin's form that takes a UUID or `@a` as a word of its own comes before one with a player.
  for (const bool takes_selectors : {is_built_in(*command), true}) {
    reader.takes_selectors = takes_selectors;
    for (const CommandForm& form : command->forms) {
      const Attempt attempt{reader, form, line};
      if (attempt.fits()) return run(caller, *command, attempt);
    }
  }
  correct_form(reader, *command, line);
}

}  // namespace rampart::server
