#include "plugins/gameplay/building/building.hpp"

#include <utility>

#include "plugins/gameplay/building/placement/neighbours.hpp"
#include "plugins/gameplay/building/placement/water.hpp"
#include "plugins/gameplay/drops/drops.hpp"
#include "plugins/gameplay/drops/falling_blocks.hpp"
#include "plugins/gameplay/explosions/explosions.hpp"

namespace rampart::gameplay {
namespace {

constexpr ListenerOptions once_decided{.priority = ListenerPriority::monitor,
                                       .skip_cancelled = true};

}  // namespace

Building::Building(Gameplay& gameplay, Settings initial)
    : Feature(gameplay, std::move(initial)), editor_(gameplay, settings, [this](BlockPos changed) {
        if (settings.liquids_flow) liquids_.disturb(changed);
      }) {
  if (settings.drops) gameplay.require<Drops>();
  if (gameplay.match() != nullptr) {
    refuse_outside_play<DigStart>();
    refuse_outside_play<DigFinish>();
    refuse_outside_play<BlockPlace>();
  }
  hear_explosions();
  hear_falling_blocks();
}

template <class Event>
void Building::refuse_outside_play() {
  handles_ += gameplay_.world().on({ListenerPriority::early}, [this](Event& event) {
    event.cancelled = event.cancelled || !gameplay_.match()->is_playing(event.player);
  });
}

void Building::hear_explosions() {
  World& world = gameplay_.world();
  handles_ += world.on({.priority = ListenerPriority::early}, [this](Explosion& explosion) {
    std::erase_if(explosion.blocks, [this](BlockPos it) { return !editor_.allows_breaking(it); });
  });
  handles_ += world.on(once_decided, [this](const Explosion& explosion) {
    for (const BlockPos position : explosion.blocks) expect_change(position);
  });
}

void Building::hear_falling_blocks() {
  World& world = gameplay_.world();
  handles_ +=
      world.on(once_decided, [this](const BlockFall& fall) { expect_change(fall.position); });
  handles_ += world.on(once_decided, [this](const BlockSettle& landed) {
    expect_change(landed.position);
    editor_.count_as_placed(landed.position, landed.state);
  });
}

void Building::expect_change(BlockPos position) {
  expected_.push_back({position, gameplay_.world().block_at(position)});
}

bool Building::destroy(BlockPos position) {
  const BlockState state = gameplay_.world().block_at(position);
  if (state.is_air() || is_liquid(state) || !editor_.allows_breaking(position)) return false;
  editor_.remove(position, editor_.collapse_loot(position));
  return true;
}

void Building::set_block(BlockPos position, BlockState state) {
  editor_.set(position, shaped_by_neighbours(gameplay_.world(), position, state));
}

void Building::tick() {
  if (!expected_.empty()) editor_.follow(std::exchange(expected_, {}));
  digging_.tick();
  liquids_.tick();
}

}  // namespace rampart::gameplay
