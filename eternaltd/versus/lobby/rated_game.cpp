#include "eternaltd/versus/lobby/rated_game.hpp"

#include <algorithm>

#include "eternaltd/versus/play/contest_session.hpp"

namespace etd::versus {
namespace {

using rampart::Contestant;
using rampart::Player;

/// Further contests of a day between the same opponents give no points, so friends cannot farm.
constexpr int rated_meetings = 3;

Lineup lineup_of(const rampart::QueuedMatch& match) {
  Lineup lineup;
  for (const Contestant& it : match.roster()) {
    lineup.teams.at(slot_of(it.team)).push_back({it.profile.id, it.profile.name});
  }
  return lineup;
}

class RatedGame final : public ContestGame {
 public:
  RatedGame(Setting& setting, Ratings& ratings, rampart::QueuedMatch& match)
      : ratings_(ratings),
        match_(match),
        session_(setting, match.world(), lineup_of(match),
                 {.gives_up = [&match](Player& player) { match.eliminate(player); },
                  .decided = [this](const Outcome& outcome) { conclude(outcome); }}) {
    rampart::World& world = match.world();
    for (const Contestant& it : match.roster()) {
      session_.welcome(*it.player);
      note_standing(it);
    }
    if (!is_rated_) {
      world.broadcast(setting.host.messages()("versus.unrated", {{"count", rated_meetings}}));
    }
    handles_ += world.on([this](const rampart::ContestantReturned& returned) {
      session_.admit(*returned.contestant.player);
      last_team_to_leave_.reset();
    });
    handles_ +=
        world.on([this](const rampart::ContestantAway& away) { note_leaving(away.contestant); });
    // Whoever leaves has lost, even if their partner goes on to win.
    handles_ += world.on([this](const rampart::ContestantOut& out) {
      session_.resign(out.contestant.profile.id);
      if (!is_settled_) ratings_.settle(std::array{result_for(out.contestant, Result::loss)});
      has_left_.insert(out.contestant.profile.id);
      if (out.contestant.player != nullptr) note_leaving(out.contestant);
    });
  }

  // The world closes with its last player, before the place of anyone who is away has run out.
  ~RatedGame() override {
    if (is_settled_ || !last_team_to_leave_) return;
    ratings_.settle_unless_stopping(results_of(last_team_to_leave_));
  }

  const ContestSession& session() const override { return session_; }

 private:
  void note_leaving(const Contestant& leaver) {
    const auto is_leaver = [&](const Player* player) { return player == leaver.player; };
    if (std::ranges::all_of(match_.playing(), is_leaver)) last_team_to_leave_ = leaver.team;
  }

  void note_standing(const Contestant& contestant) {
    const int rating = ratings_.of(*contestant.player).rating;
    rating_of_[contestant.profile.id] = rating;
    team_sums_.at(slot_of(contestant.team)) += rating;
    for (const Contestant& other : match_.roster()) {
      if (other.team == contestant.team) continue;
      is_rated_ &= ratings_.note_meeting(*contestant.player, other.profile.id) <= rated_meetings;
    }
  }

  RatedResult result_for(const Contestant& contestant, Result result) const {
    const int team_size = static_cast<int>(match_.roster().size()) / 2;
    const int points = rating_change(team_sums_[slot_of(contestant.team)] / team_size,
                                     team_sums_[slot_of(1 - contestant.team)] / team_size, result);
    return {contestant.profile, result, rating_of_.at(contestant.profile.id),
            is_rated_ ? points : 0};
  }

  /// Leaves out those whose loss is settled. Without a winner, it is a draw.
  std::vector<RatedResult> results_of(std::optional<int> winner) const {
    std::vector<RatedResult> results;
    for (const Contestant& it : match_.roster()) {
      if (has_left_.contains(it.profile.id)) continue;
      const Result unless_drawn = it.team == winner ? Result::win : Result::loss;
      results.push_back(result_for(it, winner ? unless_drawn : Result::draw));
    }
    return results;
  }

  void conclude(const Outcome& outcome) {
    std::optional<int> team;
    if (outcome.winner) team = static_cast<int>(*outcome.winner);
    ratings_.settle(results_of(team));
    is_settled_ = true;
    match_.finish(team);
  }

  Ratings& ratings_;
  rampart::QueuedMatch& match_;
  /// These are the ratings with which the contest began.
  std::map<rampart::Uuid, int> rating_of_;
  std::array<int, 2> team_sums_{};
  /// Their loss is settled already.
  std::set<rampart::Uuid> has_left_;
  /// It is set while nobody is playing.
  std::optional<int> last_team_to_leave_;
  bool is_rated_ = true, is_settled_ = false;
  ContestSession session_;
  rampart::Handles handles_;
};

}  // namespace

std::unique_ptr<rampart::Game> make_rated_game(Setting& setting, Ratings& ratings,
                                               rampart::QueuedMatch& match) {
  return std::make_unique<RatedGame>(setting, ratings, match);
}

}  // namespace etd::versus
