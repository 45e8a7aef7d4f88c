#include "server/host/hub/actions.hpp"

#include "plugins/api/events.hpp"
#include "server/host/game_menu.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

/// Offline, a name may be `<red>`, `*` or `&k`, and a command may read more into it than a name.
/// The dot is the prefix of Bedrock's players.
bool is_plain_name(std::string_view name) {
  constexpr std::string_view plain =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_.";
  return name.find_first_not_of(plain) == std::string_view::npos;
}

bool names_the_player(const FixtureActions& actions) {
  const auto names = [](const std::string& line) { return line.find("{player}") != line.npos; };
  return std::ranges::any_of(actions.console_commands, names);
}

std::string log_name(const Fixture& fixture) {
  return fmt::format("{}.{}", section_of(fixture.kind), fixture.id);
}

// Plugins hear of it and permissions apply, just as if the player had typed it.
void run_as_player(WorldPlayer& player, const Fixture& fixture, const std::string& line) {
  log::info("{} ran /{} through {}", player.name(), line, log_name(fixture));
  const WorkerState& worker = player.world().worker();
  const auto request = player.world().emit(CommandRequest{player, line});
  if (!request.cancelled) worker.commands.run(player, *worker.registrations, request.line);
}

void enter_game(const HubParts& parts, const std::string& id, Player& player) {
  const auto game = find_game(parts.registry, id);
  if (!game) return player.send_message(parts.say("hub.game_off"));
  choose_game(parts.say, *game, player);
}

}  // namespace

std::string with_player_filled_in(std::string_view command, const Profile& player) {
  const std::pair<std::string_view, std::string> fillings[] = {{"{player}", player.name},
                                                               {"{uuid}", player.id.to_string()}};
  std::string line;
  while (!command.empty()) {
    const auto* filling = std::ranges::find_if(
        fillings, [&](const auto& each) { return command.starts_with(each.first); });
    const bool is_filled = filling != std::end(fillings);
    line += is_filled ? std::string_view{filling->second} : command.substr(0, 1);
    command.remove_prefix(is_filled ? filling->first.size() : 1);
  }
  return line;
}

void run_actions(Hub& hub, const Fixture& fixture, WorldPlayer& player) {
  const Messages& say = hub.parts().say;
  const FixtureActions& actions = fixture.actions;
  if (!player.has_permission(actions.permission)) {
    return player.send_message(say("command.forbidden"));
  }
  if (names_the_player(actions) && !is_plain_name(player.name())) {
    return player.send_message(say("hub.odd_name"));
  }
  for (const Text& message : actions.messages) player.send_message(message);
  for (const std::string& command : actions.console_commands) {
    std::string line = with_player_filled_in(command, player.profile());
    log::info("{} had the console run /{} through {}", player.name(), line, log_name(fixture));
    hub.run_as_console(std::move(line));
  }
  if (const auto& to = actions.teleport) {
    player.teleport({to->position, to->rotation.value_or(player.location().rotation)});
  }
  for (const std::string& command : actions.player_commands) {
    run_as_player(player, fixture, with_player_filled_in(command, player.profile()));
  }
  if (player.is_leaving()) return;
  if (!actions.game.empty()) enter_game(hub.parts(), actions.game, player);
  if (!actions.server.empty() && !player.send_to_server(actions.server)) {
    player.send_message(say("hub.no_proxy"));
  }
}

void launch(const Fixture& pad, Player& player, Rotation view) {
  const Vec3 forwards = direction_of({.yaw = pad.at.rotation.value_or(view).yaw});
  player.set_velocity(forwards * pad.power + Vec3{.y = pad.lift});
  player.play_sound({Sound::entity_firework_rocket_launch});
}

}  // namespace rampart::server
