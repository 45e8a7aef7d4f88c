#include "protocol/codec/chunk.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "protocol/codec/block_detail.hpp"
#include "protocol/codec/writer.hpp"

namespace rampart::protocol {
namespace {

/// A client reads palettes of these widths in bits. Wider entries are the wire ids themselves.
struct PaletteWidths {
  int least, most;
};
constexpr PaletteWidths block_widths{4, 8}, biome_widths{1, 3};

constexpr int bits_for(std::size_t values) {
  return static_cast<int>(std::bit_width(values - 1));
}

/// Holds a section's values as indices into a list of the distinct ones.
template <class Value>
struct Paletted {
  std::vector<Value> palette;
  std::vector<std::uint16_t> places;
};

std::uint16_t key_of(BlockState state) {
  return state.index();
}

std::uint16_t key_of(auto id) {
  return static_cast<std::uint16_t>(id);
}

/// The loop has a form that compilers turn into vector instructions.
int count_of(BlockState wanted, std::span<const BlockState> section) {
  std::uint16_t count = 0;
  for (std::size_t index = 0; index < blocks_per_section; ++index) {
    count += section[index].index() == wanted.index() ? 1 : 0;
  }
  return count;
}

/// Writes one chunk's sections and notes the block entities among them.
class SectionWriter {
 public:
  struct BlockEntity {
    BlockPos position;
    std::uint8_t type;
  };

  explicit SectionWriter(Writer& out) : out_(out), tables_(out.tables()) {}

  void write(const ChunkSection& section, BlockPos corner) {
    if (section.blocks.empty()) {
      out_(/*blocks*/ std::int16_t{}, /*fluids*/ std::int16_t{}, /*bits*/ std::uint8_t{});
      out_.var_int(/*air*/ 0);
    } else {
      write_states(section.blocks, corner);
    }
    if (section.biomes.empty()) {
      out_(/*bits*/ std::uint8_t{}, section.biome);
    } else {
      write_biomes(section.biomes);
    }
  }

  void write_biomes(std::span<const Biome> biomes) {
    Writer::require(biomes.size() == biomes_per_section, "a section has 64 biomes");
    const auto [palette, places] = paletted(biomes);
    std::vector<std::uint16_t> wire_ids(palette.size());
    std::ranges::transform(palette, wire_ids.begin(),
                           [&](Biome biome) { return tables_.wire_id(biome); });
    write_container(wire_ids, places, biome_widths, tables_.biome_count);
  }

  const std::vector<BlockEntity>& block_entities() const { return block_entities_; }

 private:
  void write_states(std::span<const BlockState> states, BlockPos corner) {
    Writer::require(states.size() == blocks_per_section, "a section has 4096 blocks");
    const auto [palette, places] = paletted(states);
    std::vector<std::uint16_t> wire_ids;
    int blocks = blocks_per_section, fluids = 0;
    for (const BlockState state : palette) {
      wire_ids.push_back(tables_.wire_id(state));
      if (state.is_air()) blocks -= count_of(state, states);
      if (state.holds_fluid()) fluids += count_of(state, states);
    }
    out_(static_cast<std::int16_t>(blocks), static_cast<std::int16_t>(fluids));
    write_container(wire_ids, places, block_widths, tables_.block_state_count);
    note_block_entities(palette, places, corner);
  }

  void note_block_entities(std::span<const BlockState> palette,
                           std::span<const std::uint16_t> places, BlockPos corner) {
    std::vector<std::uint8_t> types(palette.size());
    std::ranges::transform(palette, types.begin(), [&](BlockState state) {
      return tables_.block_entity_types[key_of(state.block())];
    });
    if (std::ranges::count(types, absent) == std::ssize(types)) return;
    for (int index = 0; index < std::ssize(places); ++index) {
      if (types[places[index]] == absent) continue;
      const BlockPos within{index & 15, index >> 8, index >> 4 & 15};
      block_entities_.push_back({corner + within, types[places[index]]});
    }
  }

  /// `places` are indices into `wire_ids`. An id may occur twice there, since a stand-in has the id
  /// of another block.
  void write_container(std::span<const std::uint16_t> wire_ids,
                       std::span<const std::uint16_t> places, PaletteWidths widths,
                       std::size_t registry_size) {
    const auto [palette, merged] = paletted(wire_ids);
    if (palette.size() == 1) {
      out_(/*bits*/ std::uint8_t{0});
      return out_.var_int(palette[0]);
    }
    const int bits = std::max(bits_for(palette.size()), widths.least);
    if (bits > widths.most) {
      out_(static_cast<std::uint8_t>(bits_for(registry_size)));
      return write_entries(wire_ids, places, bits_for(registry_size));
    }
    out_(static_cast<std::uint8_t>(bits));
    out_.list(palette, [&](std::uint16_t id) { out_.var_int(id); });
    write_entries(merged, places, bits);
  }

  /// No entry straddles two longs.
  void write_entries(std::span<const std::uint16_t> values, std::span<const std::uint16_t> places,
                     int bits) {
    const std::size_t per_word = 64 / bits;
    for (std::size_t first = 0; first < places.size(); first += per_word) {
      std::uint64_t word = 0;
      for (std::size_t next = std::min(first + per_word, places.size()); next-- > first;) {
        word = word << bits | values[places[next]];
      }
      out_(word);
    }
  }

  template <class Value>
  Paletted<Value> paletted(std::span<const Value> values) {
    place_of_key_.resize(std::size_t{1} << 16);
    Paletted<Value> result{.places = std::vector<std::uint16_t>(values.size())};
    for (std::size_t index = 0; index < values.size(); ++index) {
      std::uint16_t& place = place_of_key_[key_of(values[index])];
      if (place == 0) [[unlikely]] {
        result.palette.push_back(values[index]);
        place = static_cast<std::uint16_t>(result.palette.size());
      }
      result.places[index] = place - 1;
    }
    for (const Value value : result.palette) place_of_key_[key_of(value)] = 0;
    return result;
  }

  Writer& out_;
  const Tables& tables_;
  /// These indices count from 1. All are 0 again before the next palette is built.
  std::vector<std::uint16_t> place_of_key_;
  std::vector<BlockEntity> block_entities_;
};

/// A bit set is a counted list of longs up to 26.2, and of bytes after that. Zeros at its end are
/// left out.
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

void write_blocks(Writer& out, std::span<const ChunkSection> sections, BlockPos corner,
                  const BlockDetails* details) {
  SectionWriter writer(out);
  out.sized([&] {
    for (const ChunkSection& section : sections) {
      writer.write(section, corner);
      corner.y += 16;
    }
  });
  out.list(writer.block_entities(), [&](const SectionWriter::BlockEntity& entity) {
    const auto [x, y, z] = entity.position;
    out(static_cast<std::uint8_t>((x & 15) << 4 | (z & 15)), static_cast<std::int16_t>(y));
    out.var_int(entity.type);
    if (details != nullptr && details->contains(entity.position)) {
      write_detail(out, details->at(entity.position));
    } else {
      out(/*no NBT*/ std::uint8_t{0});
    }
  });
}

void write_biomes(Writer& out, std::span<const SectionBiomes> sections) {
  SectionWriter writer(out);
  out.sized([&] {
    for (const SectionBiomes& biomes : sections) {
      // Most sections have one biome, which needs no search for a palette.
      if (std::ranges::count(biomes, biomes[0]) == std::ssize(biomes)) {
        out(/*bits*/ std::uint8_t{}, biomes[0]);
      } else {
        writer.write_biomes(biomes);
      }
    }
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

void write_section_update(Writer& out, BlockPos section, std::span<const IndexedBlock> blocks) {
  const auto low_bits = [](std::int32_t value, int count) {
    return static_cast<std::uint64_t>(value) & ((std::uint64_t{1} << count) - 1);
  };
  out(low_bits(section.x, 22) << 42 | low_bits(section.z, 22) << 20 | low_bits(section.y, 20));
  out.list(blocks, [&](IndexedBlock each) {
    // Here x has the highest bits of a position and y the lowest, the other way round from a chunk.
    const int place = (each.index & 0x00F) << 8 | (each.index & 0x0F0) | each.index >> 8;
    out.var_long(std::int64_t{out.tables().wire_id(each.block)} << 12 | place);
  });
}

void write_block_entity(Writer& out, Block block, const BlockDetail& detail) {
  const std::uint8_t type = out.tables().block_entity_types[key_of(block)];
  Writer::require(type != absent, "the block has no block entity");
  out.var_int(type);
  write_detail(out, detail);
}

}  // namespace rampart::protocol
