#pragma once

#include "plugins/gameplay/core/gameplay.hpp"

namespace rampart::gameplay {

class Effects;

/// Players eat and drink by holding the use key. It raises `ItemConsume`, and switches `Effects`
/// on. An item's own `food` and `consumable` count before those of its type.
class Eating final : public Feature<> {
 public:
  static constexpr Stage stage = Stage::actions;

  Eating(Gameplay& gameplay, Settings initial);

  void tick();

 private:
  void go_on(Creature& eater, ItemInUse use);
  void finish(Creature& eater, Hand hand);

  Effects& effects_;
};

}  // namespace rampart::gameplay
