#pragma once

#include "eternaltd/rules/events.hpp"
#include "eternaltd/rules/match.hpp"

// Inside the rules: placing, upgrading and selling. `carry_out` takes a command that `check` let
// through.
namespace etd::detail {

Verdict check(const Match& match, const PlaceTower& command);
Verdict check(const Match& match, const UpgradeTower& command);
Verdict check(const Match& match, const SellTower& command);
Verdict check(const Match& match, const ToggleCheat& command);

void carry_out(Match& match, const PlaceTower& command, Events& events);
void carry_out(Match& match, const UpgradeTower& command, Events& events);
void carry_out(Match& match, const SellTower& command, Events& events);
void carry_out(Match& match, const ToggleCheat& command, Events& events);

void clear_rubble(Match& match, Events& events);

}  // namespace etd::detail
