#pragma once

#include "plugins/api/menu.hpp"
#include "plugins/api/messages.hpp"
#include "plugins/refuge/enemies/bestiary.hpp"
#include "plugins/refuge/enemies/memory.hpp"

namespace rampart::refuge::creatures {

/// Returns the bestiary as players read it: an item for each kind, and below them the lessons that
/// the creatures have learnt.
Menu book_of(const Bestiary& bestiary, const EnemyMemory& memory, const Messages& words);
Text name_of(Harm harm, const Messages& words);

}  // namespace rampart::refuge::creatures
