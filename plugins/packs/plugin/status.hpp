#pragma once

#include "plugins/api/messages.hpp"
#include "plugins/packs/plugin/merged_pack.hpp"

namespace packs {

/// Describes the merged pack in one line, then adds a line for each fault of a source.
void tell_outcome(const rampart::Messages& say, const MergedPack& merged,
                  const rampart::Reply& reply);

/// Answers `/rspm status`. `merged` is null until the first pack is built.
void tell_status(const rampart::Messages& say, const MergedPack* merged, rampart::Sender& sender);

}  // namespace packs
