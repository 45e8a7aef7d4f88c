#pragma once

#include "server/maps/entities/values.hpp"

namespace rampart::server::saved {

/// Finds today's type of a saved entity. Old releases had other names, and told some types apart
/// by a field.
std::optional<EntityType> type_of(const Nbt& entity, std::string_view id);

}  // namespace rampart::server::saved
