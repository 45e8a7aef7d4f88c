#pragma once

#include "eternaltd/daily/day.hpp"
#include "eternaltd/play/match/level_context.hpp"

// The daily board ranks by the last wave cleared, and then by the lives that were left after it.
namespace etd::daily {

void declare_board(rampart::Host& host);

/// Returns whether the board still has the list of that day.
bool has_list(const rampart::Host& host, Day day);

/// Returns where the matches of that day's challenge put their scores, whenever they are played.
OwnBoard board_of(rampart::Host& host, Day day);

/// Tells today's best scores, yesterday's, and a player's own places, once the database has
/// answered.
void tell_board(rampart::Host& host, rampart::Sender& reader);

}  // namespace etd::daily
