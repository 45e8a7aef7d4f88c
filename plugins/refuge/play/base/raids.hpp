#pragma once

#include "plugins/refuge/enemies/enemies.hpp"
#include "plugins/refuge/play/base/structures.hpp"
#include "plugins/refuge/play/common/crew.hpp"

namespace rampart::refuge {

/// The last defender has fallen in a siege, and so `share` of the defended work is undone.
struct SiegeLost {
  static constexpr double share = 0.25;
};

/// Decides when and where the creatures attack in force: on every second night, and for as long as
/// players run a machine that must be defended.
class Raids {
 public:
  Raids(World& world, const Messages& words, WorldState& state, const Crew& crew,
        const Structures& structures, Enemies& enemies);

  /// Call it in each second of a siege. It shows how far the defended work has come, and keeps the
  /// raiders coming until that `share` is 1.
  void besiege(Vec3 center, double size, Text title, double share);
  /// Returns whether tonight's raid is still to come or under way.
  bool is_pending() const;

 private:
  void update();
  void follow_players();
  void begin_night_raid();

  World& world_;
  const Messages& words_;
  WorldState& state_;
  const Crew& crew_;
  const Structures& structures_;
  Enemies& enemies_;
  std::unique_ptr<BossBar> siege_bar_;
  Ticks besieged_at_, rests_until_;
  int day_of_warning_ = 0;
  Handle task_;
};

}  // namespace rampart::refuge
