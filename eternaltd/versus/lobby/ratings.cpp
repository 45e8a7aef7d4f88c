#include "eternaltd/versus/lobby/ratings.hpp"

#include <algorithm>
#include <random>
#include <sstream>

#include "plugins/api/events.hpp"

namespace etd::versus {
namespace {

using rampart::Player;

std::string prefix_of(rampart::Uuid player) {
  return "versus/" + player.to_string() + "/";
}

int& tally_of(Standing& standing, Result result) {
  if (result == Result::draw) return standing.draws;
  return result == Result::win ? standing.wins : standing.losses;
}

}  // namespace

Ratings::Ratings(rampart::Host& host)
    : host_(host),
      data_(host, "versus"),
      on_login_(host.on([this](const rampart::PlayerJoined& joined) {
        collect(joined.player, of(joined.player).counted);
        host_.post([this, id = joined.player.profile().id] { settle_deserted_by(id); });
      })) {}

int Ratings::note_meeting(Player& player, rampart::Uuid opponent) const {
  const auto today = host_.utc_time().time_since_epoch() / std::chrono::days{1};
  int meetings = 0;
  data_.edit(player, [&](Standing& it) {
    if (std::exchange(it.day, today) != today) it.meetings.clear();
    meetings = ++it.meetings[opponent.to_string()];
  });
  return meetings;
}

void Ratings::settle(std::span<const RatedResult> results) const {
  const std::string id = std::to_string(host_.utc_time().time_since_epoch().count()) + "-" +
                         std::to_string(std::random_device{}());
  std::vector<rampart::Write> writes;
  for (const RatedResult& it : results) {
    writes.push_back({prefix_of(it.player.id) + id, std::to_string(static_cast<int>(it.result)) +
                                                        " " + std::to_string(it.points)});
  }
  auto tell = [this, results = std::vector(results.begin(), results.end())](bool /*is_on_disk*/) {
    for (const RatedResult& it : results) {
      // This is for a player who is away. Collecting the result sets the exact score.
      host_.change_score(rating_board,
                         {rampart::ScoreChange::Kind::set,
                          {it.player.id, it.player.name, it.rating_before + it.points}});
      host_.with_player(
          it.player.name, [this](Player& player) { collect(player, {}); },
          [](const rampart::Text& /*why_not*/) {});
    }
  };
  host_.store_all(std::move(writes), {host_, std::move(tell)});
}

void Ratings::settle_unless_stopping(std::vector<RatedResult> results) {
  host_.post([this, results = std::move(results)] {
    const auto settle_now = [this, id = results.front().player.id] { settle_deserted_by(id); };
    deserted_.push_back({results, host_.after(std::chrono::minutes{1}, settle_now)});
  });
}

void Ratings::settle_deserted_by(rampart::Uuid player) {
  const auto is_theirs = [player](const RatedResult& it) { return it.player.id == player; };
  const auto contest = std::ranges::find_if(
      deserted_, [&](const Deserted& it) { return std::ranges::any_of(it.results, is_theirs); });
  if (contest == deserted_.end()) return;
  settle(contest->results);
  deserted_.erase(contest);
}

void Ratings::collect(Player& player, std::set<std::string> on_disk) const {
  auto then = [this, on_disk = std::move(on_disk)](Player& owner,
                                                   std::optional<rampart::StoredValues> results) {
    if (!results || results->empty()) return;
    count(owner, *results);
    std::vector<rampart::Write> removals;
    for (const std::string& key : on_disk) removals.push_back({key, rampart::Write::Remove{}});
    if (!removals.empty()) host_.store_all(std::move(removals), {});
  };
  host_.fetch_all(prefix_of(player.profile().id), {player, std::move(then)});
}

void Ratings::count(Player& player, const rampart::StoredValues& results) const {
  const Standing now = data_.edit(player, [&](Standing& standing) {
    std::erase_if(standing.counted, [&](const std::string& key) { return !results.contains(key); });
    for (const auto& [key, value] : results) {
      int result = 0, points = 0;
      std::istringstream{value} >> result >> points;
      if (!standing.counted.insert(key).second) continue;
      ++tally_of(standing, static_cast<Result>(result));
      standing.rating += points;
      player.send_message(host_.messages()(
          "versus.rating", {{"before", standing.rating - points}, {"now", standing.rating}}));
    }
  });
  host_.set_score(rating_board, player, now.rating);
}

}  // namespace etd::versus
