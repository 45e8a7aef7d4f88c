#pragma once

#include <list>
#include <memory>

#include "plugins/gameplay/core/feature.hpp"
#include "plugins/gameplay/crafting/smelting.hpp"

namespace rampart::gameplay {

/// Furnaces, blast furnaces and smokers burn fuel and smelt. It switches on `Containers`, which
/// holds their items. They go on while nobody watches, and give no experience.
class Furnaces final : public Feature<FurnaceSettings> {
 public:
  static constexpr Stage stage = Stage::timers;
  Furnaces(Gameplay& gameplay, Settings initial);

  void tick();

 private:
  struct Placed {
    BlockPos position;
    std::weak_ptr<Container*> slots;
    Furnace furnace;
    bool looks_lit = false;
  };

  void set_up(BlockPos position, Container& slots);
  void show_fire(Placed& placed);

  /// Lighting one calls those who watch the blocks, and they may add another.
  std::list<Placed> placed_;
};

}  // namespace rampart::gameplay
