#pragma once

#include <fmt/core.h>

#include <chrono>
#include <string>

#include "protocol/types/uuid.hpp"

namespace etd {

/// Each saved match is one of the plugin's records, and this is the record's id. The record's
/// summary describes the match as it is now. Its owners are the players who have it on their lists,
/// and an owner's note describes the match as that player last had it.
using MatchId = std::string;

/// It orders saves and replays.
inline std::int64_t microseconds_since_1970() {
  return std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds{1};
}

}  // namespace etd

// These are the keys of a record's values.
namespace etd::keys {

/// This holds the match as it was last stored whole.
inline constexpr const char* match = "match";
/// This is the prefix of the moves that were made since.
inline constexpr const char* moves = "match/";

inline std::string move(int number) {
  return fmt::format("{}{:09}", moves, number);
}

/// This is the prefix of the full pages of the match's history. The copies share them.
inline constexpr const char* pages = "page/";

/// This holds a co-op match as one member left it. No partner's play changes it.
inline std::string copy(rampart::Uuid member) {
  return "copy/" + member.to_string();
}

}  // namespace etd::keys
