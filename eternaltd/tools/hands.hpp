#pragma once

#include <optional>

#include "eternaltd/rules/commands.hpp"
#include "eternaltd/tools/kit.hpp"
#include "eternaltd/view/cooldown.hpp"
#include "eternaltd/view/stage.hpp"
#include "plugins/api/events.hpp"

namespace etd {

/// One player's use of the kit: what their clicks ask for, and what that would cost.
class Hands {
 public:
  Hands(const Stage& stage, const Kit& kit, rampart::Player& player)
      : stage_(stage), kit_(kit), player_(player) {}

  /// Takes the click if a tool made it, and answers with what it asks of the rules.
  std::optional<Command> interpret(rampart::RightClick& click);
  /// Keeps the price of what the player holds in their action bar.
  void tick();

 private:
  std::optional<Command> command_for(Tool tool) const;
  std::optional<rampart::Text> price_line(Tool tool) const;
  rampart::Text placement_line(TowerKind kind) const;
  rampart::Text upgrade_line(const Tower& tower) const;

  const Stage& stage_;
  const Kit& kit_;
  rampart::Player& player_;
  Cooldown clicking_, pricing_;
  bool price_shown_ = false;
};

}  // namespace etd
