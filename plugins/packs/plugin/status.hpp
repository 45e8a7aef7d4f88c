#pragma once

#include "plugins/api/messages.hpp"
#include "plugins/packs/plugin/edition.hpp"

namespace packs {

/// The edition in one line, then a line for each source that was skipped.
void tell_outcome(const rampart::Messages& say, const Edition& edition,
                  const rampart::Reply& reply);

/// `/rspm status`. `edition` is null until the first is built.
void tell_status(const rampart::Messages& say, const Edition* edition, rampart::Sender& sender);

}  // namespace packs
