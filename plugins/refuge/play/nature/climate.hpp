#pragma once

#include "plugins/refuge/play/base/structures.hpp"
#include "plugins/refuge/play/common/crew.hpp"

namespace rampart::refuge {

/// Keeps the time, warns of extreme weather, and lets storms strike and fog poison.
class Climate {
 public:
  Climate(gameplay::Gameplay& gameplay, const Catalog& catalog, const LandLook& look,
          WorldState& state, const Crew& crew, const Structures& structures);

 private:
  enum class Phase : std::uint8_t { calm, warning, raging };

  void update();
  void enter(Phase phase, Hazard hazard);
  void poison(const Crew::Member& member);
  void aim_bolt(const Player& player);
  void strike(Vec3 spot, bool is_grounded);

  gameplay::Gameplay& gameplay_;
  World& world_;
  const Catalog& catalog_;
  const LandLook& look_;
  WorldState& state_;
  const Crew& crew_;
  const Structures& structures_;
  Phase phase_ = Phase::calm;
  int day_;
  std::optional<bool> is_night_;
  std::unique_ptr<BossBar> bar_;
  std::vector<Entity> bolts_;
  Handles handles_;
};

}  // namespace rampart::refuge
