#pragma once

#include "plugins/api/life_events.hpp"
#include "plugins/gameplay/core/events.hpp"
#include "plugins/refuge/play/common/crew.hpp"

namespace rampart::refuge {

/// Adds to Minecraft's combat what skills and the traits of weapons do.
class Fighting {
 public:
  Fighting(gameplay::Gameplay& gameplay, const Catalog& catalog, const WorldState& state,
           Crew& crew);

 private:
  void weigh(EntityDamage& damage);
  void apply_trait(const gameplay::Hurt& hurt);
  void answer(gameplay::Death& death);
  void mend(const Player& tinkerer);

  gameplay::Gameplay& gameplay_;
  const Catalog& catalog_;
  const WorldState& state_;
  Crew& crew_;
  Handles handles_;
};

}  // namespace rampart::refuge
