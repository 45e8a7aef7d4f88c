#include <fmt/core.h>

#include "server/admin/commands.hpp"
#include "server/base/game_modes.hpp"
#include "server/host/travel/directory.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

/// An action does something to a player, on their worker, and returns the answer for the sender.
using Action = std::function<Text(WorldPlayer&)>;

constexpr int most_given = 64 * Inventory::storage_size;

void apply(Directory& directory, Sender& sender, std::string_view target, Action action) {
  const Reply reply = sender.reply_later();
  directory.post_to_each(
      std::string{target},
      [reply, action = std::move(action)](WorldPlayer& player) { reply(action(player)); }, reply);
}

/// Refuses the action during a game, whose inventory is thrown away at its end and whose kit must
/// stay whole.
Action outside_games(Action action) {
  return [action = std::move(action)](WorldPlayer& player) {
    return player.state().is_visiting()
               ? player.say()("command.in_game", {{"player", player.name()}})
               : action(player);
  };
}

Action giving(Item item, int count) {
  return outside_games([item, count](WorldPlayer& player) {
    const int left = player.inventory().add({item, count});
    return player.say()(left == 0 ? "give.done" : "give.partly", {{"count", count - left},
                                                                  {"left", left},
                                                                  {"item", name_of(item)},
                                                                  {"player", player.name()}});
  });
}

Action clearing(std::optional<Item> only) {
  return outside_games([only](WorldPlayer& player) {
    int removed = 0;
    for (int slot = 0; slot < Inventory::slot_count; ++slot) {
      const ItemStack& item = player.inventory()[slot];
      if (item.empty() || item.type != only.value_or(item.type)) continue;
      removed += item.count;
      player.inventory().set(slot, {});
    }
    return player.say()("clear.done", {{"count", removed}, {"player", player.name()}});
  });
}

Action changing_mode(GameMode mode) {
  return [mode](WorldPlayer& player) {
    player.set_game_mode(mode);
    return player.say()("gamemode.done",
                        {{"mode", game_mode_name(mode)}, {"player", player.name()}});
  };
}

Text teleport(WorldPlayer& player, const Location& location) {
  if (!player.world().terrain().base().allows(location.position)) return player.say()("tp.outside");
  player.teleport(location);
  const auto [x, y, z] = location.position;
  return player.say()("tp.done", {{"player", player.name()},
                                  {"position", fmt::format("{:.1f} {:.1f} {:.1f}", x, y, z)}});
}

Action moving_to(Vec3 position) {
  return [position](WorldPlayer& player) {
    return teleport(player, {position, player.location().rotation});
  };
}

Action moving_to(const std::string& name) {
  return [name](WorldPlayer& player) {
    const auto id = Uuid::parse(name);
    const Player* other = id ? player.world().find_player(*id) : player.world().find_player(name);
    if (other != nullptr) return teleport(player, other->location());
    return player.say()("tp.other_world", {{"player", player.name()}, {"other", name}});
  };
}

Command give(Directory& directory) {
  Command command = vanilla_command("give");
  command.form(arg::PlayerName{},
               arg::ItemType{})([&directory](Sender& sender, const std::string& target, Item item) {
    apply(directory, sender, target, giving(item, 1));
  });
  command.form(arg::PlayerName{}, arg::ItemType{}, arg::Integer{"count", 1, most_given})(
      [&directory](Sender& sender, const std::string& target, Item item, int count) {
        apply(directory, sender, target, giving(item, count));
      });
  return command;
}

Command clear(Directory& directory) {
  Command command = vanilla_command("clear");
  command.form()(
      [&directory](Player& player) { apply(directory, player, player.name(), clearing({})); });
  command.form(arg::PlayerName{})([&directory](Sender& sender, const std::string& target) {
    apply(directory, sender, target, clearing({}));
  });
  command.form(arg::PlayerName{},
               arg::ItemType{})([&directory](Sender& sender, const std::string& target, Item item) {
    apply(directory, sender, target, clearing(item));
  });
  return command;
}

Command gamemode(Directory& directory) {
  Command command = vanilla_command("gamemode");
  command.form(arg::Mode{})([&directory](Player& player, GameMode mode) {
    apply(directory, player, player.name(), changing_mode(mode));
  });
  command.form(arg::Mode{}, arg::PlayerName{})(
      [&directory](Sender& sender, GameMode mode, const std::string& target) {
        apply(directory, sender, target, changing_mode(mode));
      });
  return command;
}

Command tp(Directory& directory) {
  Command command = vanilla_command("teleport", {"tp"});
  const auto move_self = [&directory](Player& player, const auto& destination) {
    apply(directory, player, player.name(), moving_to(destination));
  };
  const auto move_other = [&directory](Sender& sender, const std::string& target,
                                       const auto& destination) {
    apply(directory, sender, target, moving_to(destination));
  };
  command.form(arg::Position{})(move_self);
  command.form(arg::PlayerName{})(move_self);
  command.form(arg::PlayerName{}, arg::Position{})(move_other);
  command.form(arg::PlayerName{}, arg::PlayerName{"destination"})(move_other);
  return command;
}

}  // namespace

std::vector<Command> player_commands(Directory& directory) {
  return {give(directory), clear(directory), gamemode(directory), tp(directory)};
}

}  // namespace rampart::server
