#pragma once

#include "protocol/types/item_stack.hpp"
#include "server/maps/entities/values.hpp"

namespace rampart::server::saved {

/// Reads how an item looks, from its `components` or from the `tag` that it had until 1.20.5. The
/// result is valid, and has no lore, contents or data of plugins. It is empty for an unknown item.
ItemStack read_item(const Nbt& stack, const Source& source);

/// Returns the number of the picture that a filled map shows.
std::optional<std::int32_t> map_number_of(const Nbt& stack, std::int64_t data_version);

}  // namespace rampart::server::saved
