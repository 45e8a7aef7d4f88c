#pragma once

#include <optional>

#include "eternaltd/view/cooldown.hpp"
#include "eternaltd/view/stage.hpp"
#include "plugins/api/player.hpp"

namespace etd {

/// Keeps a player's sidebar up with the match.
class SidebarView {
 public:
  SidebarView(const Stage& stage, rampart::Player& player, const rampart::Text& level_name)
      : stage_(stage), player_(player), level_name_(level_name) {}

  /// Shows what has changed, if anything.
  void update();
  /// As `update`, but no more often than a player can read in a fight.
  void tick();

 private:
  struct Figures {
    int wave = 0, lives = 0, enemies = 0;
    Gold gold;

    bool operator==(const Figures&) const = default;
  };

  const Stage& stage_;
  rampart::Player& player_;
  const rampart::Text& level_name_;
  std::optional<Figures> shown_;
  Cooldown updating_;
};

}  // namespace etd
