#pragma once

#include <cstdint>
#include <string_view>

#include "protocol/types/ids.hpp"

// What generated/tables.cpp defines, for the sources of this folder alone. The arrays are indexed
// by an enum's value or by BlockState::index.
namespace rampart::tables {

/// Each name followed by a space: one string needs one relocation, not thousands.
template <class Id>
std::string_view joined_names();

extern const std::uint8_t stack_sizes[];

struct EntityRow {
  EntityFacts facts;
  /// A bit for each MetaField that it has.
  std::uint64_t meta_fields;
};
extern const EntityRow entity_rows[];

/// In the order of ParticleEffect::option. No effect can hold the `other` options.
enum class ParticleOption : std::uint8_t { none, dust, block, trail, other };
extern const ParticleOption particle_options[];

/// Such as `half=top,bottom open=true,false`. A block's states count through them, the last
/// property fastest.
extern const std::string_view property_sets[];

struct BlockRow {
  std::uint16_t first_state, default_state, property_set;
};
extern const BlockRow block_rows[];
extern const std::uint16_t blocks_in_state_order[];
extern const std::size_t block_count;

struct StateKind {
  std::uint8_t light_emission, light_opacity;
  bool air, fluid;
  std::uint32_t light_shields;
};
extern const StateKind state_kinds[];
extern const std::uint8_t kind_of_state[];

}  // namespace rampart::tables
