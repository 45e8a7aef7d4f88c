#pragma once

#include "eternaltd/rules/units.hpp"
#include "plugins/api/rules/client.hpp"

namespace etd {

/// Enemies are moved once a beat, and the client glides them in between. During a wave this is the
/// world's beat too, so all else that moves is drawn on it.
inline constexpr Ticks beat{rampart::client::glide_ticks};

constexpr Ticks beats(int count) {
  return {beat.count * count};
}

constexpr bool is_beat(Ticks now) {
  return now.count % beat.count == 0;
}

}  // namespace etd
