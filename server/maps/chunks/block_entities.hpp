#pragma once

#include <optional>

#include "protocol/types/block_detail.hpp"
#include "server/maps/anvil/nbt.hpp"
#include "server/maps/entities/left_out.hpp"

namespace rampart::server::anvil {

/// Reads what a client draws of a saved block entity. Returns nothing if the block's state says it
/// all.
std::optional<BlockDetail> read_detail(const Nbt& entity, std::int64_t data_version);
/// Does the same, and counts what it cannot show. A schematic keeps `type` apart from the data.
std::optional<BlockDetail> read_detail(std::string_view type, const Nbt& entity,
                                       std::int64_t data_version, saved::LeftOut& left_out);

}  // namespace rampart::server::anvil
