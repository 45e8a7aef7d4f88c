#pragma once

#include "protocol/types/gameplay.hpp"
#include "server/maps/entities/values.hpp"

namespace rampart::server::saved {

/// Reads whose skin a head or a mannequin has, from a name or a profile of any release. What a
/// client would refuse is dropped.
Profile read_profile(const Nbt& tag, LeftOut& left_out);

}  // namespace rampart::server::saved
