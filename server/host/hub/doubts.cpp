#include "server/host/hub/doubts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "server/host/command/grammar.hpp"
#include "server/host/game_menu.hpp"
#include "server/host/hub/file/values.hpp"
#include "server/host/scores/hub_signs.hpp"

namespace rampart::server {
namespace {

using hub_values::in_quotes;

std::string doubt_about_game(const HubParts& parts, const Fixture& fixture) {
  const std::string& game = fixture.actions.game;
  if (game.empty() || find_game(parts.registry, game)) return {};
  return fmt::format("no running plugin has the game {}; the games are: {}", in_quotes(game),
                     fmt::join(game_ids(parts.registry), ", "));
}

std::string doubt_about_scores(const HubParts& parts, const Fixture& fixture) {
  if (fixture.scores.empty()) return {};
  std::vector<Period> periods;
  const auto boards = parts.boards.by_id();
  if (const auto game = find_game(parts.registry, fixture.scores); game && game->ranking) {
    periods = game->ranking->periods();
  } else if (const auto board = boards.find(fixture.scores); board != boards.end()) {
    periods = parts.boards.rules_of(board->second).periods;
  } else {
    // A plugin's board may be unknown only because nobody has scored yet.
    const std::size_t dot = fixture.scores.find('.');
    if (dot != std::string::npos && parts.registry.is_active(fixture.scores.substr(0, dot)))
      return {};
    return fmt::format("no running plugin has the scores {}; /scores lists the boards",
                       in_quotes(fixture.scores));
  }
  if (period_among(periods, fixture.period)) return {};
  return fmt::format("the periods of {} are: {}", in_quotes(fixture.scores),
                     fmt::join(period_names(periods), ", "));
}

std::string doubt_about_commands(const HubParts& parts, const std::vector<std::string>& commands) {
  const auto registrations = parts.registry.current();
  for (std::string_view line : commands) {
    std::string_view name = take_word(line);
    if (name.starts_with("minecraft:")) name.remove_prefix(name.find(':') + 1);
    if (find_command(*registrations, name) == nullptr)
      return "there is no command " + in_quotes(name);
  }
  return {};
}

std::string doubt_about_server(const HubParts& parts, const Fixture& fixture) {
  if (fixture.actions.server.empty() || parts.settings.forwarding_secret) return {};
  return "no proxy forwards this server's players, so none can be sent to another server";
}

}  // namespace

std::vector<std::string> doubts_about(const HubParts& parts, const HubLayout& layout) {
  std::vector<std::string> doubts;
  for (const Fixture& fixture : layout.fixtures) {
    const YamlTree& entry = *layout.source.find(section_of(fixture.kind))->find(fixture.id);
    const auto note = [&](std::string_view key, const std::string& doubt) {
      if (!doubt.empty())
        doubts.push_back(fmt::format("line {}: {}", entry.find(key)->line, doubt));
    };
    note("scores", doubt_about_scores(parts, fixture));
    note("console", doubt_about_commands(parts, fixture.actions.console_commands));
    note("command", doubt_about_commands(parts, fixture.actions.player_commands));
    note("game", doubt_about_game(parts, fixture));
    note("server", doubt_about_server(parts, fixture));
  }
  return doubts;
}

std::vector<std::string> game_ids(const Registry& registry) {
  std::vector<std::string> ids;
  for (const auto& game : listed_games(registry)) ids.push_back(game_id(*game));
  return ids;
}

std::vector<std::string> score_ids(const HubParts& parts) {
  std::vector<std::string> ids;
  for (const auto& game : listed_games(parts.registry)) {
    if (game->ranking) ids.push_back(game_id(*game));
  }
  for (const auto& [id, key] : parts.boards.by_id()) ids.push_back(id);
  return ids;
}

}  // namespace rampart::server
