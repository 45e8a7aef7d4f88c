#pragma once

#include <map>
#include <mutex>
#include <string>

#include "plugins/api/world.hpp"

namespace etd {

/// Sixteen hexadecimal digits.
using MatchId = std::string;

/// The right to play a match. There is one at a time, so a save is never played twice over.
struct Claim {
  MatchId id;
};

/// Which matches are being played, and where. Any thread may use it.
class Claims {
 public:
  struct Attempt {
    /// Null if another holds it.
    std::shared_ptr<const Claim> claim;
    /// Where that other plays the match. Null while it is still opening.
    std::shared_ptr<const rampart::WorldLink> world;
  };

  Attempt take(const MatchId& id);
  std::shared_ptr<const Claim> take_new();
  void opened(const Claim& claim, std::shared_ptr<const rampart::WorldLink> world);
  bool is_taken(const MatchId& id) const;

 private:
  struct Holder {
    std::weak_ptr<const Claim> claim;
    std::shared_ptr<const rampart::WorldLink> world;
  };

  mutable std::mutex mutex_;
  std::map<MatchId, Holder> holders_;
  std::size_t holders_after_sweep_ = 0;
};

}  // namespace etd
