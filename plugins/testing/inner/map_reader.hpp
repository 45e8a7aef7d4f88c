#pragma once

#include <map>

#include "plugins/testing/seen_map.hpp"
#include "protocol/codec/reader.hpp"

namespace rampart::testing {

void read_map(std::map<int, SeenMap>& maps, protocol::Reader& in);

}  // namespace rampart::testing
