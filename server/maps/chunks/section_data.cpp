#include "server/maps/chunks/section_data.hpp"

#include <fmt/core.h>

#include <bit>
#include <stdexcept>

#include "server/maps/anvil/data_versions.hpp"

namespace rampart::server::anvil {
namespace {

int bits_for(std::size_t palette_size, int least_bits) {
  return std::max(static_cast<int>(std::bit_width(palette_size - 1)), least_bits);
}

std::size_t longs_in(const Nbt& data) {
  return data.type() == Tag::int64_array ? data.payload().size() / 8 : 0;
}

std::uint64_t long_at(const Nbt& data, std::size_t index) {
  return protocol::load<std::uint64_t>(&data.payload()[8 * index]);
}

template <class Value>
Value entry_of(std::span<const Value> palette, std::uint64_t word, int bits) {
  const std::size_t place = word & ((1U << bits) - 1);
  if (place >= palette.size()) throw std::runtime_error("a section points past its palette");
  return palette[place];
}

/// Entries fill each long from its lowest bit, and none straddles two.
template <class Value, std::size_t size>
void unpack_padded(std::span<const Value> palette, const Nbt& data, int least_bits,
                   std::array<Value, size>& values) {
  if (palette.size() == 1) return values.fill(palette[0]);
  const int bits = bits_for(palette.size(), least_bits);
  const std::size_t per_word = 64 / bits, words = (size + per_word - 1) / per_word;
  if (longs_in(data) != words) {
    throw std::runtime_error(fmt::format(
        "a section lacks the {} longs that its palette of {} needs", words, palette.size()));
  }
  for (std::size_t first = 0; first < size; first += per_word) {
    std::uint64_t word = long_at(data, first / per_word);
    for (std::size_t index = first; index < std::min(first + per_word, size);
         ++index, word >>= bits) {
      values[index] = entry_of(palette, word, bits);
    }
  }
}

/// Entries follow each other without a gap, so one may begin in a long and end in the next.
void unpack_tight(std::span<const BlockState> palette, const Nbt& data, int bits,
                  Blueprint::Section& blocks) {
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    const std::size_t first = index * bits / 64, shift = index * bits % 64;
    std::uint64_t word = long_at(data, first) >> shift;
    if (shift + bits > 64) word |= long_at(data, first + 1) << (64 - shift);
    blocks[index] = entry_of(palette, word, bits);
  }
}

/// An array that is missing reads as zeros.
int nibble_at(Bytes nibbles, std::size_t index) {
  return nibbles.empty() ? 0 : nibbles[index / 2] >> (index % 2 * 4) & 15;
}

}  // namespace

void unpack_blocks(std::span<const BlockState> palette, const Nbt& data, std::int64_t data_version,
                   Blueprint::Section& blocks) {
  constexpr int least_bits = 4, most_bits = 16;
  // The length gives the width of tight entries, which may be more than their palette needs.
  const int bits = static_cast<int>(longs_in(data) / 64);
  const bool is_tight = data_version < since::padded_longs && longs_in(data) % 64 == 0 &&
                        bits >= bits_for(palette.size(), least_bits) && bits <= most_bits;
  if (is_tight) return unpack_tight(palette, data, bits, blocks);
  unpack_padded(palette, data, least_bits, blocks);
}

void unpack_biomes(std::span<const Biome> palette, const Nbt& data, Blueprint::Biomes& biomes) {
  unpack_padded(palette, data, 1, biomes);
}

void unpack_numbered_blocks(const Nbt& section, Names& names, Blueprint::Section& blocks) {
  // `Add` has the high bits of the ids, which only mods use.
  const Bytes ids = section["Blocks"].bytes(), data = section["Data"].bytes(),
              high = section["Add"].bytes();
  const auto fits = [&](Bytes half) { return half.empty() || 2 * half.size() == blocks.size(); };
  if (ids.size() != blocks.size() || !fits(data) || !fits(high)) {
    throw std::runtime_error("a section lacks the ids or the data values of its 4096 blocks");
  }
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    const int id = nibble_at(high, index) << 8 | ids[index];
    blocks[index] = id == 0 ? BlockState{} : names.numbered_block(id, nibble_at(data, index));
  }
}

}  // namespace rampart::server::anvil
