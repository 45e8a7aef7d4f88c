#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <chrono>

#include "eternaltd/versus/sim/series.hpp"

namespace {

using namespace etd;
using namespace etd::versus;

struct Entrant {
  std::string_view name;
  Style style;
};

void print_series(const std::shared_ptr<const Terms>& terms, const Entrant& first,
                  const Entrant& second, int contests, int players) {
  const Series series = play_series(terms, first.style, second.style, contests, players);
  const auto minutes = [&](std::size_t index) { return in_seconds(series.lengths[index]) / 60; };
  fmt::print("{:8}{:8}{:5}{:7}{:6}{:10.1f}{:8.1f}{:9.1f}{:7}{:9}\n", first.name, second.name,
             series.wins, series.losses, series.draws, minutes(0),
             minutes(series.lengths.size() / 2), minutes(series.lengths.size() - 1),
             series.most_living, series.most_spawned);
}

/// Times each tick of the strongest computer, in a contest against its like.
void print_cost(const std::shared_ptr<const Terms>& terms) {
  using Microseconds = std::chrono::duration<double, std::micro>;
  Contest contest = new_contest(terms, 1, 1);
  Computer timed{SideId::west, style_of(Difficulty::hard), 2};
  Computer other{SideId::east, style_of(Difficulty::hard), 3};
  Microseconds sum{}, longest{};
  for (Happenings happenings; !contest.outcome; happenings.clear()) {
    const auto start = std::chrono::steady_clock::now();
    timed.play(contest, happenings);
    const Microseconds taken = std::chrono::steady_clock::now() - start;
    sum += taken;
    longest = std::max(longest, taken);
    other.play(contest, happenings);
    step(contest, happenings);
  }
  fmt::print("\nA tick of the hard computer takes {:.1f} µs on average, and {:.0f} µs at most.\n",
             sum.count() / static_cast<double>(contest.now), longest.count());
}

}  // namespace

int main(int argc, char** argv) {
  CLI::App app{"Plays EternalTD's versus between computers, and prints who wins."};
  int contests = 100, players = 1;
  app.add_option("-n,--matches", contests, "How many matches each pair plays")
      ->check(CLI::Range(1, 100'000));
  app.add_option("-p,--players", players, "How many computers each side has")
      ->check(CLI::Range(1, 2));
  CLI11_PARSE(app, argc, argv);

  const auto terms = std::make_shared<const Terms>(standard_terms());
  const Entrant rush{"rushing", rushing}, save{"saving", saving}, wall{"walling", walling};
  const Entrant easy{"easy", style_of(Difficulty::easy)};
  const Entrant normal{"normal", style_of(Difficulty::normal)};
  const Entrant hard{"hard", style_of(Difficulty::hard)};
  fmt::print("first   second   wins losses draws  shortest  median  longest  crowd  enemies\n");
  for (const auto& [first, second] : {std::pair{rush, save},
                                      {save, wall},
                                      {wall, rush},
                                      {normal, easy},
                                      {hard, normal},
                                      {hard, easy},
                                      {hard, hard},
                                      {hard, rush},
                                      {hard, save},
                                      {hard, wall}}) {
    print_series(terms, first, second, contests, players);
  }
  print_cost(terms);
}
