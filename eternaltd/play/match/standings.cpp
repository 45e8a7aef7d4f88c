#include "eternaltd/play/match/standings.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "eternaltd/play/match/teams.hpp"

namespace etd {
namespace {

using rampart::Rank;
using rampart::Score;
using rampart::Uuid;
using Scores = std::vector<Score>;

constexpr int places = 10;
/// More teams are read than are shown, since some may be hidden.
constexpr int teams_read = 3 * places;

/// What the database has said of one list.
struct Rows {
  ScoreList list;
  Scores top;
  /// These are the entries that the reader is part of.
  std::map<Uuid, Rank> own;
};

Standings standings_of(Rows rows, const std::set<Uuid>& hidden) {
  const std::int64_t stored = std::ssize(rows.top);
  std::erase_if(rows.top, [&](const Score& score) { return hidden.contains(score.player); });
  Standings it{.list = rows.list, .top = with_level_record(rows.top, rows.list.level_record)};
  const std::int64_t added = std::ssize(it.top) - stored;
  for (auto [entry, rank] : rows.own) {
    if (rank.place == 0 || hidden.contains(entry)) continue;
    const auto shown = std::ranges::find(it.top, entry, &Score::player);
    if (shown != it.top.end()) {
      rank.place = shown - it.top.begin() + 1;
    } else if (rank.place <= stored) {
      // The level file's record is in their name, and has replaced their row.
      continue;
    } else if (added < 0 || rows.list.level_record.wave >= rank.value) {
      rank.place += added;
    }
    rank.players += added;
    if (it.own.place != 0 && it.own.place < rank.place) continue;
    it.own = rank;
    it.own_entry = entry;
  }
  if (it.top.size() > places) it.top.resize(places);
  return it;
}

/// The questions of one `read_standings`, of which some follow from the answers to others. It lives
/// on the executor.
class Reading : public std::enable_shared_from_this<Reading> {
 public:
  Reading(rampart::Host& host, ThenStandings then) : host_(host), then_(std::move(then)) {}

  void start(const std::vector<ScoreList>& lists, std::optional<Uuid> reader) {
    for (const ScoreList& list : lists) lists_.push_back({list});
    for (Rows& rows : lists_) {
      rows.list.entrants == Entrants::teams ? ask_of_teams(rows, reader)
                                            : ask_of_players(rows, reader);
    }
  }

 private:
  template <class T>
  rampart::Answer<T> expect(auto use) {
    ++unanswered_;
    return {host_, [self = shared_from_this(), use](const std::optional<T>& value) {
              if (value) use(*value);
              self->has_failed_ |= !value;
              if (--self->unanswered_ == 0) self->finish();
            }};
  }

  void for_each_id(const std::string& prefix, auto use) {
    host_.fetch_all(prefix, expect<rampart::StoredValues>([use](const rampart::StoredValues& ids) {
                      for (const auto& [key, id] : ids) use(Uuid::parse(id).value_or(Uuid{}));
                    }));
  }

  void ask_of_players(Rows& rows, std::optional<Uuid> reader) {
    host_.top_scores(rows.list.source(), places,
                     expect<Scores>([&rows](const Scores& top) { rows.top = top; }));
    if (reader) ask_rank(rows, *reader);
  }

  void ask_of_teams(Rows& rows, std::optional<Uuid> reader) {
    host_.top_scores(rows.list.source(), teams_read,
                     expect<Scores>([this, &rows](const Scores& top) {
                       rows.top = top;
                       for (const Score& score : top) ask_for_bans(score.player);
                     }));
    if (!reader) return;
    for_each_id(teams_prefix(rows.list.board, *reader), [this, &rows](Uuid team) {
      ask_rank(rows, team);
      ask_for_bans(team);
    });
  }

  void ask_rank(Rows& rows, Uuid entry) {
    host_.rank_of(rows.list.source(), entry,
                  expect<Rank>([&rows, entry](const Rank& rank) { rows.own[entry] = rank; }));
  }

  void ask_for_bans(Uuid team) {
    if (!asked_.insert(team).second) return;
    for_each_id(players_prefix(team), [this, team](Uuid player) {
      host_.rank_of({team_players_board}, player, expect<Rank>([this, team](const Rank& rank) {
                      if (rank.place == 0) hidden_.insert(team);
                    }));
    });
  }

  void finish() {
    if (has_failed_) return then_(std::nullopt);
    std::vector<Standings> all;
    all.reserve(lists_.size());
    for (Rows& rows : lists_) all.push_back(standings_of(std::move(rows), hidden_));
    then_(std::move(all));
  }

  rampart::Host& host_;
  ThenStandings then_;
  std::vector<Rows> lists_;
  std::set<Uuid> asked_, hidden_;
  int unanswered_ = 0;
  bool has_failed_ = false;
};

}  // namespace

void read_standings(rampart::Host& host, const std::vector<ScoreList>& lists,
                    std::optional<Uuid> reader, ThenStandings then) {
  host.post([reading = std::make_shared<Reading>(host, std::move(then)), lists, reader] {
    reading->start(lists, reader);
  });
}

}  // namespace etd
