#pragma once

#include <memory>

#include "plugins/api/messages.hpp"
#include "plugins/api/minigame.hpp"
#include "server/host/queue/game_queue.hpp"
#include "server/host/registry.hpp"

namespace rampart::server {

struct Ranking;

/// A game as the hub offers it.
struct Listing {
  MenuEntry entry;
  /// Null for a game without scores.
  std::shared_ptr<const Ranking> ranking;
  /// These are empty unless it came from `offer_game`.
  std::string command;
  std::shared_ptr<Map> map;
  std::function<void(Player&)> play;
  /// Null unless it has waiting rooms.
  std::shared_ptr<GameQueue> queue;
};

/// Tells a player who is in a game how to leave it.
bool is_in_hub(const Messages& say, Player& player);

/// They are sorted by name, so that a reload does not change their order.
Registrations::List<Listing> listed_games(const Registry& registry);
/// Returns those that the player may play.
Registrations::List<Listing> games_for(const Registry& registry, const Player& player);
/// Returns what hub.yml calls it: its command, or else its English name, as in `the_last_refuge`.
std::string game_id(const Listing& game);
/// Returns null unless such a game is listed.
std::shared_ptr<const Listing> find_game(const Registry& registry, std::string_view id);
/// Does what the game's button does, if the player may play it.
void choose_game(const Messages& say, const Listing& game, Player& player);
/// Opens the menu of the player's games, or tells the player why it cannot.
void open_games_menu(Registry& registry, const Messages& say, Player& player);

/// Puts a game in the hub's menu. Throws std::invalid_argument if that is full.
Handle list_game(Registry& registry, std::shared_ptr<const Owner> owner, Listing listing);

/// Lists it and adds its command. `ranking` is null for a game without scores.
Handle offer_game(Registry& registry, const GameQueue::Parts& parts,
                  const std::shared_ptr<const Owner>& owner, Minigame game,
                  std::shared_ptr<const Ranking> ranking);

/// See `Host::play`.
void play_game(const Registry& registry, Player& player, std::string_view command);

/// The ways to the listed games and back: `/games`, a link at the login, `/spawn` and its like.
Handles add_game_menu(Registry& registry, const Messages& say,
                      const std::shared_ptr<const Owner>& owner);

}  // namespace rampart::server
