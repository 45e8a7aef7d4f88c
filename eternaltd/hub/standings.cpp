#include "eternaltd/hub/standings.hpp"

#include <algorithm>

#include "eternaltd/content/limits.hpp"
#include "eternaltd/match/records.hpp"

namespace etd {
namespace {

using content::HighScore;

std::vector<HighScore> ranking_of(const std::vector<rampart::Score>& scores,
                                  const HighScore& seed) {
  std::vector<HighScore> ranking;
  for (const rampart::Score& score : with_seed(scores, seed)) {
    ranking.push_back({static_cast<int>(score.value), score.player_name});
  }
  return ranking;
}

}  // namespace

Standings::Standings(const Catalog& catalog, std::function<void(rampart::Player&)> on_change)
    : on_change_(std::move(on_change)) {
  Table seeds;
  for (const Venue& venue : catalog.venues()) {
    seeds[venue.level.id] = ranking_of({}, venue.level.high_score);
  }
  table_ = std::make_shared<const Table>(std::move(seeds));
  for (const Venue& venue : catalog.venues()) refresh(venue);
}

std::shared_ptr<const Standings::Table> Standings::table() const {
  const std::scoped_lock lock{mutex_};
  return table_;
}

void Standings::refresh(const Venue& venue) {
  venue.host.top_scores(
      venue.level.id, content::limits::leaderboard_places,
      [this, &venue](const std::vector<rampart::Score>& scores) { update(venue, scores); });
}

void Standings::watch(const rampart::Player& player) {
  const std::scoped_lock lock{mutex_};
  watchers_.insert(player.profile().name);
}

void Standings::unwatch(const rampart::Player& player) {
  const std::scoped_lock lock{mutex_};
  watchers_.erase(player.profile().name);
}

void Standings::update(const Venue& venue, const std::vector<rampart::Score>& scores) {
  std::vector<HighScore> ranking = ranking_of(scores, venue.level.high_score);
  std::unique_lock lock{mutex_};
  if (table_->at(venue.level.id) == ranking) return;
  Table changed = *table_;
  changed[venue.level.id] = std::move(ranking);
  table_ = std::make_shared<const Table>(std::move(changed));
  const std::set<std::string> watchers = watchers_;
  lock.unlock();
  for (const std::string& name : watchers) venue.host.with_player(name, on_change_, {});
}

}  // namespace etd
