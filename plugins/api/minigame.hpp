#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "plugins/api/command.hpp"
#include "plugins/api/queue.hpp"

namespace rampart {

/// A button in the hub's menu of games, which holds 54. See `Host::add_to_menu`.
struct MenuEntry {
  Item icon = Item::paper;
  Text name;
  std::vector<Text> description;
  /// Those who lack it do not see the button.
  std::string permission;
  /// Runs on the player's worker, in the hub, once the menu has closed.
  std::function<void(Player&)> on_click;
};

/// A game that starts on one map. See `Host::add_game`.
struct Minigame {
  /// After its own forms it gains `/<name>`, which starts a game, `/<name> quit` and, with scores,
  /// `/<name> top`. Unless it names another, it needs `rampart.play.<name>`, which all players hold
  /// until an operator takes it away. A form of its own without arguments replaces `/<name>`, for
  /// the button in the menu too; see `Host::play`.
  Command command;
  Item icon = Item::paper;
  Text name;
  std::vector<Text> description;
  std::shared_ptr<Map> map;
  /// Opens a world for each player who asks. A game has either this or `make_match`. It runs on the
  /// worker of the new world.
  GameFactory make_game;
  /// Words a score: "12 coins". With it, the board that has the command's name is shown in the hub,
  /// in the menu and by `top`. Declare its order and periods before, with `Host::declare_board`. It
  /// runs on any worker and on the executor.
  std::function<Text(std::int64_t)> show_score;
  /// These apply to a game that has `make_match`.
  QueueRules queue;
  /// Players wait for each other at the map's spawn, in adventure mode, and this runs there when
  /// their countdown ends. It waits up to 10 s more for those who are on their way or loading. The
  /// command also gains `play`, `watch <player>` and `rejoin`. A waiting room counts against
  /// `max-matches`, and a drain closes it.
  QueuedGameFactory make_match;
  /// Names the board that `show_score` shows, if that is not the command's name.
  std::string board;
};

/// For a game of one player, who is there for all its life: `make` runs when they have arrived, and
/// what it made is destroyed as they leave, which ends the world. Its constructor and
/// destructor stand for `PlayerEntered` and `PlayerLeft`, which it does not hear. In a game of
/// `Host::add_game`, the members of the player's party get a game each.
GameFactory solo(std::function<std::unique_ptr<Game>(Player&)> make);

/// What `solo` made in this world, or null.
Game* solo_game(World& world);

/// What `/hub` does: home from a game, or to the spawn for one who is in the hub.
void go_home(Player& player);

}  // namespace rampart
