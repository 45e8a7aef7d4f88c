#pragma once

#include "eternaltd/match/venue.hpp"
#include "eternaltd/rules/match.hpp"

namespace etd {

/// The last wave cleared, if the match may set a record. Submitting it twice does no harm.
void submit_score(const Venue& venue, const rampart::Player& player, const Match& match);

/// Tells `reader` the level's high score, once the database has answered.
void tell_high_score(const Venue& venue, rampart::Sender& reader);

}  // namespace etd
