#pragma once

#include <optional>

#include "server/base/loop.hpp"

namespace rampart::server {

/// Tells a link that has stalled from a player who is idle. It goes by keep-alives alone: every
/// live client answers them, they need both directions, and no proxy answers in a client's place.
class LinkWatch {
 public:
  static constexpr std::chrono::milliseconds between_probes{500};

  /// Whether a keep-alive is due, which then counts as sent. It is due a little early if it can
  /// share a write with other packets.
  bool take_probe(Clock::time_point now, bool shares_write) {
    if (now - probed_at_ < (shares_write ? between_probes * 3 / 4 : between_probes)) return false;
    probed_at_ = now;
    if (!unanswered_since_) unanswered_since_ = now;
    return true;
  }

  void answered() { unanswered_since_.reset(); }
  /// A click or a key lets a little time pass even so, or withholding answers would stop time.
  void acted(Clock::time_point now) { acted_at_ = now; }

  /// Whether what comes next may have been on its way for a while.
  bool is_late(Clock::time_point now) const { return waited(now) >= between_probes / 2; }
  /// Whether the player cannot be playing. It is true at most 1.5 s after their last answer.
  bool is_silent(Clock::time_point now) const {
    return waited(now) >= 2 * between_probes && now - acted_at_ >= between_probes / 2;
  }

 private:
  // Counting from the probe keeps a stall of the server's own from looking like the client's.
  Clock::duration waited(Clock::time_point now) const {
    return now - unanswered_since_.value_or(now);
  }

  Clock::time_point probed_at_, acted_at_;
  std::optional<Clock::time_point> unanswered_since_;
};

}  // namespace rampart::server
