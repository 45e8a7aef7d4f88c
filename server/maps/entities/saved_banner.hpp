#pragma once

#include "server/maps/entities/values.hpp"

namespace rampart::server::saved {

/// Reads the list of a banner's patterns, as any release saved it.
std::vector<block_detail::Banner::Layer> read_layers(const Nbt& list, std::int64_t data_version,
                                                     LeftOut& left_out);

}  // namespace rampart::server::saved
