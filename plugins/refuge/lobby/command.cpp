#include "plugins/refuge/lobby/command.hpp"

#include "plugins/refuge/lobby/world_menu.hpp"
#include "plugins/refuge/play/game/refuge_game.hpp"

namespace rampart::refuge {
namespace {

using Page = Journal::Page;

/// Returns whether the player is in the hub, and tells them if not.
bool is_free(Player& player, const Messages& words) {
  if (!player.world().is_hub()) player.send_message(words("busy").runs_command("/hub"));
  return player.world().is_hub();
}

void add_ways_in(Command& command, const Messages& words, const Worlds& worlds) {
  command.form()([&](Player& player) {
    if (auto* game = player.world().game_as<RefugeGame>())
      return game->journal().open(player, Page::contents);
    if (is_free(player, words)) show_worlds(player, words, worlds);
  });
  command.form("play")([&](Player& player) {
    if (!is_free(player, words)) return;
    worlds.list(player, [&worlds](Player& asker, const std::vector<ListedWorld>& listed) {
      if (listed.empty()) return worlds.create(asker, std::nullopt);
      worlds.enter(asker, listed.front().id);
    });
  });
  command.form("new")([&](Player& player) {
    if (is_free(player, words)) worlds.create(player, std::nullopt);
  });
  command.form("new", arg::Integer{"seed"})([&](Player& player, int seed) {
    if (is_free(player, words)) worlds.create(player, seed);
  });
  command.form("visit", arg::Word{"world"})([&](Player& player, const std::string& world) {
    if (is_free(player, words)) worlds.enter(player, world_prefix + world);
  });
}

void add_members(Command& command, Host& host) {
  const Messages& words = host.messages();
  command.form("invite", arg::PlayerName{})([&](Player& owner, const std::string& name) {
    RefugeGame* game = game_of(owner, words);
    if (game == nullptr || !game->members().invite(owner, name)) return;
    const std::string join =
        "/refuge visit " + game->id().substr(std::string_view{world_prefix}.size());
    // One who is not online gets no link, so the owner can pass the command on.
    owner.send_message(
        words("members.invited", {{"player", name}, {"command", join}}).copies_to_clipboard(join));
    const Text invitation =
        words("members.invitation", {{"player", owner.profile().name}}).runs_command(join);
    host.online().invite(owner, {name, invitation, join});
  });
  command.form("remove", arg::PlayerName{})([&](Player& owner, const std::string& name) {
    RefugeGame* game = game_of(owner, words);
    if (game == nullptr) return;
    game->members().remove(owner, name);
    game->save();
  });
}

}  // namespace

Command refuge_command(Host& host, const Worlds& worlds) {
  const Messages& words = host.messages();
  Command command{.name = "refuge", .permission = play_permission};
  add_ways_in(command, words, worlds);
  add_members(command, host);
  for (const auto& [word, page] :
       {std::pair{"craft", Page::craft}, std::pair{"goal", Page::goal},
        std::pair{"skills", Page::skills}, std::pair{"finds", Page::finds}}) {
    command.form(word)([&words, shown = page](Player& player) {
      if (RefugeGame* game = game_of(player, words)) game->journal().open(player, shown);
    });
  }
  command.form("quit")([&words](Player& player) {
    if (game_of(player, words) != nullptr) player.send_home();
  });
  return command;
}

}  // namespace rampart::refuge
