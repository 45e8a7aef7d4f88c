#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "plugins/api/events.hpp"
#include "plugins/api/player.hpp"
#include "plugins/gameplay/checks/check.hpp"
#include "plugins/gameplay/checks/recent_edits.hpp"

namespace rampart::gameplay {

struct CheckSettings {
  /// Sets back a player who moves too fast, flies, hovers or passes through a wall, and corrects
  /// what they claim about being on the ground.
  bool movement = true;
  /// These cancel attacks and clicks on what is too far away, or behind a wall.
  bool reach = true, sight = true;
  /// These are added to the player's ranges, which are 3 and 4.5 blocks.
  double entity_reach_margin = 0.3, block_reach_margin = 1;
  /// For so long at most, a player may act as if a change had not reached them yet: a block that
  /// has gone, an effect that has ended, or a push. A client that delays its confirmations gains
  /// that much. An honest player whose link stalls for longer is set back if they have used a block
  /// that has gone.
  Ticks longest_wait{100};
};

/// A player has done what an honest client cannot. Their move or click is undone, unless this is
/// cancelled. One who is set back in the air is also put on the ground below.
struct CheckFailed {
  Player& player;
  Check check{};
  bool cancelled = false;
};

/// Cancels impossible moves, attacks and clicks, before any other listener hears them. It allows
/// for all that the server sends to a player, and for the time that this takes to arrive.
///
/// A game need not announce its teleports, pushes, effects or changes of blocks. The checks ask the
/// client to confirm each, and until it has they allow both the old state and the new. An attack
/// counts if it reaches any place that its target had during the attacker's round trip and five
/// ticks more, up to one second.
///
/// The moves of spectators, the dead and riders are not checked, nor are clicks through a camera or
/// on an `interaction`. The checks never kick. They do not catch a client that sprints sideways or
/// while eating, ignores knockback, draws a bow at once after a pause, walks on water or aims by
/// program.
class Checks {
 public:
  /// What the checks know of an entity that is no player.
  struct Target {
    Box box;
    Vec3 velocity;
  };
  using TargetFinder = std::function<std::optional<Target>(EntityId)>;

  explicit Checks(World& world, const CheckSettings& initial = {});
  Checks(const Checks&) = delete;
  Checks& operator=(const Checks&) = delete;
  ~Checks();

  /// A game may change them at any time.
  CheckSettings settings;

  /// Lets the player fly and speed for a while, for what their client does by itself and the checks
  /// do not know of: a riptide trident, or standing on a boat, a shulker or a happy ghast. Walls
  /// and the timer still stop them.
  void excuse(const Player& player, Ticks duration);
  /// Returns how long the player has been more than a jump above the ground without coming lower.
  /// Only the time that their client has confirmed counts, so while their link stalls it does not
  /// grow for `longest_wait`.
  Ticks hover_time(const Player& player) const;
  /// Puts one who is in the air on the ground below, up to 8 blocks down. That counts as a fall.
  void put_down(const Player& player);

  /// These do not raise `CheckFailed`. They return the check that a click would fail, if any.
  std::optional<Check> judge_click(Player& player, BlockPos block);
  std::optional<Check> judge_click(Player& player, EntityId target);

  /// Without a finder, an entity is taken to have the size of its type.
  void find_targets_with(TargetFinder finder) { find_target_ = std::move(finder); }

 private:
  class Watched;

  Watched* find(EntityId player) const;
  template <class Click, class Clicked>
  void check_clicks(Clicked Click::* clicked);
  /// Raises `CheckFailed`, and returns whether the failure stands.
  bool report(Player& player, Check check);
  void watch(Player& player);
  void tick();
  /// Returns how many ticks an honest client can have run since the checks began.
  double client_clock() const;
  std::vector<Box> boxes_seen_of(EntityId target, int rewind);

  World& world_;
  /// This counts the ticks of the checks. What happens is stamped with it.
  Stamp now_ = 0;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  RecentEdits edits_;
  /// They are in the order of their ids.
  std::vector<std::unique_ptr<Watched>> players_;
  TargetFinder find_target_;
  Handles handles_;
};

}  // namespace rampart::gameplay
