#pragma once

#include "eternaltd/rules/events.hpp"
#include "eternaltd/rules/match.hpp"

// Inside the rules: what a shot does once it arrives.
namespace etd::detail {

/// On a living target, and on all round it if the strike explodes.
void land(Match& match, const Strike& strike, EnemyId target, Events& events);

/// Deals the pulses of napalm that are due.
void pulse_burns(Match& match, Events& events);

}  // namespace etd::detail
