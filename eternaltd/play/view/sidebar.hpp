#pragma once

#include <optional>

#include "eternaltd/play/saves/save.hpp"
#include "eternaltd/play/view/cooldown.hpp"
#include "eternaltd/play/view/outlook.hpp"
#include "eternaltd/play/view/view_context.hpp"
#include "eternaltd/rules/pacer.hpp"
#include "plugins/api/player.hpp"

namespace etd {

/// Returns the line that says of each ability when it is ready.
rampart::Text recharge_line(const rampart::Messages& words, const Match& match);

/// Keeps a player's sidebar up with the match, and within a fifth of the screen's width.
class SidebarView {
 public:
  /// What the sidebar shows that the rules do not know.
  struct Setting {
    const rampart::Text& level_name;
    const std::vector<Member>& members;
    const Pace& pace;
  };

  /// A spectator has no seat.
  SidebarView(const ViewContext& view, Setting setting, rampart::Player& player,
              std::optional<Seat> seat);

  /// Shows what has changed, if anything.
  void update();
  /// Works as `update` does, but in a fight no more often than a player can read.
  void tick();

 private:
  struct Numbers {
    int wave = 0, lives = 0, enemies = 0;
    Pace pace;
    bool over = false;
    Scaling scaling;
    /// It is indexed by Ability.
    std::array<std::int64_t, ability_table.size()> seconds_to_recharge{};

    bool operator==(const Numbers&) const = default;
  };

  rampart::Text wave_line() const;
  rampart::Text partner_line(std::size_t seat) const;
  std::vector<rampart::Text> lines() const;

  const ViewContext& view_;
  Setting setting_;
  rampart::Player& player_;
  std::optional<Seat> seat_;
  std::optional<Numbers> shown_;
  std::vector<Purse> purses_;
  Cooldown updating_;
  rampart::Text title_, wave_line_;
  Outlook outlook_;
};

}  // namespace etd
