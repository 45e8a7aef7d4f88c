#include "eternaltd/rules/pacer.hpp"
#include "eternaltd/versus/sim/series.hpp"
#include "tests/unit/support/catch.hpp"

namespace etd::versus {
namespace {

std::shared_ptr<const Terms> shipped_terms() {
  return std::make_shared<const Terms>(standard_terms());
}

/// Checks that `first` wins at least two in three.
void check_beats(const Style& first, const Style& second) {
  constexpr int contests = 45;
  const Series series = play_series(shipped_terms(), first, second, contests);
  CHECK(series.wins >= contests * 2 / 3);
}

TEST_CASE("saving loses to rushing") {
  check_beats(rushing, saving);
}

TEST_CASE("rushing loses to walling") {
  check_beats(walling, rushing);
}

TEST_CASE("walling loses to saving") {
  check_beats(saving, walling);
}

TEST_CASE("the computer's strengths are in order") {
  check_beats(style_of(Difficulty::normal), style_of(Difficulty::easy));
  check_beats(style_of(Difficulty::hard), style_of(Difficulty::normal));
}

TEST_CASE("two against two, each computer spends its own gold, and the stronger pair wins") {
  Contest contest = new_contest(shipped_terms(), 2, 1);
  Computer second{SideId::west, style_of(Difficulty::hard), 1, Seat{1}};
  for (Happenings happenings; contest.round < 2; happenings.clear()) {
    second.play(contest, happenings);
    step(contest, happenings);
  }
  CHECK(tower_count(match_of(contest, SideId::west)) > 0);
  CHECK(gold_of(match_of(contest, SideId::west), first_seat) >= Gold{150});
  CHECK(economy_of(contest, SideId::west, first_seat).packs_sent == 0);
  CHECK(economy_of(contest, SideId::west, Seat{1}).packs_sent > 0);

  const Style hard = style_of(Difficulty::hard), easy = style_of(Difficulty::easy);
  CHECK(play_series(shipped_terms(), hard, easy, 4, 2).wins == 4);
}

TEST_CASE("a contest between good players lasts from 8 to 15 minutes") {
  const Style hard = style_of(Difficulty::hard);
  const Series series = play_series(shipped_terms(), hard, hard, 8);
  CHECK(in_seconds(series.lengths[2]) >= 8 * 60);
  CHECK(in_seconds(series.lengths.back()) <= 15 * 60);
}

TEST_CASE("the computer is no quicker than a player's tools") {
  for (const Difficulty strength : difficulties) {
    CHECK(style_of(strength).between_moves >= between_clicks);
  }
}

TEST_CASE("the computer plays the same whatever gold the other side has, and whatever comes next") {
  const auto terms = shipped_terms();
  Contest plain = new_contest(terms, 1, 7);
  for (Side& side : plain.sides) side.fight.match.lives = 1'000;
  Contest altered = plain;
  altered.sides.back().fight.match.purses.front().gold = {50'000};
  Computer first{SideId::west, {.first_attack_round = 5}, 1}, second = first;
  for (Happenings happenings; !plain.outcome; happenings.clear()) {
    first.play(plain, happenings);
    const Random future = std::exchange(altered.random, {99});
    second.play(altered, happenings);
    altered.random = future;
    step(plain, happenings);
    step(altered, happenings);
  }
  CHECK(economy_of(plain, SideId::west).packs_sent >= 8);
  CHECK(plain.sides.front() == altered.sides.front());
}

}  // namespace
}  // namespace etd::versus
