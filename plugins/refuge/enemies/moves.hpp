#pragma once

#include "plugins/refuge/enemies/enemy.hpp"

namespace rampart::refuge::creatures {

struct MoveRules {
  Move move{};
  /// The blows need no trick.
  std::optional<Trick> trick;
  /// The prey must be between these distances.
  double nearest = 0, furthest = 0;
  Ticks wind_up{}, cooldown{};
  Sound warning{};
  std::uint32_t color = 0;
};

/// A blow of this much damage is heavy.
inline constexpr double heavy_damage = 6;
inline constexpr double quake_radius = 4.5, pulse_radius = 10, drain_radius = 4, call_radius = 40;

/// They are in the order of `Move`. A creature makes the first trick that it can.
inline constexpr std::array<MoveRules, 10> move_rules{{
    {Move::blow, {}, 0, 0, Ticks{7}, Ticks{20}, Sound::block_piston_contract, 0xFFC040},
    {Move::heavy_blow, {}, 0, 0, Ticks{14}, Ticks{22}, Sound::block_piston_extend, 0xFF3020},
    {Move::call, Trick::call, 0, 32, Ticks{40}, seconds(25), Sound::block_bell_resonate, 0xFFE030},
    {Move::blink, Trick::blink, 5, 16, Ticks{20}, seconds(9), Sound::entity_enderman_stare,
     0xB040FF},
    {Move::pulse, Trick::pulse, 0, 8, Ticks{30}, seconds(12), Sound::block_beacon_activate,
     0x40D0FF},
    {Move::quake, Trick::quake, 0, 3.5, Ticks{26}, seconds(7), Sound::entity_warden_roar, 0xFF3020},
    {Move::charge, Trick::charge, 5, 14, Ticks{24}, seconds(8), Sound::entity_ravager_roar,
     0xFF3020},
    {Move::pounce, Trick::pounce, 3, 7, Ticks{12}, seconds(5), Sound::entity_wolf_growl, 0xFF3020},
    {Move::beam, Trick::beam, 3, 16, Ticks{26}, seconds(5), Sound::entity_warden_sonic_charge,
     0xFF40A0},
    {Move::spit, Trick::spit, 0, 13, Ticks{16}, Ticks{50}, Sound::entity_breeze_inhale, 0x7FD420},
}};

constexpr const MoveRules& rules_of(Move move) {
  return move_rules.at(static_cast<std::size_t>(move));
}

}  // namespace rampart::refuge::creatures
