#include "pasture.hpp"

namespace rampart::gameplay {
namespace {

/// A wall runs across the whole pasture, between the mob and its destination.
struct WalledPasture : Pasture {
  WalledPasture() { fill({-12, 0, 10}, {12, 5, 10}, Block::stone); }

  Mob& send(const PathCosts* costs, EntityType type = EntityType::zombie) {
    const Goal walk = [this, costs](Mob& mob) {
      if (mob.walk_to(destination, {.costs = costs}) == Progress::obstructed) {
        broken.push_back(mob.obstacle());
        world.set_block(mob.obstacle(), {});
      }
      return true;
    };
    return spawn(place(0, 0, 5), {walk}, type);
  }

  Vec3 destination = place(0, 0, 15);
  std::vector<BlockPos> broken;
};

}  // namespace

TEST_CASE_METHOD(WalledPasture, "a path breaks the cheapest blocks, unless a gap is cheaper") {
  fill({4, 0, 10}, {4, 1, 10}, Block::dirt);
  fill({-11, 0, 10}, {-11, 1, 10}, Block::air);
  const float of_dirt = GENERATE(2.0F, 20.0F);
  const PathCosts costs{
      .breaking = [&](BlockPos at) { return world.block_at(at) == Block::dirt ? of_dirt : 30; }};
  CHECK(reaches(send(&costs), destination));
  CHECK(broken ==
        (of_dirt == 2 ? std::vector{block(4, 1, 10), block(4, 0, 10)} : std::vector<BlockPos>{}));
}

TEST_CASE_METHOD(WalledPasture, "a wide mob breaks a gap that it fits through") {
  const PathCosts costs{.breaking = [](BlockPos) { return 5.0F; }};
  CHECK(reaches(send(&costs, EntityType::iron_golem), destination));
  CHECK(broken.size() == 6);
}

TEST_CASE_METHOD(WalledPasture, "a toll turns a path to the further gap") {
  for (const int x : {0, 8}) fill({x, 0, 10}, {x, 1, 10}, Block::air);
  const PathCosts costs{.toll = [](BlockPos at) { return at == block(0, 0, 10) ? 20.0F : 0.0F; }};
  CHECK(reaches(send(&costs), place(8, 0, 10)));
}

TEST_CASE_METHOD(WalledPasture, "a climber goes over a wall unhurt, but not past an overhang") {
  const bool has_overhang = GENERATE(false, true);
  if (has_overhang) fill({-12, 5, 9}, {12, 5, 9}, Block::stone);
  Mob& climber = send(nullptr, EntityType::cave_spider);
  climber.climbs = true;
  climber.walker.highest_climb = climber.walker.deepest_drop = Mob::highest_wall;
  CHECK(reaches(climber, destination, 300) != has_overhang);
  CHECK(hurts.empty());
}

}  // namespace rampart::gameplay
