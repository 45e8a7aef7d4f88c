#pragma once

#include "protocol/types/block_detail.hpp"

namespace rampart::protocol {

class Writer;

/// The NBT of a block entity, as the version's client loads it.
void write_detail(Writer& out, const BlockDetail& detail);

}  // namespace rampart::protocol
