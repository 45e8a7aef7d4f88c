#include "eternaltd/play/match/records.hpp"

#include <set>

#include "eternaltd/play/match/teams.hpp"

namespace etd {
namespace {

/// Returns the key of the phrase that says why the match's list has closed, or else null.
const char* why_closed(const LevelContext& context, const Save& save) {
  if (save.edition != context.level.edition) return "record.other_edition";
  return save.predates_teams ? "record.before_teams" : nullptr;
}

}  // namespace

PendingScores::PendingScores(const LevelContext& context, Save& state)
    : context_(context), state_(state) {
  if (state.members.empty()) state.edition = context.level.edition;
  open_history(state, context.fingerprint);
  if (why_closed(context, state) != nullptr) {
    submit();
    state.match.ranked = false;
  }
}

void PendingScores::credit() {
  for (std::size_t slot = 0; slot < state_.members.size(); ++slot) {
    // One whose link has stalled still has their seat, but has not played.
    const bool is_silent = state_.members[slot].copy == OwnCopy::away;
    if (!is_silent && has_defended(state_.match, static_cast<Seat>(slot))) {
      state_.members[slot].owed_score = score_of(context_, state_.match);
    }
  }
}

void PendingScores::submit() {
  if (const std::optional<ScoreList> to = list()) {
    std::set<int> scores;
    for (const Member& member : scorers(1)) scores.insert(member.owed_score);
    for (const int score : scores) store(*to, scorers(score), score);
  }
  for (Member& member : state_.members) member.owed_score = 0;
}

std::optional<ScoreList> PendingScores::list() const {
  const Match& match = state_.match;
  if (!match.ranked || (context_.own_board && is_coop(match))) return std::nullopt;
  if (context_.own_board) return record_list(context_, Entrants::solo, match.difficulty);
  const Entrants coop = state_.predates_teams ? Entrants::coop_players : Entrants::teams;
  return list_of(context_.level, is_coop(match) ? coop : Entrants::solo, match.difficulty,
                 state_.edition);
}

std::vector<Member> PendingScores::scorers(int score) const {
  std::vector<Member> players;
  for (const Member& member : state_.members) {
    if (member.may_score && member.owed_score >= score) players.push_back(member);
  }
  return players;
}

void PendingScores::store(const ScoreList& list, const std::vector<Member>& players,
                          int score) const {
  rampart::Host& host = context_.host;
  const bool is_team = list.entrants == Entrants::teams;
  const auto submit_score = [&] {
    if (is_team) return submit_team_score(host, list.board, players, score);
    const auto earned = context_.own_board ? context_.own_board->earned : std::nullopt;
    for (const Member& player : players) {
      host.change_score(list.board, {.score = {player.id, player.name, score}, .earned = earned});
    }
  };
  if (list.entrants == Entrants::coop_players) return submit_score();
  const rampart::Uuid entry = is_team ? team_id(players) : players.front().id;
  store_with_replay(host, list.source(), entry_score(context_, list, entry, score),
                    replay_of(state_, score), submit_score);
}

void tell_high_score(const LevelContext& context, rampart::Sender& reader, const Save& save) {
  if (const char* reason = why_closed(context, save)) {
    reader.send_message(context.host.messages()(reason));
  }
  tell_high_score(context, reader, save.match.difficulty);
}

}  // namespace etd
