#pragma once

#include <string_view>
#include <vector>

#include "eternaltd/play/match/generated_level.hpp"
#include "eternaltd/rules/match.hpp"

namespace etd::hints {

/// Returns the keys of the hints that would help to prepare for the next wave, the most urgent
/// first. There are none during a wave. A hint's phrase is `hint.<key>`.
std::vector<std::string_view> needed_for_next_wave(const Match& match, const GeneratedLevel& level);

/// Returns the keys of the hints about the traits that the wave has, in any phase.
std::vector<std::string_view> about_traits_of(const Wave& wave);

/// Returns whether the match has come to where arrows fall behind, and has no beam though it may.
bool lacks_beam(const Match& match, const GeneratedLevel& level);

}  // namespace etd::hints
