#pragma once

#include "protocol/types/gameplay.hpp"
#include "server/maps/entities/values.hpp"

namespace rampart::server::saved {

/// Returns the value of the property `textures`, which may be empty.
std::string_view textures_among(const Nbt& properties);
/// Reads four integers, or a text.
std::optional<Uuid> read_uuid(const Nbt& id);

/// Reads whose skin a head or a mannequin has, from a name or a profile of any release. What a
/// client would refuse is dropped.
Profile read_profile(const Nbt& tag, LeftOut& left_out);

}  // namespace rampart::server::saved
