#include "protocol/codec/chunk.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "protocol/codec/writer.hpp"

namespace rampart::protocol {
namespace {

/// A client reads palettes of these widths. Past them, entries are the states' own ids.
constexpr int min_palette_bits = 4, max_palette_bits = 8;

constexpr int bits_for(std::size_t values) {
  return static_cast<int>(std::bit_width(values - 1));
}

/// A section's blocks as indices into its distinct wire ids.
class PalettedBlocks {
 public:
  PalettedBlocks(std::span<const BlockState> blocks, const Tables& tables) {
    // Equal blocks come in long rows, so each row is looked up once.
    for (std::size_t start = 0, end = 0; start < blocks.size(); start = end) {
      const BlockState state = blocks[start];
      while (end < blocks.size() && blocks[end] == state) ++end;
      std::fill(entries_.begin() + start, entries_.begin() + end, index_of(tables.wire_id(state)));
      if (!state.is_air()) block_count_ += end - start;
      if (state.holds_fluid()) fluid_count_ += end - start;
    }
  }

  void write(Writer& out) {
    out(static_cast<std::int16_t>(block_count_), static_cast<std::int16_t>(fluid_count_));
    const std::span palette(palette_.data(), palette_size_);
    if (palette.size() == 1) {
      out(/*bits*/ std::uint8_t{0});
      return out.var_int(palette[0]);
    }
    int bits = std::max(bits_for(palette.size()), min_palette_bits);
    if (bits > max_palette_bits) {
      bits = bits_for(out.tables().block_state_count);
      for (std::uint16_t& entry : entries_) entry = palette[entry];
    }
    out(static_cast<std::uint8_t>(bits));
    if (bits <= max_palette_bits) out.list(palette, [&](std::uint16_t id) { out.var_int(id); });
    write_entries(out, bits);
  }

 private:
  std::uint16_t index_of(std::uint16_t wire_id) {
    std::size_t slot = wire_id % slots_.size();
    while (slots_[slot] != 0 && palette_[slots_[slot] - 1] != wire_id) {
      slot = (slot + 1) % slots_.size();
    }
    if (slots_[slot] == 0) {
      palette_[palette_size_] = wire_id;
      slots_[slot] = ++palette_size_;
    }
    return slots_[slot] - 1;
  }

  /// No entry straddles two longs.
  void write_entries(Writer& out, int bits) const {
    for (std::size_t next = 0; next < entries_.size();) {
      std::uint64_t word = 0;
      for (int shift = 0; shift + bits <= 64 && next < entries_.size(); shift += bits) {
        word |= std::uint64_t{entries_[next++]} << shift;
      }
      out(word);
    }
  }

  std::array<std::uint16_t, blocks_per_section> entries_, palette_;
  /// A hash table of places in the palette, counted from 1.
  std::array<std::uint16_t, 2 * blocks_per_section> slots_{};
  std::uint16_t palette_size_ = 0;
  std::size_t block_count_ = 0, fluid_count_ = 0;
};

void write_section(Writer& out, const ChunkSection& section) {
  if (section.blocks.empty()) {
    out(/*blocks*/ std::int16_t{}, /*fluids*/ std::int16_t{}, /*bits*/ std::uint8_t{});
    out.var_int(/*air*/ 0);
  } else {
    Writer::require(section.blocks.size() == blocks_per_section, "a section has 4096 blocks");
    PalettedBlocks(section.blocks, out.tables()).write(out);
  }
  out(/*bits*/ std::uint8_t{}, section.biome);
}

/// Bit sets are counted longs until 26.2 and counted bytes after, without zeros at the end.
void write_mask(Writer& out, std::uint64_t mask) {
  if (out.since(v26_3)) {
    out.var_int((std::bit_width(mask) + 7) / 8);
    for (; mask != 0; mask >>= 8) out(static_cast<std::uint8_t>(mask));
  } else {
    out.var_int(mask != 0);
    if (mask != 0) out(mask);
  }
}

struct LightMasks {
  std::uint64_t lit = 0, dark = 0;
};

LightMasks masks_of(std::span<const LightSection> sections) {
  Writer::require(sections.size() <= 64, "a chunk has at most 64 sections of light");
  LightMasks masks;
  for (std::size_t index = 0; index < sections.size(); ++index) {
    if (!sections[index].sent) continue;
    (sections[index].levels.empty() ? masks.dark : masks.lit) |= std::uint64_t{1} << index;
  }
  return masks;
}

void write_levels(Writer& out, std::span<const LightSection> sections, std::uint64_t lit) {
  out.var_int(std::popcount(lit));
  for (; lit != 0; lit &= lit - 1) {
    const Bytes levels = sections[static_cast<std::size_t>(std::countr_zero(lit))].levels;
    Writer::require(levels.size() == light_bytes_per_section, "a section has 2048 bytes of light");
    out(levels);
  }
}

}  // namespace

void write_sections(Writer& out, std::span<const ChunkSection> sections) {
  out.sized([&] {
    for (const ChunkSection& section : sections) write_section(out, section);
  });
}

void write_light(Writer& out, std::span<const LightSection> sky,
                 std::span<const LightSection> block) {
  const LightMasks of_sky = masks_of(sky), of_block = masks_of(block);
  for (const std::uint64_t mask : {of_sky.lit, of_block.lit, of_sky.dark, of_block.dark}) {
    write_mask(out, mask);
  }
  write_levels(out, sky, of_sky.lit);
  write_levels(out, block, of_block.lit);
}

}  // namespace rampart::protocol
