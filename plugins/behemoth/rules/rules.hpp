#pragma once

#include "plugins/behemoth/rules/events.hpp"
#include "plugins/behemoth/rules/fight.hpp"

namespace behemoth {

/// Plays one tick and appends what happened. Nothing is left to chance: the same inputs give the
/// same fight, bit for bit. The warrior acts first, so he wins an exchange of last blows.
void step(Fight& fight, const Input& input, Events& events);

}  // namespace behemoth
