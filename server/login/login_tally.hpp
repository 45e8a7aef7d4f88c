#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <string_view>

namespace rampart::server {

/// Counts logins by how they ended. Any thread may read it.
class LoginTally {
 public:
  /// A refusal goes by the last word of its message's key.
  static constexpr auto outcomes =
      std::to_array<std::string_view>({"joined",        "abandoned",      "unsupported_version",
                                       "unverified",    "session_busy",   "session_unavailable",
                                       "not_forwarded", "bad_forwarding", "no_transfers",
                                       "banned",        "ip_banned",      "not_whitelisted",
                                       "full",          "address_full",   "too_often",
                                       "crowded",       "timed_out",      "bad_packet",
                                       "draining",      "refused",        "other"});

  void add(std::string_view outcome) { ++counts_[index_of(outcome)]; }
  std::uint64_t count(std::string_view outcome) const { return counts_[index_of(outcome)]; }

 private:
  static std::size_t index_of(std::string_view outcome) {
    return std::find(outcomes.begin(), outcomes.end() - 1, outcome) - outcomes.begin();
  }

  std::array<std::atomic<std::uint64_t>, outcomes.size()> counts_{};
};

}  // namespace rampart::server
