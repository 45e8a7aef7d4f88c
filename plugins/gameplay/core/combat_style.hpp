#pragma once

#include <cstdint>

namespace rampart::gameplay {

/// `classic` plays as 1.8 did: no cooldown and no sweeping, swords that are stronger than axes, and
/// armor that takes a fixed share of each blow. A sprinting blow can be critical, a sprint's
/// knockback lifts higher, Sharpness and Strength have their old formulas, and health comes back
/// only at the slow rate.
enum class CombatStyle : std::uint8_t { modern, classic };

}  // namespace rampart::gameplay
