#include "visit.hpp"

namespace rampart::testing {
namespace {

/// A world with a beat of three ticks, just after a beat, and the ages at which a task has run.
struct Beating : Visit {
  Beating() : Visit{"yard"} {
    server.tick_until([this] { return world().age().count % 3 == 0; });
    start = world().age().count;
    world().set_beat(Ticks{3});
    task = world().every(Ticks{1}, [this] { ages.push_back(world().age().count - start); });
  }

  std::int64_t start = 0;
  std::vector<std::int64_t> ages;
  Handle task;
};

using Ages = std::vector<std::int64_t>;

TEST_CASE("a world with a beat runs each tick's tasks once, in a row on the beat") {
  Beating it;
  it.alice.move_to({{0.5, 65, 0.5}, {.yaw = 90}});
  it.server.tick(2);
  CHECK(it.ages.empty());
  it.server.tick();
  CHECK(it.ages == Ages{1, 2, 3});
  it.server.tick(297);
  CHECK(it.ages.size() == 300);
  CHECK(std::ranges::adjacent_find(it.ages, std::greater_equal{}) == it.ages.end());
}

TEST_CASE("what a player does runs the saved ticks at once, and leaves the beat where it was") {
  const auto act = GENERATE(
      as<void (*)(FakePlayer&)>{},  //
      [](FakePlayer& player) { player.right_click(); },
      [](FakePlayer& player) { player.select_slot(3); },
      [](FakePlayer& player) { player.press({.jump = true}); },
      [](FakePlayer& player) { player.say("hello"); });
  Beating it;
  it.server.tick();
  act(it.alice);
  it.server.tick();
  CHECK(it.ages == Ages{1, 2});
  it.server.tick();
  CHECK(it.ages == Ages{1, 2, 3});
}

TEST_CASE("ending the beat loses no saved tick") {
  Beating it;
  it.server.tick();
  it.world().set_beat(Ticks{1});
  it.server.tick();
  CHECK(it.ages == Ages{1, 2});
}

TEST_CASE("a beat lasts from one to five ticks") {
  Visit visit{"yard"};
  CHECK_THROWS_AS(visit.world().set_beat(Ticks{0}), std::invalid_argument);
  CHECK_THROWS_AS(visit.world().set_beat(Ticks{6}), std::invalid_argument);
}

}  // namespace
}  // namespace rampart::testing
