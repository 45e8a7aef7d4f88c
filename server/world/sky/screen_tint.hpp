#pragma once

#include <algorithm>
#include <utility>

#include "protocol/packets/play/world.hpp"
#include "server/net/connection.hpp"

namespace rampart::server {

/// The red at the edges of one player's screen. A client reddens it by one less its distance to the
/// border over the warning distance, so a tint and the border's own warning share one number. The
/// formula is that of the protocol wiki's page on Initialize World Border.
class ScreenTint {
 public:
  /// This is the distance to a border that has not been set.
  static constexpr double far_from_border = 3e7;

  void set(float strength) { strength_ = strength > 0 ? std::min(strength, strongest) : 0; }
  /// Sends the warning distance that gives the stronger of the two, unless the client has it.
  void show(Connection& connection, double to_border, int warning_blocks) {
    const double for_tint =
        strength_ > 0 ? std::clamp(to_border, 0.0, far_from_border) / (1 - strength_) : 0;
    const int blocks = std::max(static_cast<int>(for_tint), warning_blocks);
    if (std::exchange(sent_, blocks) != blocks) connection.send(protocol::BorderWarning{blocks});
  }

 private:
  /// A stronger tint would need a distance that the packet cannot hold.
  static constexpr float strongest = 0.985F;

  float strength_ = 0;
  int sent_ = -1;
};

}  // namespace rampart::server
