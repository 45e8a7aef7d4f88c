#include "eternaltd/versus/lobby/versus.hpp"

#include "eternaltd/play/match/difficulty_word.hpp"
#include "eternaltd/play/view/wording.hpp"
#include "eternaltd/versus/arena/tournament.hpp"
#include "eternaltd/versus/lobby/computer_game.hpp"
#include "eternaltd/versus/lobby/rated_game.hpp"
#include "eternaltd/versus/play/contest_session.hpp"
#include "plugins/api/buttons.hpp"

namespace etd::versus {
namespace {

using rampart::Item;
using rampart::Player;

/// These are the commands of the host's two games.
constexpr const char* singles = rating_board;
constexpr const char* doubles = "versus2v2";

bool is_waiting_room(rampart::World& world) {
  return !world.is_hub() && world.game_as<ContestGame>() == nullptr && is_tournament(world);
}

/// Returns whether the player is in a game that they would not want to leave by a command.
bool is_busy(Player& player) {
  rampart::World& world = player.world();
  if (const auto* game = world.game_as<ContestGame>()) return game->session().is_playing(player);
  return !world.is_hub() && !is_waiting_room(world);
}

}  // namespace

Versus::Versus(rampart::Host& host, const content::Settings& settings, Terms terms)
    : host_(host),
      words_(host.messages()),
      setting_(host, settings, std::move(terms)),
      ratings_(host) {
  rampart::Command command{.name = singles};
  command.form()([this](Player& player) { open_menu(player); });
  rampart::Minigame one_on_one = game(std::move(command), 1);
  one_on_one.show_score = [&words = words_](std::int64_t rating) {
    return words("versus.score", {{"rating", rating}});
  };
  handles_ += host.add_game(std::move(one_on_one));
  handles_ += host.add_game(game({.name = doubles}, 2));
  handles_ += host.on([this](const rampart::PlayerReady& ready) { offer_computer(ready.player); });
}

rampart::Minigame Versus::game(rampart::Command command, int players_per_side) {
  const bool is_single = players_per_side == 1;
  return {
      .command = std::move(command),
      .icon = is_single ? Item::crossbow : Item::shield,
      .name = words_(is_single ? "versus.game" : "versus.game_2v2"),
      .description = {words_("versus.about")},
      .map = setting_.map,
      .queue = {.least = 2 * players_per_side,
                .most = 2 * players_per_side,
                .teams = 2,
                .rejoin_time = Ticks{1200},
                .results_time = Ticks{300}},
      .make_match =
          [this](rampart::QueuedMatch& match) {
            return make_rated_game(setting_, ratings_, match);
          },
  };
}

void Versus::add_forms(rampart::Command& etd) {
  etd.form("versus")([this](Player& player) { queue_up(player, singles); });
  etd.form("versus", "1v1")([this](Player& player) { queue_up(player, singles); });
  etd.form("versus", "2v2")([this](Player& player) { queue_up(player, doubles); });
  etd.form("versus",
           "computer")([this](Player& player) { play_computer(player, Difficulty::normal); });
  etd.form("versus", "computer",
           difficulty_word())([this](Player& player, const std::string& word) {
    if (const auto strength = read_difficulty(words_, player, word))
      play_computer(player, *strength);
  });
  etd.form("versus", "rating")([this](Player& player) {
    player.send_message(words_("versus.standing", figures_of(player)));
  });
}

bool Versus::may_play(Player& player, const std::string& game) const {
  const bool may = player.has_permission("rampart.play." + game);
  if (!may) player.send_message(words_("versus.forbidden"));
  return may;
}

void Versus::queue_up(Player& player, const std::string& game) const {
  if (may_play(player, game)) host_.play(player, game);
}

void Versus::offer_computer(Player& player) const {
  if (player.world().players().size() > 1 || !is_waiting_room(player.world())) return;
  player.send_message(words_("versus.alone").runs_command("/etd versus computer"));
}

void Versus::play_computer(Player& player, Difficulty strength) {
  if (is_busy(player)) return player.send_message(words_("match.already"));
  if (may_play(player, singles)) start_computer_game(setting_, player, strength);
}

void Versus::open_menu(Player& player) {
  if (!player.world().is_hub()) return queue_up(player, singles);
  rampart::Menu menu{.title = words_("versus.menu")};
  menu.buttons[0] = {icon(words_, Item::crossbow, "versus.choice.1v1"),
                     [this](Player& chooser) { queue_up(chooser, singles); }};
  menu.buttons[1] = {icon(words_, Item::shield, "versus.choice.2v2"),
                     [this](Player& chooser) { queue_up(chooser, doubles); }};
  constexpr std::array swords{Item::wooden_sword, Item::iron_sword, Item::netherite_sword};
  for (int slot = 3; const Difficulty strength : difficulties) {
    menu.buttons[slot++] = {
        icon(words_, swords[slot_of(strength)], "versus.choice.computer",
             {{"strength", difficulty_name(words_, strength)}}),
        [this, strength](Player& chooser) { play_computer(chooser, strength); }};
  }
  menu.buttons[8].icon = icon(words_, Item::gold_block, "versus.choice.rating", figures_of(player));
  show_menu(player, std::move(menu));
}

std::vector<rampart::TextArgument> Versus::figures_of(const Player& player) const {
  const Standing standing = ratings_.of(player);
  return {{"rating", standing.rating},
          {"wins", standing.wins},
          {"losses", standing.losses},
          {"draws", standing.draws}};
}

}  // namespace etd::versus
