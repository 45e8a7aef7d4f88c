#include "server/maps/loading/schematic_reader.hpp"

#include <fmt/core.h>

#include <limits>
#include <stdexcept>

#include "server/maps/anvil/data_versions.hpp"
#include "server/maps/anvil/names.hpp"
#include "server/maps/chunks/block_entities.hpp"
#include "server/maps/loading/area_reader.hpp"
#include "server/maps/loading/schematic_place.hpp"

// The format is that of github.com/SpongePowered/Schematic-Specification.
namespace rampart::server {
namespace {

using anvil::Nbt;

/// Reads varints that are indices of a palette.
template <class Value>
class PalettedData {
 public:
  /// `find` returns the value for a key of the palette.
  PalettedData(const Nbt& palette, const Nbt& data, const auto& find) : rest_(data.bytes()) {
    constexpr std::int64_t most_entries = 1 << 16;
    for (const Nbt& entry : palette) {
      const std::int64_t index = entry.integer().value_or(-1);
      if (index < 0 || index >= most_entries) {
        throw std::runtime_error(
            fmt::format("a palette has an index that is not from 0 to {}", most_entries - 1));
      }
      if (index >= std::ssize(values_)) values_.resize(index + 1);
      values_[index] = find(entry.name());
    }
  }

  Value next() {
    std::size_t index = 0;
    for (int shift = 0;; shift += 7) {
      if (rest_.empty()) throw std::runtime_error("its data is shorter than its size says");
      if (shift > 28) throw std::runtime_error("its data has a number that is too long");
      const std::uint8_t byte = rest_[0];
      rest_ = rest_.subspan(1);
      index |= std::size_t{byte & 0x7fU} << shift;
      if (byte < 0x80) break;
    }
    const std::optional<Value> value = index < values_.size() ? values_[index] : std::nullopt;
    if (!value) throw std::runtime_error("its data points past its palette");
    return *value;
  }

 private:
  protocol::Bytes rest_;
  std::vector<std::optional<Value>> values_;
};

/// Until version 3, the data of an entity or a block entity was beside its id and its position.
const Nbt& data_of(const Nbt& entry) {
  const Nbt* apart = &entry["Data"];
  return *(apart->has_children() ? apart : &entry);
}

class SchematicReader {
 public:
  SchematicReader(const Nbt& schematic, Box box, Blueprint& blueprint, anvil::Warnings& warnings)
      : schematic_(schematic), box_(box), blueprint_(blueprint), warnings_(warnings) {}

  // Version 3 moved the blocks and the biomes into compounds of their own.
  bool read() {
    const Nbt& blocks = schematic_["Blocks"] ? schematic_["Blocks"] : schematic_;
    if (!blocks["Palette"]) throw std::runtime_error("it has no blocks");
    read_blocks(blocks["Palette"], blocks.either("BlockData", "Data"));
    for (const Nbt& entity : blocks.either("BlockEntities", "TileEntities")) {
      read_block_entity(entity);
    }
    if (const Nbt& biomes = schematic_["Biomes"]; biomes["Palette"]) {
      read_biomes(biomes["Palette"], biomes["Data"], /*by_column*/ false);
    } else if (schematic_["BiomePalette"]) {
      read_biomes(schematic_["BiomePalette"], schematic_["BiomeData"], /*by_column*/ true);
    }
    read_entities();
    for (std::string& line : left_out_.take_lines()) warnings_.add(std::move(line));
    const auto [low, high] = place_.blocks;
    const BlockPos middle{(low.x + high.x) / 2, low.y, (low.z + high.z) / 2};
    blueprint_.spawn.position = middle_of_floor(place_.maker.value_or(middle));
    return place_.maker.has_value();
  }

 private:
  void read_blocks(const Nbt& palette, const Nbt& data) {
    PalettedData<BlockState> blocks{
        palette, data, [this](std::string_view text) { return names_.block(text, version_); }};
    BlockPos last_place;
    Blueprint::Section* last = nullptr;
    bool is_too_high = false;
    const BlockPos corner = place_.blocks.low;
    Progress layers{"Reading a schematic", place_.blocks.size().y};
    place_.blocks.for_each([&](BlockPos position) {
      if (position.x == corner.x && position.z == corner.z) layers.step();
      const BlockState state = blocks.next();
      if (state == BlockState{}) return;
      if (!box_.contains(position)) {
        is_too_high = is_too_high || position.y > box_.high.y;
        return;
      }
      const BlockPos place = Blueprint::section_containing(position);
      if (last == nullptr || place != last_place) last = &blueprint_.section(last_place = place);
      (*last)[Blueprint::index_in_section(position)] = state;
    });
    if (is_too_high) warnings_.add_heights(box_.low.y, box_.high.y);
  }

  void read_block_entity(const Nbt& entity) {
    const std::optional<BlockPos> offset = block_in_tag(entity["Pos"]);
    if (!offset || blueprint_.at(place_.blocks.low + *offset) == BlockState{}) return;
    if (auto detail = anvil::read_detail(entity.either("Id", "id").id(), data_of(entity), version_,
                                         left_out_)) {
      blueprint_.details[place_.blocks.low + *offset] = std::move(*detail);
      check_detail_count(blueprint_);
    }
  }

  void read_entities() {
    saved::EntityReader reader{box_, warnings_};
    constexpr double nowhere = std::numeric_limits<double>::infinity();
    const auto [x, y, z] = place_.entity_offset;
    for (const Nbt& entity : schematic_["Entities"]) {
      const auto axes =
          saved::numbers_of<3, double>(entity["Pos"]).value_or(std::array{nowhere, 0.0, 0.0});
      reader.read(data_of(entity), version_, entity.either("Id", "id").id(),
                  {x + axes[0], y + axes[1], z + axes[2]});
    }
    blueprint_.entities = reader.take();
    for (std::string& line : reader.report_left_out()) warnings_.add(std::move(line));
  }

  /// A schematic has a biome for each block or column. A cell gets that of the first one in it.
  void read_biomes(const Nbt& palette, const Nbt& data, bool by_column) {
    PalettedData<Biome> biomes{palette, data,
                               [this](std::string_view name) { return names_.biome(name); }};
    Box covered = place_.blocks;
    if (by_column) covered.low.y = covered.high.y = box_.low.y;
    covered.for_each([&](BlockPos block) {
      const Biome biome = biomes.next();
      const auto is_first = [&](std::int32_t BlockPos::* axis) {
        return block.*axis % 4 == 0 || block.*axis == covered.low.*axis;
      };
      if (biome == blueprint_.biome || !is_first(&BlockPos::x) || !is_first(&BlockPos::y) ||
          !is_first(&BlockPos::z) || !box_.contains(block)) {
        return;
      }
      for (const int top = by_column ? box_.high.y : block.y; block.y <= top; block.y += 4) {
        set_biome(block, biome);
      }
    });
  }

  void set_biome(BlockPos block, Biome biome) {
    const auto [cells, is_new] =
        blueprint_.biomes.try_emplace(Blueprint::section_containing(block));
    if (is_new) cells->second.fill(blueprint_.biome);
    cells->second[(block.y & 12) << 2 | (block.z & 12) | (block.x & 12) >> 2] = biome;
  }

  const Nbt& schematic_;
  Box box_;
  Blueprint& blueprint_;
  anvil::Warnings& warnings_;
  SchematicPlace place_ = place_schematic(schematic_, box_.low.y, box_.high.y);
  /// Version 1 has no data version, and was written for 1.13.
  std::int64_t version_ = schematic_["DataVersion"].integer().value_or(anvil::since::chunk_status);
  saved::LeftOut left_out_;
  anvil::Names names_{blueprint_.biome, warnings_};
};

}  // namespace

bool read_schematic(const Nbt& root, Box box, Blueprint& blueprint, anvil::Warnings& warnings) {
  const Nbt& schematic = root["Schematic"] ? root["Schematic"] : root;
  if (schematic["Materials"] || !schematic["Blocks"].bytes().empty()) {
    throw std::runtime_error("it is in MCEdit's format; save it as a .schem with WorldEdit 7");
  }
  const auto version = schematic["Version"].integer();
  if (!version) throw std::runtime_error("it is not a Sponge schematic: it has no Version");
  if (*version < 1 || *version > 3) {
    throw std::runtime_error(fmt::format("its version is {}, and only 1 to 3 are read", *version));
  }
  if (schematic["DataVersion"].integer() > anvil::since::newest_known) warnings.add_too_new();
  return SchematicReader{schematic, box, blueprint, warnings}.read();
}

}  // namespace rampart::server
