// The format, in which each number is a VarInt:
//
//   its version; the chunk's x and z
//   a list of block states, by name
//   a list of sections: y, then a list of runs: blocks skipped, length, index of the state
//   a list of details: x and z within the chunk, y, then as much NBT as a length says, or none
#include "server/world/blocks/saved_changes.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "protocol/codec/block_detail.hpp"
#include "protocol/codec/error.hpp"
#include "protocol/codec/nbt.hpp"
#include "protocol/codec/reader.hpp"
#include "protocol/codec/writer.hpp"
#include "server/maps/anvil/names.hpp"
#include "server/maps/chunks/block_entities.hpp"

namespace rampart::server {
namespace {

using protocol::Buffer;
using protocol::Reader;
using protocol::Writer;

constexpr std::uint32_t changes_format = 1;
/// Format 1 has details as 26.3 saves them.
constexpr std::int64_t details_data_version = 5023;
/// These are the ids of the block entities, indexed by the alternative of BlockDetail.
constexpr std::string_view detail_ids[] = {"sign",          "skull",    "banner",
                                           "decorated_pot", "campfire", "mob_spawner"};
static_assert(std::size(detail_ids) == std::variant_size_v<BlockDetail>);
constexpr int farthest_section = 128;

struct BlockRun {
  int skipped, length, state;
};

Writer writer_to(Buffer& out) {
  return {out, protocol::versions().back(), protocol::State::play, {}};
}

/// Returns the detail as a file's NBT, whose root has a name.
Buffer saved_detail(const BlockDetail& detail) {
  Buffer sent, saved;
  Writer writer = writer_to(sent);
  protocol::write_detail(writer, detail);
  protocol::NbtWriter nbt{saved};
  nbt.open_compound("");
  nbt.string("id", detail_ids[detail.index()]);
  saved.append(sent.bytes().subspan(/*the root's type*/ 1));
  return saved;
}

std::vector<BlockRun> runs_of(const std::vector<IndexedBlock>& blocks,
                              const std::map<BlockState, int>& states) {
  std::vector<BlockRun> runs;
  int end = 0;
  for (const auto [index, block] : blocks) {
    const int state = states.at(block);
    if (runs.empty() || index != end || runs.back().state != state) {
      runs.push_back({index - end, 0, state});
    }
    ++runs.back().length;
    end = index + 1;
  }
  return runs;
}

int read_signed(Reader& in, int farthest) {
  const auto value = static_cast<std::int32_t>(in.unsigned_var_int());
  if (value < -farthest || value > farthest) throw std::runtime_error("a position is out of range");
  return value;
}

BlockState read_state(Reader& in) {
  std::string text;
  in(text);
  const std::string name = text.substr(0, text.find('['));
  const auto state =
      BlockState::parse(std::string{anvil::current_name(name)} + text.substr(name.size()));
  if (!state) throw std::runtime_error("there is no block " + anvil::printable(text));
  return *state;
}

SavedChanges::Section read_saved_section(Reader& in, const std::vector<BlockState>& states) {
  SavedChanges::Section section{read_signed(in, farthest_section)};
  std::size_t index = 0;
  for (std::size_t runs = in.count(BlockSection::size); runs > 0; --runs) {
    index += in.count(BlockSection::size - index);
    const std::size_t end = index + in.count(BlockSection::size - index);
    const std::size_t state = in.unsigned_var_int();
    if (state >= states.size()) throw std::runtime_error("a run names no listed block");
    for (; index < end; ++index) {
      section.blocks.push_back({static_cast<std::uint16_t>(index), states[state]});
    }
  }
  return section;
}

SavedChanges read_changes(Reader& in) {
  if (in.unsigned_var_int() != changes_format) throw std::runtime_error("their format is unknown");
  SavedChanges saved;
  saved.chunk.x = read_signed(in, all_chunks.high.x);
  saved.chunk.z = read_signed(in, all_chunks.high.z);
  std::vector<BlockState> states(in.count(in.remaining()));
  for (BlockState& state : states) state = read_state(in);
  saved.sections.resize(in.count(2 * farthest_section));
  for (SavedChanges::Section& section : saved.sections) section = read_saved_section(in, states);
  for (std::size_t left = in.count(in.remaining()); left > 0; --left) {
    BlockPos position = origin_of({saved.chunk.x, 0, saved.chunk.z});
    position.x += static_cast<int>(in.count(15));
    position.z += static_cast<int>(in.count(15));
    position.y = read_signed(in, 16 * farthest_section);
    std::optional<BlockDetail>& detail = saved.details[position];
    if (const protocol::Bytes nbt = in.take(in.count(in.remaining())); !nbt.empty()) {
      detail = anvil::read_detail(anvil::NbtDocument{}.parse(nbt), details_data_version);
    }
    if (detail) check_sendable(*detail);
  }
  if (in.remaining() > 0) throw std::runtime_error("bytes follow their end");
  return saved;
}

}  // namespace

SavedChanges SavedChanges::of(const Terrain& terrain, ChunkPos chunk) {
  SavedChanges saved{chunk};
  const ChunkBlocks* base = terrain.base_blocks(chunk);
  for (const auto& [key, changes] : terrain.changes_in(chunk)) {
    const int y = key.second;
    saved.sections.push_back({y, changes.list(base != nullptr ? &base->section(y) : nullptr)});
  }
  if (const auto* details = terrain.detail_changes_in(chunk)) saved.details = *details;
  return saved;
}

std::string SavedChanges::encode() const {
  std::map<BlockState, int> states;
  for (const Section& section : sections) {
    for (const IndexedBlock each : section.blocks) states[each.block];
  }
  Buffer bytes;
  Writer out = writer_to(bytes);
  out.var_int(changes_format);
  out.var_int(chunk.x);
  out.var_int(chunk.z);
  out.var_int(states.size());
  for (int count = 0; auto& [state, index] : states) {
    index = count++;
    out(state.to_string());
  }
  out.list(sections, [&](const Section& section) {
    out.var_int(section.y);
    out.list(runs_of(section.blocks, states), [&](BlockRun run) {
      for (const int number : {run.skipped, run.length, run.state}) out.var_int(number);
    });
  });
  out.list(details, [&](const auto& entry) {
    const auto& [position, detail] = entry;
    for (const int number : {position.x & 15, position.z & 15, position.y}) out.var_int(number);
    const Buffer nbt = detail ? saved_detail(*detail) : Buffer{};
    out(nbt.bytes());
  });
  return std::string{protocol::text_of(bytes.bytes())};
}

SavedChanges SavedChanges::decode(std::string_view bytes) try {
  Reader in{protocol::bytes_of(bytes), protocol::versions().back(), protocol::State::play};
  return read_changes(in);
} catch (const std::runtime_error& error) {
  throw std::invalid_argument(fmt::format("a chunk's changes are damaged: {}", error.what()));
}

void check_sendable(const BlockDetail& detail) try {
  if (const auto* head = std::get_if<block_detail::Head>(&detail)) {
    validate(HeadSkin{.textures = head->textures});
  }
  saved_detail(detail);
} catch (const std::exception& error) {
  throw std::invalid_argument(fmt::format("a block's detail cannot be sent: {}", error.what()));
}

}  // namespace rampart::server
