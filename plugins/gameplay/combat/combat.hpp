#pragma once

#include "plugins/gameplay/combat/armor.hpp"
#include "plugins/gameplay/combat/bounds.hpp"
#include "plugins/gameplay/combat/bows.hpp"
#include "plugins/gameplay/combat/breathing.hpp"
#include "plugins/gameplay/combat/deaths.hpp"
#include "plugins/gameplay/combat/eating.hpp"
#include "plugins/gameplay/combat/effects.hpp"
#include "plugins/gameplay/combat/falls.hpp"
#include "plugins/gameplay/combat/fire.hpp"
#include "plugins/gameplay/combat/health.hpp"
#include "plugins/gameplay/combat/hunger.hpp"
#include "plugins/gameplay/combat/knockback.hpp"
#include "plugins/gameplay/combat/melee.hpp"
#include "plugins/gameplay/combat/projectile_damage.hpp"
#include "plugins/gameplay/combat/shields.hpp"
#include "plugins/gameplay/combat/splash_potions.hpp"
#include "plugins/gameplay/combat/totems.hpp"
#include "plugins/gameplay/core/wear.hpp"

namespace rampart::gameplay {

/// Switches on every feature of combat. To tune one, enable it with its settings, before or after.
///
/// There are no crossbows, tridents, fishing rods, lingering potions, mace smashes or spear
/// charges, and a sword does not block. A chorus fruit only feeds, and Curse of Binding only stops
/// `ArmorSwapping`. Rain puts out no fire, nobody freezes, and the difficulty is always normal.
class Combat final : public Feature<> {
 public:
  Combat(Gameplay& gameplay, Settings initial);
};

}  // namespace rampart::gameplay
