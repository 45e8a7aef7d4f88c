#include "eternaltd/versus/sim/series.hpp"

#include <algorithm>

namespace etd::versus {

Series play_series(const std::shared_ptr<const Terms>& terms, const Style& first,
                   const Style& second, int contests, int players_per_side) {
  Series series;
  Happenings happenings;
  for (int number = 1; number <= contests; ++number) {
    Random seeds{static_cast<std::uint64_t>(number)};
    const SideId side = both_sides[slot_of(number % 2)];
    Contest contest = new_contest(terms, players_per_side, seeds.next());
    std::vector<Computer> players;
    for (int seat = 0; seat < players_per_side; ++seat) {
      players.emplace_back(side, first, seeds.next(), static_cast<Seat>(seat));
      players.emplace_back(opponent_of(side), second, seeds.next(), static_cast<Seat>(seat));
    }
    while (!contest.outcome) {
      for (Computer& player : players) player.play(contest, happenings);
      step(contest, happenings);
      happenings.clear();
      for (const Side& each : contest.sides) {
        series.most_living = std::max(series.most_living, each.fight.match.living.size());
        series.most_spawned = std::max(series.most_spawned, each.fight.match.enemies.size());
      }
    }
    const std::optional<SideId> winner = contest.outcome->winner;
    ++(!winner ? series.draws : winner == side ? series.wins : series.losses);
    series.lengths.push_back(contest.now);
  }
  std::ranges::sort(series.lengths);
  return series;
}

}  // namespace etd::versus
