#pragma once

#include <vector>

#include "protocol/types/gameplay.hpp"

// Whom a player does not want to read. It is one of their stored values, so it follows them to
// every server.
namespace rampart::server {

class LastingState;

inline constexpr std::size_t most_ignored = 100;

std::vector<Profile> ignored_players(const LastingState& state);
void set_ignored_players(LastingState& state, const std::vector<Profile>& players);
bool is_ignored(const LastingState& state, Uuid speaker);

}  // namespace rampart::server
