// Every course can be finished, and latency does not make it harder.
#include <algorithm>
#include <chrono>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "plugins/bunny/rules/forecast.hpp"
#include "plugins/bunny/rules/state.hpp"
#include "tests/unit/support/catch.hpp"

namespace bunny {
namespace {

using namespace std::chrono_literals;

constexpr int minute = 60 * ticks_per_second;

/// Keys, by where the Bunny is when they are pressed.
using Plan = std::map<Length, Input>;

/// The ticks of a run that collects all the extra time.
int longest_run(const Course& course) {
  const auto extras = std::ranges::count(course.pickups, PickupKind::extra_time, &Pickup::kind);
  return course.ticks + static_cast<int>(extras) * extra_time_ticks;
}

/// Searches for a way to the end of the longest run, unhurt and without power-ups. It may press a
/// key only five times a second, so what it finds is within a person's reach.
class Solver {
 public:
  explicit Solver(const Course& course) : goal_(longest_run(course) * pace) {
    solved = search(Run{course});
  }

  bool solved = false;
  Plan plan;

 private:
  static constexpr int ticks_per_key = 4;

  bool search(const Run& from) {
    const Bunny& bunny = from.bunny;
    if (bunny.at.x >= goal_) return true;
    if (!tried_.emplace(bunny.at.x, bunny.at.y, bunny.rise, bunny.motion, bunny.hue).second) {
      return false;
    }
    const Hue ahead = from.course->platforms_in(bunny.at.x, goal_ + sight).front().hue;
    for (const Input key : {Input{.hue = ahead}, Input{.jump = true}, Input{.dive = true}}) {
      Run run = from;
      for (int tick = 0; tick < ticks_per_key; ++tick) {
        advance(run, tick == 0 ? key : Input{}, events_);
      }
      events_.clear();
      if (run.bunny.health == full_health && run.bunny.recovery == 0 && search(run)) {
        plan[bunny.at.x] = key;
        return true;
      }
    }
    return false;
  }

  Length goal_;
  std::set<std::tuple<Length, Length, Length, Motion, Hue>> tried_;
  Events events_;
};

/// Plays from the picture alone, and presses each key up to 100 ms early or late.
class UnsteadyPlayer {
 public:
  explicit UnsteadyPlayer(std::uint64_t seed) : random_{seed} {}

  Input operator()(const Run& seen) {
    const Length x = seen.bunny.at.x;
    const auto platforms = seen.course->platforms_in(x, x + sight);
    const Length edge = platforms[0].right;
    if (edge - x <= (tremor + 1) * pace && std::exchange(last_edge_, edge) != edge) {
      in(tremor).jump = true;
      in(tremor + 6).hue = platforms[1].hue;
      if (platforms[1].left - edge > 6 * block) in(tremor + 11).jump = true;
    }
    for (const Enemy& enemy : seen.enemies) {
      const Length distance = enemy.at.x - x;
      if (distance > 0 && distance < 450 && enemy.at.x < edge && enemy.id > last_enemy_) {
        last_enemy_ = enemy.id;
        in(tremor).jump = true;
      }
    }
    return keys_[now_++];
  }

 private:
  static constexpr int tremor = 2;

  Input& in(int ticks) { return keys_[now_ + ticks + random_.between(-tremor, tremor)]; }

  rampart::Random random_;
  std::map<int, Input> keys_;
  int now_ = 0, last_enemy_ = -1;
  Length last_edge_ = 0;
};

/// Plays a level whose pictures are drawn `lead` ticks ahead, and whose keys arrive `delay` ticks
/// after the picture that prompted them was sent.
State play(std::uint64_t seed, int lead, int delay, auto player) {
  State state{.level = {.seed = seed}};
  Events events;
  step(state, {.jump = true}, events);
  Forecast picture{state.run};
  std::vector<Input> keys(delay);
  for (std::size_t tick = 0; state.stage == Stage::playing; ++tick) {
    picture.update(state.run, lead);
    keys.push_back(player(picture.run()));
    step(state, keys[tick], events);
  }
  return state;
}

auto following(const Plan& plan) {
  return [&plan](const Run& seen) {
    const auto key = plan.find(seen.bunny.at.x);
    return key == plan.end() ? Input{} : key->second;
  };
}

/// Both ways over the network, and the three ticks for which a client glides an entity.
int delay_at(std::chrono::milliseconds round_trip) {
  return static_cast<int>(round_trip / 50ms) + 3;
}

/// The lead before the end of a run's first platform.
int lead_for(std::chrono::milliseconds round_trip) {
  Lead lead;
  for (int tick = 0; tick < 50; ++tick) lead.measure(static_cast<int>(round_trip / 50ms));
  return lead.ticks();
}

TEST_CASE("Every course can be finished unhurt, with all its extra time and no power-up") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    REQUIRE(Solver{generate_course(seed, minute)}.solved);
  }
  CHECK(Solver{generate_course(0, 10 * minute)}.solved);
}

TEST_CASE("The solver finds no way over a gap that is too wide") {
  Course course = starting_line();
  course.ticks = 200;
  course.platforms.push_back({36 * block, 200 * block, 0, Hue::red});
  CHECK_FALSE(Solver{course}.solved);
}

TEST_CASE("A course is in order, outlasts its longest run, and has some of everything") {
  std::set<EnemyKind> enemies;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    const Course course = generate_course(seed, minute);
    const auto x_of = [](const auto& thing) { return thing.at.x; };
    REQUIRE(std::ranges::is_sorted(course.pickups, {}, x_of));
    REQUIRE(std::ranges::is_sorted(course.enemies, {}, x_of));
    REQUIRE(course.platforms.back().right >= longest_run(course) * pace + sight);
    std::set<PickupKind> pickups;
    for (const Pickup& pickup : course.pickups) pickups.insert(pickup.kind);
    REQUIRE(pickups.size() == 5);
    for (const Enemy& enemy : course.enemies) enemies.insert(enemy.kind);
  }
  CHECK(enemies.size() == 3);
}

TEST_CASE("A seed gives one course, and without one each run has its own") {
  const auto two_courses = [](Level level) {
    State state{.level = level};
    Events events;
    step(state, {.jump = true}, events);
    const Course first = *state.run.course;
    state.stage = Stage::menu;
    step(state, {.jump = true}, events);
    return first == *state.run.course;
  };
  CHECK(two_courses({.seed = 7}));
  CHECK_FALSE(two_courses({}));
}

TEST_CASE("The same keys at the same pictures give the same run at any latency up to 400 ms") {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Plan plan = Solver{generate_course(seed, minute)}.plan;
    const State ideal = play(seed, 0, 0, following(plan));
    REQUIRE(ideal.stage == Stage::won);
    for (const auto round_trip : {0ms, 100ms, 200ms, 400ms}) {
      CAPTURE(seed, round_trip.count());
      const State late = play(seed, lead_for(round_trip), delay_at(round_trip), following(plan));
      CHECK(late.stage == Stage::won);
      CHECK(late.run.bunny == ideal.run.bunny);
      CHECK(late.run.collected == ideal.run.collected);
    }
  }
}

TEST_CASE("The lead ignores jitter, follows a lasting change, and stops at 400 ms") {
  Lead lead;
  for (int tick = 0; tick < 100; ++tick) {
    lead.measure(tick % 4);
    REQUIRE(lead.ticks() == 3);
  }
  for (int tick = 0; tick < 100; ++tick) lead.measure(1000);
  CHECK(lead.ticks() == 3 + 8);
  for (int tick = 0; tick < 100; ++tick) lead.measure(2);
  CHECK(lead.ticks() == 3 + 2);
}

TEST_CASE("At 100 ms, a player whose every key is up to 100 ms off wins every course") {
  constexpr int courses = 100;
  const auto wins = [](int lead) {
    int won = 0;
    for (std::uint64_t seed = 0; seed < courses; ++seed) {
      won += play(seed, lead, delay_at(100ms), UnsteadyPlayer{seed}).stage == Stage::won ? 1 : 0;
    }
    return won;
  };
  CHECK(wins(lead_for(100ms)) == courses);
  // It is the forecast that does it.
  CHECK(wins(0) < courses / 10);
}

}  // namespace
}  // namespace bunny
