#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "protocol/types/ids.hpp"

namespace rampart::server::saved {

/// Finds today's item for a saved name. Before 1.13, `damage` told the kinds of one name apart.
std::optional<Item> find_saved_item(std::string_view name, int damage, std::int64_t data_version);

}  // namespace rampart::server::saved
