#include "eternaltd/play/match/teams.hpp"

#include <fmt/core.h>

#include <set>

#include "plugins/api/sha1.hpp"

namespace etd {

using rampart::Uuid;

Uuid team_id(const std::vector<Member>& players) {
  std::set<Uuid> ids;
  for (const Member& player : players) ids.insert(player.id);
  std::string text;
  for (const Uuid id : ids) text += id.to_string();
  constexpr std::size_t uuid_digits = 32;
  return Uuid::parse(rampart::sha1_of(text).substr(0, uuid_digits)).value();
}

void submit_team_score(rampart::Host& host, const std::string& board,
                       const std::vector<Member>& players, int wave) {
  const Uuid team = team_id(players);
  std::vector<rampart::Write> writes;
  for (const Member& player : players) {
    writes.push_back({players_prefix(team) + player.id.to_string(), player.id.to_string()});
    writes.push_back({teams_prefix(board, player.id) + team.to_string(), team.to_string()});
    host.submit_score(team_players_board, {player.id, player.name, wave});
  }
  host.store_all(std::move(writes), {});
  host.submit_score(board, {team, names_of(players), wave});
}

std::string players_prefix(Uuid team) {
  return fmt::format("team/{}/", team.to_string());
}

std::string teams_prefix(const std::string& board, Uuid player) {
  return fmt::format("teams/{}/{}/", board, player.to_string());
}

}  // namespace etd
