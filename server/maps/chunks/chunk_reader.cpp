#include "server/maps/chunks/chunk_reader.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "server/maps/anvil/data_versions.hpp"
#include "server/maps/chunks/block_entities.hpp"
#include "server/maps/chunks/old_block_entities.hpp"
#include "server/maps/chunks/section_data.hpp"

namespace rampart::server::anvil {
namespace {

bool is_finished(const Nbt& chunk, std::int64_t version) {
  // A chunk of 1.13 has all its blocks from the first of these on.
  constexpr std::string_view late_statuses[] = {"decorated", "lighted",   "mobs_spawned",
                                                "finalized", "fullchunk", "postprocessed"};
  const std::string_view status = chunk["Status"].id();
  if (version < since::full_status && std::ranges::count(late_statuses, status) != 0) return true;
  // An upgrade to 1.18 marks a finished chunk as unfinished until the game has generated its new
  // depths.
  const std::string_view former = chunk["below_zero_retrogen"]["target_status"].id();
  return status == "full" || former == "heightmaps" || former == "spawn";
}

ChunkKind kind_of_chunk(const Nbt& chunk, std::int64_t version) {
  if (chunk["Blocks"]) return ChunkKind::too_old;
  // The old game showed every chunk that it had saved.
  if (version < since::chunk_status && !chunk["Status"]) return ChunkKind::shapeless;
  // Optimize World converts an old chunk, but leaves its shapes until a player comes near.
  const Nbt& pending = chunk["UpgradeData"];
  if (pending["Indices"].has_children() || pending["Sides"].integer().value_or(0) != 0) {
    return ChunkKind::shapeless;
  }
  return is_finished(chunk, version) ? ChunkKind::finished : ChunkKind::unfinished;
}

template <class Value>
bool is_all(std::span<const Value> values, Value wanted) {
  return std::ranges::all_of(values, [wanted](Value value) { return value == wanted; });
}

/// Returns one number for each cell of a layer, from the column in the cell's middle.
std::vector<std::int32_t> cells_of(const std::vector<std::int32_t>& columns) {
  std::vector<std::int32_t> cells(16);
  for (int cell = 0; cell < 16; ++cell)
    cells[cell] = columns[(cell / 4 * 4 + 2) * 16 + cell % 4 * 4 + 2];
  return cells;
}

}  // namespace

// Only releases from 1.18 on have no `Level`, so a chunk with neither is from some tool of theirs.
std::int64_t data_version_of(const Nbt& root) {
  return root["DataVersion"].integer().value_or(root["Level"] ? 0 : since::newest_known);
}

ChunkKind ChunkReader::read(ChunkPos position, const Nbt& root) {
  version_ = data_version_of(root);
  if (version_ > since::newest_known) warnings_.add_too_new();
  // 1.18 took the chunk out of `Level` and renamed its members.
  const Nbt& chunk = root["Level"] ? root["Level"] : root;
  const ChunkKind kind = kind_of_chunk(chunk, version_);
  if (kind == ChunkKind::unfinished || kind == ChunkKind::too_old) return kind;
  for (const Nbt& section : chunk.either("sections", "Sections")) read_section(position, section);
  read_numbered_biomes(position, chunk["Biomes"]);
  for (const Nbt& entity : chunk.either("block_entities", "TileEntities")) {
    read_block_entity(position, entity);
  }
  return kind;
}

void ChunkReader::report_left_out() {
  for (std::string& line : left_out_.take_lines()) warnings_.add(std::move(line));
}

void ChunkReader::read_section(ChunkPos position, const Nbt& section) {
  const auto y = section["Y"].integer();
  if (!y) throw std::runtime_error("a section has no Y");
  const BlockPos place{position.x, static_cast<std::int8_t>(*y), position.z};
  if (Blueprint::Section blocks; unpack(section, blocks)) keep(place, blocks);
  if (spans(place)) read_biomes(place, section["biomes"]["palette"], section["biomes"]["data"]);
}

bool ChunkReader::unpack(const Nbt& section, Blueprint::Section& blocks) {
  const Nbt& states = section["block_states"] ? section["block_states"] : section;
  std::vector<BlockState> palette;
  for (const Nbt& entry : states.either("palette", "Palette")) {
    palette.push_back(names_.block(entry, version_));
  }
  if (palette.empty() && section["Blocks"]) {
    unpack_numbered_blocks(section, names_, blocks);
    return true;
  }
  // A section that only holds light has no palette, and counts as blank too.
  if (is_all<BlockState>(palette, {})) return false;
  unpack_blocks(palette, states.either("data", "BlockStates"), version_, blocks);
  return true;
}

void ChunkReader::keep(BlockPos section, Blueprint::Section& blocks) {
  for (int column = 0; column < 256; ++column) {
    const BlockPos block = Blueprint::block_in(section, column);
    if (box_.contains({block.x, box_.low.y, block.z})) continue;
    for (int y = 0; y < 16; ++y) blocks[y << 8 | column] = {};
  }
  if (is_all<BlockState>(blocks, {})) return;
  if (spans(section)) {
    blueprint_.section(section) = blocks;
  } else {
    warnings_.add_heights(box_.low.y, box_.high.y);
  }
}

void ChunkReader::read_biomes(BlockPos section, const Nbt& palette, const Nbt& data) {
  std::vector<Biome> biomes;
  for (const Nbt& entry : palette) biomes.push_back(names_.biome(entry.keyword()));
  if (!biomes.empty()) unpack_biomes(biomes, data, blueprint_.biomes[section]);
}

// Numbered biomes start at y=0. Their lowest and highest layers are extended to the ends of today's
// taller world.
void ChunkReader::read_numbered_biomes(ChunkPos position, const Nbt& saved) {
  std::vector<std::int32_t> numbers = saved.integers();
  numbers.insert(numbers.end(), saved.bytes().begin(), saved.bytes().end());
  if (version_ < since::biome_cells && numbers.size() == 256) numbers = cells_of(numbers);
  std::vector<Biome> biomes(numbers.size());
  std::ranges::transform(numbers, biomes.begin(),
                         [this](std::int32_t number) { return names_.numbered_biome(number); });
  const int layers = static_cast<int>(biomes.size() / 16);
  if (layers == 0 || is_all<Biome>(biomes, blueprint_.biome)) return;
  for (int y = box_.low.y / 16; y <= box_.high.y / 16; ++y) {
    Blueprint::Biomes& cells = blueprint_.biomes[{position.x, y, position.z}];
    for (std::size_t layer = 0; layer < 4; ++layer) {
      const std::size_t from = std::clamp(4 * y + static_cast<int>(layer), 0, layers - 1);
      std::copy_n(&biomes[16 * from], 16, &cells[16 * layer]);
    }
  }
}

void ChunkReader::read_block_entity(ChunkPos position, const Nbt& entity) {
  const auto coordinate = [&](const char* key) {
    return static_cast<std::int32_t>(entity[key].integer().value_or(0));
  };
  // As in vanilla, only the position within the chunk counts, so a chunk that an editor moved keeps
  // its block entities.
  const BlockPos block{position.x * 16 + (coordinate("x") & 15), coordinate("y"),
                       position.z * 16 + (coordinate("z") & 15)};
  const BlockState state = blueprint_.at(block);
  if (state == BlockState{}) return;
  if (version_ < since::named_blocks) blueprint_.set(block, completed_by(entity, state, names_));
  if (auto detail = read_detail(entity["id"].id(), entity, version_, left_out_)) {
    blueprint_.details[block] = std::move(*detail);
  }
}

bool ChunkReader::spans(BlockPos section) const {
  return section.y * 16 >= box_.low.y && section.y * 16 <= box_.high.y;
}

}  // namespace rampart::server::anvil
