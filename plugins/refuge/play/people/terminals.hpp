#pragma once

#include "plugins/refuge/play/base/raids.hpp"
#include "plugins/refuge/play/people/goals.hpp"

namespace rampart::refuge {

/// Moves the story on: by the terminals of its places, by the needs of its other steps, and at last
/// by the Refuge's transmitter.
class Terminals {
 public:
  Terminals(gameplay::Gameplay& gameplay, const Catalog& catalog, const Land& land,
            WorldState& state, const Crew& crew, const Goals& goals, Enemies& enemies,
            Raids& raids);

  /// Completes the current step, whatever it needs.
  void skip(Player& player);

 private:
  void update();
  void watch_guards(const Step& step);
  /// Guards that are stuck out of reach must not lock it for ever, so they count only for a time.
  bool is_guarded(const Player& player) const;
  void use(Player& player, Place place);
  /// Returns a button that takes what the goal wants brought and calls `then`, if all is met.
  Dialog::Button button_for(Text label, const Goal& goal, std::function<void(Player&)> then);
  void offer(Player& player, const Step& step);
  void complete(Player& player, const Step& step);
  void offer_endings(Player& player);
  void transmit();
  void apply_ending();
  void tell_goal(Player& player) const;

  gameplay::Gameplay& gameplay_;
  World& world_;
  const Catalog& catalog_;
  const Story& story_;
  const Land& land_;
  WorldState& state_;
  const Crew& crew_;
  const Goals& goals_;
  Enemies& enemies_;
  Raids& raids_;
  std::vector<gameplay::CreatureRef> guards_;
  Ticks guarded_until_;
  Handles handles_;
};

}  // namespace rampart::refuge
