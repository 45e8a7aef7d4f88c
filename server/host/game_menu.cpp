#include "server/host/game_menu.hpp"

#include <algorithm>
#include <stdexcept>

#include "plugins/api/buttons.hpp"
#include "plugins/api/events.hpp"
#include "server/base/blame.hpp"
#include "server/host/command/descriptions.hpp"
#include "server/host/command/dispatch.hpp"
#include "server/host/hub/home_commands.hpp"
#include "server/host/scores/hub_signs.hpp"
#include "server/host/scores/ranking.hpp"

namespace rampart::server {
namespace {

using Listings = Registrations::List<Listing>;

constexpr int most_games = 6 * menu_columns;
constexpr int places_in_menu = 3;
// The NPC that opens the menu hovers within reach in front of the spawn.
constexpr Vec3 menu_npc_offset{1, 0.7, 2.5};

ItemStack icon_of(const Messages& say, const Listing& game) {
  std::vector<Text> lore = game.entry.description;
  if (game.ranking) {
    lore.emplace_back();
    std::ranges::move(game.ranking->lines(places_in_menu), std::back_inserter(lore));
  }
  lore.push_back(say("games.play"));
  return {.type = game.entry.icon, .name = game.entry.name, .lore = std::move(lore)};
}

/// Tells a player who is in a game how to leave it.
bool is_in_hub(const Messages& say, Player& player) {
  if (!player.world().is_hub()) player.send_message(say("games.busy").runs_command("/hub"));
  return player.world().is_hub();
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

/// The NPC that opens the menu of one copy of the hub.
class HubFixtures final : public Game {
 public:
  HubFixtures(Registry& registry, const Messages& say, World& hub)
      : registry_(registry), say_(say), hub_(hub) {
    refresh();
    handles_ += hub.every(Ticks{1}, [this] { refresh(); });
    handles_ += hub.on([this](RightClick& click) {
      if (talk_to(click.entity, click.player)) click.cancelled = true;
    });
    handles_ += hub.on([this](const LeftClick& click) { talk_to(click.entity, click.player); });
  }

 private:
  void refresh() {
    const unsigned latest = registry_.revision();
    if (std::exchange(revision_, latest) == latest) return;
    if (registry_.current()->games.empty()) {
      menu_npc_ = {};
    } else if (!menu_npc_) {
      menu_npc_ = spawn_menu_npc();
    }
  }

  Entity spawn_menu_npc() {
    const Location location{hub_.spawn_point().position + menu_npc_offset,
                            {.yaw = rotation_along(menu_npc_offset * -1).yaw}};
    Entity npc = hub_.spawn({.type = EntityType::allay, .location = location});
    npc.set(meta::custom_name, say_("games.usher"));
    npc.set(meta::custom_name_visible, true);
    npc.equip(EquipmentSlot::main_hand, {.type = Item::compass});
    return npc;
  }

  bool talk_to(std::optional<EntityId> entity, Player& player) const {
    if (!menu_npc_ || menu_npc_.id() != entity) return false;
    open_games_menu(registry_, say_, player);
    return true;
  }

  Registry& registry_;
  const Messages& say_;
  World& hub_;
  std::optional<unsigned> revision_;
  Entity menu_npc_;
  Handles handles_;
};

}  // namespace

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

void open_games_menu(Registry& registry, const Messages& say, Player& player) {
  if (!is_in_hub(say, player)) return;
  const Listings games = games_for(registry, player);
  if (games.empty()) return player.send_message(say("games.none"));
  const int count = static_cast<int>(games.size());
  const int stride = 2 * count - 1 <= menu_columns ? 2 : 1;
  int slot = std::max(0, (menu_columns - (count - 1) * stride - 1) / 2);
  Menu menu{.title = say("games.title")};
  for (const auto& game : games) {
    // The permission may have gone while the menu was open.
    const auto play = [game](Player& chooser) {
      if (chooser.has_permission(game->entry.permission)) {
        call_with_blame(game->entry.on_click, chooser);
      }
    };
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
  Command hub{.name = "hub", .permission = "rampart.command.hub"};
  hub.form()([](Player& player) { go_home(player); });
  const auto invite = [&registry, &say](const PlayerJoined& joined) {
    if (games_for(registry, joined.player).empty()) return;
    joined.player.send_message(say("games.invitation").runs_command("/games"));
  };
  const GameFactory furnish = [&registry, &say](World& world) {
    return std::make_unique<HubFixtures>(registry, say, world);
  };

  Handles handles;
  handles += registry.add(owner, described(std::move(games), say));
  handles += registry.add(owner, described(std::move(hub), say));
  for (Command& command : home_commands(say)) {
    handles += registry.add(owner, &Registrations::yielding_commands, std::move(command));
  }
  handles += registry.add(owner, &Registrations::listeners, detail::listener_for(invite));
  handles += registry.add(owner, &Registrations::hub_furnishers, furnish);
  handles += registry.add(owner, &Registrations::hub_furnishers, hub_signs(registry));
  return handles;
}

}  // namespace rampart::server
