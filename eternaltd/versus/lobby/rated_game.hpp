#pragma once

#include "eternaltd/versus/lobby/ratings.hpp"
#include "eternaltd/versus/play/setting.hpp"

namespace etd::versus {

/// Makes the game for two teams that the host's queue has gathered.
std::unique_ptr<rampart::Game> make_rated_game(Setting& setting, Ratings& ratings,
                                               rampart::QueuedMatch& match);

}  // namespace etd::versus
