#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// generated/old_tables.cpp defines these. Their names of blocks are those of 1.13.
namespace rampart::server::anvil::tables {

/// What the data values of one block id stood for. Both lists have a word for each value, and a
/// value past a list's end has its first word.
struct NumberedBlock {
  /// This is empty for an id that vanilla never used.
  std::string_view names;
  /// This is an index of `property_lists`.
  std::uint8_t properties;
};

/// A biome whose name was dropped, with the number that it had.
struct OldBiome {
  std::string_view name;
  std::int32_t number;
};

extern const NumberedBlock numbered_blocks[256];
extern const std::string_view property_lists[];
extern const std::span<const OldBiome> old_biomes;

}  // namespace rampart::server::anvil::tables
