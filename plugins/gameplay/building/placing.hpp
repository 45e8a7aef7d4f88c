#pragma once

#include "plugins/gameplay/building/editor.hpp"
#include "plugins/gameplay/building/placement/placement.hpp"

namespace rampart::gameplay {

/// The part of `Building` that places the blocks that players hold. A placed sign has no text, a
/// head no skin and a banner no pattern. Nothing is placed inside a creature.
class Placing {
 public:
  Placing(Gameplay& gameplay, BlockEditor& editor);

 private:
  void use(const BlockUse& use);
  bool has_room(const Placement& placement) const;

  Gameplay& gameplay_;
  World& world_ = gameplay_.world();
  BlockEditor& editor_;
  Handle listener_;
};

}  // namespace rampart::gameplay
