#include "plugins/api/minigame.hpp"
#include "server/host/command/descriptions.hpp"
#include "server/host/game_menu.hpp"
#include "server/host/hub/commands/commands.hpp"
#include "server/host/hub/commands/join_friend.hpp"
#include "server/host/hub/file/values.hpp"

namespace rampart::server {
namespace {

void set_hub_key(Hub& hub, Sender& sender, const char* key, const std::string& value,
                 std::string_view phrase) {
  hub.edit([key, value](YamlTree& root) { root[key].set(value); },
           hub.parts().say(phrase, {{"value", value}}), sender.reply_later());
}

}  // namespace

Command hub_command(Hub& hub) {
  const HubParts& parts = hub.parts();
  const auto join = [&parts](Player& player, const std::string& name) {
    join_friend(parts, player, name);
  };
  const auto set_spawn = [&hub](Player& player) {
    if (!is_in_hub(hub.parts().say, player)) return;
    const auto [position, rotation] = player.location();
    set_hub_key(hub, player, "spawn", hub_values::written({position, rotation}), "hub.spawn_set");
  };
  const auto set_size = [&hub](Sender& sender, int players) {
    set_hub_key(hub, sender, "players-per-copy", std::to_string(players), "hub.size_set");
  };
  const auto reload = [&hub](Sender& sender) {
    hub.parts().control.post([&hub, report = sender.reply_later()] {
      if (hub.reload(report)) report(hub.parts().say("hub.reloaded"));
    });
  };

  Command command{.name = "hub", .permission = "rampart.command.hub"};
  command.form()([](Player& player) { go_home(player); });
  command.form("visit", arg::PlayerName{})(join).needs("rampart.command.hub.visit");
  command.form("setspawn")(set_spawn).needs(may_edit_hub);
  command.form("size", arg::Integer{"players", 1, most_players_in_copy})(set_size).needs(
      may_edit_hub);
  command.form("reload")(reload).needs(may_edit_hub);
  return described(std::move(command), parts.say);
}

}  // namespace rampart::server
