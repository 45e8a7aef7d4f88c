#pragma once

#include <vector>

#include "eternaltd/play/match/generated_level.hpp"
#include "eternaltd/rules/match.hpp"
#include "plugins/api/messages.hpp"

namespace etd::hints {

/// Returns two lines about a match that is lost: which enemies took the most lives in its last
/// wave, and what the defense lacked against them.
std::vector<rampart::Text> explain_defeat(const rampart::Messages& words, const Match& match,
                                          const GeneratedLevel& level);

}  // namespace etd::hints
