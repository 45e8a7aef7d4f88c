#pragma once

#include "protocol/types/text.hpp"
#include "server/maps/anvil/nbt.hpp"

namespace rampart::server::anvil {

/// Reads what a line of a sign shows, without what a click on it would run. Lines were strings of
/// JSON before `data_version` reached 1.21.5, and are NBT since.
Text read_sign_line(const Nbt& line, std::int64_t data_version);

}  // namespace rampart::server::anvil
