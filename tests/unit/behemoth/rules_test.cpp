#include <limits>

#include "bout.hpp"

using namespace behemoth;
using namespace behemoth::test;
using namespace behemoth::event;

TEST_CASE("the warrior starts at the bottom, and the yeti waits in the centre for his first move") {
  Bout bout;
  bout.play(500);
  CHECK(bout.fight == Bout{}.fight);
  CHECK(bout.hero().position == Point{0, 9});
  CHECK(bout.fight.yeti.position == Point{0, 0});
  CHECK(bout.until<YetiWoke>({.stick = up}) == 1);
}

TEST_CASE("the warrior walks five blocks a second in any direction, however hard the push") {
  const Point stick = GENERATE(Point{1, 0}, Point{-1, 1}, Point{0.03, 0.01}, Point{-9000, 1});
  Bout bout = against_dummy({0, 8});
  bout.play(20, {.stick = stick});
  const Point walked = bout.hero().position - Point{0, 8};
  CHECK(length(walked) == Approx(5));
  CHECK(dot(walked, stick) == Approx(5 * length(stick)));
}

TEST_CASE("a stick that is not a number moves nobody") {
  using Limits = std::numeric_limits<double>;
  Bout bout = against_dummy({0, 8});
  bout.play(5, {.stick = {GENERATE(Limits::quiet_NaN(), Limits::infinity()), 1}});
  CHECK(bout.hero().position == Point{0, 8});
}

TEST_CASE("the arena's edge and the yeti's body stop the warrior") {
  Bout bout = against_dummy({0, 9});
  bout.play(100, {.stick = down});
  CHECK(bout.hero().position.z == Approx(15));
  bout.play(100, {.stick = up, .dodge = true});
  CHECK(bout.hero().position.z == Approx(2.1));
}

TEST_CASE("the sword reaches 3.8 blocks, and turns to the yeti") {
  Bout near = against_dummy({3.8, 0}), far = against_dummy({3.81, 0});
  near.play(1, click);
  far.play(1, click);
  CHECK(near.fight.yeti.health == 1480);
  CHECK(near.hero().facing.x == Approx(-1));
  CHECK(far.count<SwordSwung>() == 1);
  CHECK(far.fight.yeti.health == 1500);
}

TEST_CASE("no rate of clicking strikes more than twice a second") {
  Bout bout = against_dummy({0, 3});
  bout.play(100, click);
  CHECK(bout.count<YetiHit>() == 10);
}

TEST_CASE("a click up to four ticks early is kept, and an earlier one is not") {
  const int early = GENERATE(4, 5);
  Bout bout = against_dummy({0, 3});
  bout.play(1, click);
  bout.play(9 - early);
  bout.play(1, click);
  bout.play(30);
  CHECK(bout.count<YetiHit>() == (early == 4 ? 2 : 1));
}

TEST_CASE("every third hit in a row does double damage, and a pause starts the count again") {
  Bout bout = against_dummy({0, 3});
  for (int hit = 0; hit < 5; ++hit) bout.until<YetiHit>(click);
  bout.play(20);
  for (int hit = 0; hit < 3; ++hit) bout.until<YetiHit>(click);
  std::vector<int> damage;
  for (const YetiHit& hit : bout.all<YetiHit>()) damage.push_back(hit.damage);
  CHECK(damage == std::vector{20, 20, 40, 20, 20, 20, 20, 40});
  CHECK(bout.fight.yeti.health == 1300);
}

TEST_CASE("a dodge starts the count of hits again") {
  Bout bout = against_dummy({0, 3});
  for (int hit = 0; hit < 2; ++hit) bout.until<YetiHit>(click);
  bout.play(1, {.stick = up, .dodge = true});
  CHECK(bout.until<YetiHit>(click) < 19);
  CHECK(bout.all<YetiHit>().back().damage == 20);
}

TEST_CASE("a dodge dashes 4.2 blocks along the stick, or else away from the yeti") {
  Bout steered = against_dummy({0, 5}), plain = against_dummy({0, 5});
  steered.play(1, {.stick = right, .dodge = true});
  steered.play(20);
  plain.play(1, {.dodge = true});
  plain.play(20);
  CHECK(steered.hero().position.x == Approx(4.2));
  CHECK(plain.hero().position.z == Approx(9.2));
}

TEST_CASE("a dodge comes back after a second and a half, and no strike is made during one") {
  Bout bout = against_dummy({0, 3});
  bout.play(7, {.stick = up, .click = true, .dodge = true});
  CHECK(bout.count<SwordSwung>() == 0);
  CHECK(bout.until<Dodged>({.dodge = true}) == 24);
}

TEST_CASE("at no health the warrior dies, and nothing happens after that") {
  Bout bout;
  bout.play(1, click);
  bout.until<FightLost>();
  CHECK(bout.hero().health == 0);
  CHECK(bout.fight.stage == Stage::lost);
  const Bout before = bout;
  bout.play(200, {.stick = up, .click = true, .dodge = true});
  CHECK(bout.fight == before.fight);
  CHECK(bout.events.size() == before.events.size());
}

TEST_CASE("a yeti that dies in the tick of its blow does not land it") {
  Bout bout = against_dummy({0, 3});
  bout.provoke(Attack::spell);
  bout.hero().health = bout.fight.yeti.health = 1;
  bout.play(35);
  CHECK(bout.until<YetiDied>(click) == 1);
  bout.play(100);
  CHECK(bout.count<AttackLanded>() == 0);
  CHECK(bout.hero().health == 1);
}

TEST_CASE("the dead yeti leaves a chest, and only a click beside it completes the quest") {
  Bout bout = against_dummy({0, 3.5});
  bout.fight.yeti.health = 5;
  bout.until<YetiDied>(click);
  CHECK(bout.fight.yeti.health == 0);
  CHECK(bout.until<ChestDropped>(click) == 40);
  bout.play(30, click);
  bout.play(30, {.stick = up});
  CHECK(bout.fight.stage == Stage::looting);
  CHECK(bout.hero().position.z == Approx(1.2));
  bout.play(30, click);
  CHECK(bout.count<QuestCompleted>() == 1);
  CHECK(bout.count<YetiHit>() == 1);
}

TEST_CASE("the score is 1000, 10 for each percent of health and 10 a second under three minutes") {
  const auto [seconds, health, score] =
      GENERATE(table<int, int, int>({{60, 100, 3200}, {100, 25, 2050}, {400, 10, 1100}}));
  Bout bout = against_dummy({0, 2.5});
  bout.fight.now = Ticks{seconds * 20 - 1};
  bout.hero().health = health;
  bout.fight.yeti.health = 1;
  bout.until<YetiDied>(click);
  CHECK(bout.fight.score == score);
}
