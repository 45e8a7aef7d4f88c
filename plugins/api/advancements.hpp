#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "protocol/types/advancement.hpp"

namespace rampart {

class Player;

/// The steps that a player has done, by the keys of advancements. A key that is missing has none,
/// and more steps than an advancement has count as all.
using AdvancementSteps = std::map<std::string, int, std::less<>>;

/// A tab of the client's advancement screen. See `Host::add_advancements`.
struct AdvancementTab {
  /// This texture is tiled behind the tree. That of a block, such as `block/stone`, works too.
  std::string background = "gui/advancements/backgrounds/stone";
  /// A tab has from 1 to 500. The first is the root, whose title and icon are also the tab's.
  std::vector<Advancement> advancements;
  /// The server stores no progress, but asks this: when a player logs in, when the tab is added,
  /// and after `Player::refresh_advancements`. It runs on the player's worker, so several may run
  /// at once. A player for whom it returns nothing does not see the tab.
  ///
  /// An advancement that becomes done shows its toast, but nothing does at a login or when the tab
  /// first appears. If this throws, the tab is left out and the log says why. To show a toast only
  /// for what a crash cannot take back, refresh in the answer of `Host::save_player`.
  std::function<std::optional<AdvancementSteps>(const Player&)> steps_of;
};

}  // namespace rampart
