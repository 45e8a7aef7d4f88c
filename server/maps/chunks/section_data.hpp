#pragma once

#include <span>

#include "plugins/api/blueprint.hpp"
#include "server/maps/anvil/names.hpp"

// These unpack the arrays of a section, and throw std::runtime_error for one that is corrupt.
namespace rampart::server::anvil {

void unpack_blocks(std::span<const BlockState> palette, const Nbt& data, std::int64_t data_version,
                   Blueprint::Section& blocks);
void unpack_biomes(std::span<const Biome> palette, const Nbt& data, Blueprint::Biomes& biomes);
/// Reads a section of before 1.13, which has no palette.
void unpack_numbered_blocks(const Nbt& section, Names& names, Blueprint::Section& blocks);

}  // namespace rampart::server::anvil
