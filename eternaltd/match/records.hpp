#pragma once

#include "eternaltd/match/venue.hpp"
#include "eternaltd/rules/match.hpp"

namespace etd {

/// Solo scores are on the board called `level.id`, and those of co-op matches on this one.
std::string coop_board(const content::LevelFile& level);

/// The last wave cleared, if the match may set a record. Submitting it twice does no harm.
void submit_score(const Venue& venue, const rampart::Player& player, const Match& match);

/// Tells `reader` the level's high score, once the database has answered.
void tell_high_score(const Venue& venue, rampart::Sender& reader);
/// As `tell_high_score`, with the ten best solo scores and the ten best co-op ones.
void tell_top_scores(const Venue& venue, rampart::Sender& reader);

}  // namespace etd
