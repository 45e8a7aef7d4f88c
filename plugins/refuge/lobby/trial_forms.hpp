#pragma once

#include "plugins/api/command.hpp"
#include "plugins/refuge/play/common/catalog.hpp"

namespace rampart::refuge {

/// Adds the forms with which an operator tries out edited content without playing up to it.
void add_trial_forms(Command& command, const Catalog& catalog);

}  // namespace rampart::refuge
