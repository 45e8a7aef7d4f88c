#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "plugins/api/blocks.hpp"
#include "plugins/gameplay/checks/checks.hpp"
#include "plugins/gameplay/checks/inner/link.hpp"
#include "plugins/gameplay/checks/movement.hpp"

namespace rampart::gameplay {

/// What the checks know of one player.
class Checks::Watched {
 public:
  /// An attacker may have seen a target as it was up to this many ticks ago.
  static constexpr int longest_rewind = 20;

  Watched(Checks& checks, Player& player);

  Player& player() const { return player_; }
  EntityId id() const { return id_; }
  /// Their client has all that happened before this.
  Stamp known() const { return link_.known(); }

  void tick();
  void check(PlayerMove& move);
  void teleported();
  void pushed(Vec3 velocity);
  void edited(const Box& region);
  void excuse(Ticks duration) { excused_until_ = checks_.now_ + duration.count; }
  void put_down();

  Ticks hover_time() const { return Ticks{std::max<Stamp>(known() - steady_at_, 0)}; }
  /// Returns how many ticks old the other entities may be that their client shows.
  int rewind();
  Box box_before(int ticks) const;
  ClientBlocks blocks_around(const Box& region);

 private:
  void catch_up();
  MoveLimits present_limits() const;
  /// Returns whether the limits have changed.
  bool refresh_limits();
  bool moves_by_rules() const;
  bool is_in_open_air() const;
  bool is_aloft() const;
  bool may_hang() const;
  void follow_height();
  void note_steady();
  std::optional<Check> judge(const PlayerMove& move);
  void restart(const ClientBlocks& blocks);
  void check_hovering();
  Vec3 set_back_place();

  Checks& checks_;
  Player& player_;
  EntityId id_;
  BlockReader blocks_;
  ClientLink link_;
  MovementCheck movement_;

  Stamp limits_changed_at_ = 0, excused_until_ = 0;
  /// `allowed_` also has what the client may still believe since `limits_` last changed.
  MoveLimits limits_, allowed_;
  /// The next move starts from a new place.
  bool must_restart_ = true, was_set_back_ = false;
  /// A teleport ends a fall, so this keeps the fall's height while they are being set back.
  std::optional<double> fall_to_keep_;

  /// They last moved at this time, if they have since they were teleported.
  std::optional<Stamp> moved_at_;
  int receipts_since_move_ = 0;
  /// They last had ground near under them, came lower or were pushed at this time and height.
  Stamp steady_at_ = 0;
  double steady_y_ = 0;
  /// This is a ring, indexed by the stamp.
  std::array<Vec3, longest_rewind + 1> positions_;
};

}  // namespace rampart::gameplay
