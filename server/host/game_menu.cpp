#include "server/host/game_menu.hpp"

#include <algorithm>
#include <stdexcept>

#include "plugins/api/buttons.hpp"
#include "plugins/api/events.hpp"
#include "protocol/types/strings.hpp"
#include "server/base/blame.hpp"
#include "server/host/command/descriptions.hpp"
#include "server/host/command/dispatch.hpp"
#include "server/host/hub/home_commands.hpp"
#include "server/host/scores/ranking.hpp"

namespace rampart::server {
namespace {

using Listings = Registrations::List<Listing>;

constexpr int most_games = 6 * menu_columns;
constexpr int places_in_menu = 3;

ItemStack icon_of(const Messages& say, const Listing& game) {
  std::vector<Text> lore = game.entry.description;
  if (game.ranking) {
    lore.emplace_back();
    std::ranges::move(game.ranking->lines(places_in_menu), std::back_inserter(lore));
  }
  lore.push_back(say("games.play"));
  return {.type = game.entry.icon, .name = game.entry.name, .lore = std::move(lore)};
}

/// Adds the queue's forms to `command`. Its matches start only while the handle lives.
Handle offer_queue(Registry& registry, const std::shared_ptr<const Owner>& owner,
                   const std::shared_ptr<GameQueue>& queue, Command& command) {
  command.form("play")([queue](Player& player) { queue->enter(player); });
  command.form("watch|spectate", arg::PlayerName{})(
      [queue](Player& player, const std::string& name) { queue->watch(player, name); });
  command.form("rejoin")([queue](Player& player) { queue->rejoin(player); });
  const auto offer = [queue](const PlayerJoined& joined) { queue->offer_rejoin(joined.player); };
  auto handles = std::make_shared<Handles>();
  *handles += registry.add(owner, &Registrations::listeners, detail::listener_for(offer));
  *handles += Handle{std::shared_ptr<void>{nullptr, [queue](void*) { queue->withdraw(); }}};
  return Handle{std::move(handles)};
}

std::string id_from_name(const Listing& game) {
  std::string id;
  for (const char letter : lower_case(game.entry.name.plain())) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) id += letter;
    if (letter == ' ') id += '_';
  }
  return id;
}

}  // namespace

bool is_in_hub(const Messages& say, Player& player) {
  if (!player.world().is_hub()) player.send_message(say("games.busy").runs_command("/hub"));
  return player.world().is_hub();
}

Registrations::List<Listing> listed_games(const Registry& registry) {
  Listings games = registry.current()->games;
  std::ranges::stable_sort(games, {}, [](const auto& game) { return game->entry.name.plain(); });
  return games;
}

Registrations::List<Listing> games_for(const Registry& registry, const Player& player) {
  Listings games = listed_games(registry);
  std::erase_if(games,
                [&](const auto& game) { return !player.has_permission(game->entry.permission); });
  return games;
}

std::string game_id(const Listing& game) {
  return game.command.empty() ? id_from_name(game) : lower_case(game.command);
}

std::shared_ptr<const Listing> find_game(const Registry& registry, std::string_view id) {
  const auto registrations = registry.current();
  const Listings& games = registrations->games;
  for (const auto id_of : {game_id, id_from_name}) {
    const auto found =
        std::ranges::find(games, id, [id_of](const auto& game) { return id_of(*game); });
    if (found != games.end()) return *found;
  }
  return nullptr;
}

void choose_game(const Messages& say, const Listing& game, Player& player) {
  if (!player.has_permission(game.entry.permission)) {
    return player.send_message(say("command.forbidden"));
  }
  call_with_blame(game.entry.on_click, player);
}

void open_games_menu(Registry& registry, const Messages& say, Player& player) {
  if (!is_in_hub(say, player)) return;
  const Listings games = games_for(registry, player);
  if (games.empty()) return player.send_message(say("games.none"));
  const int count = static_cast<int>(games.size());
  const int stride = 2 * count - 1 <= menu_columns ? 2 : 1;
  int slot = std::max(0, (menu_columns - (count - 1) * stride - 1) / 2);
  Menu menu{.title = say("games.title")};
  for (const auto& game : games) {
    const auto play = [&say, game](Player& chooser) { choose_game(say, *game, chooser); };
    menu.buttons[slot] = {icon_of(say, *game), play};
    slot += stride;
  }
  show_menu(player, std::move(menu));
}

Handle list_game(Registry& registry, std::shared_ptr<const Owner> owner, Listing listing) {
  if (!listing.entry.on_click) throw std::invalid_argument("a menu entry needs an on_click");
  if (std::ssize(registry.current()->games) >= most_games) {
    throw std::invalid_argument("the hub's menu is full; disable another game");
  }
  return registry.add(std::move(owner), &Registrations::games, std::move(listing));
}

Handle offer_game(Registry& registry, const GameQueue::Parts& parts,
                  const std::shared_ptr<const Owner>& owner, Minigame game,
                  std::shared_ptr<const Ranking> ranking) {
  Command& command = game.command;
  if (command.name.empty() || !game.map || !game.make_game == !game.make_match) {
    throw std::invalid_argument(
        "a game needs a command's name, a map, and either make_game or make_match");
  }
  if (command.permission.empty()) command.permission = "rampart.play." + command.name;
  const Messages& say = parts.say;
  const auto run = [&registry, &say, name = command.name](Player& player) {
    run_command({player, &player, say}, *registry.current(), name);
  };
  Listing listing{.entry = {game.icon, game.name, game.description, command.permission, run},
                  .ranking = std::move(ranking),
                  .command = command.name,
                  .map = game.map};

  auto handles = std::make_shared<Handles>();
  if (game.make_match) {
    const auto queue = std::make_shared<GameQueue>(parts, game);
    listing.queue = queue;
    listing.play = [queue](Player& player) { queue->enter(player); };
    *handles += offer_queue(registry, owner, queue, command);
  } else {
    listing.play = [&say, map = game.map, make_game = game.make_game](Player& player) {
      if (is_in_hub(say, player)) player.start_game(map, make_game);
    };
  }
  command.form()(listing.play);
  command.form("quit|leave")([](Player& player) { player.send_home(); });
  if (listing.ranking) add_top_forms(command, listing.ranking);
  *handles += registry.add(owner, described(std::move(command), say, "game"));
  *handles += list_game(registry, owner, std::move(listing));
  return Handle{std::move(handles)};
}

void play_game(const Registry& registry, Player& player, std::string_view command) {
  const auto registrations = registry.current();
  for (const auto& game : registrations->games) {
    if (game->play && game->command == command) return game->play(player);
  }
  throw std::invalid_argument("no game has the command /" + std::string{command});
}

Handles add_game_menu(Registry& registry, const Messages& say,
                      const std::shared_ptr<const Owner>& owner) {
  Command games{.name = "games", .permission = "rampart.command.games"};
  games.form()([&registry, &say](Player& player) { open_games_menu(registry, say, player); });
  const auto invite = [&registry, &say](const PlayerJoined& joined) {
    if (games_for(registry, joined.player).empty()) return;
    joined.player.send_message(say("games.invitation").runs_command("/games"));
  };

  Handles handles;
  handles += registry.add(owner, described(std::move(games), say));
  for (Command& command : home_commands(say)) {
    handles += registry.add(owner, &Registrations::yielding_commands, std::move(command));
  }
  handles += registry.add(owner, &Registrations::listeners, detail::listener_for(invite));
  return handles;
}

}  // namespace rampart::server
