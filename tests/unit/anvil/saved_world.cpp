#include "saved_world.hpp"

#include <fmt/core.h>
#include <libdeflate.h>
#include <lz4.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <fstream>

#include "protocol/codec/compression.hpp"
#include "protocol/types/split.hpp"

namespace rampart::test {
namespace {

using protocol::Tag;

std::string sized(const std::string& text) {
  return big_endian(text.size()).substr(2) + text;
}

std::string little_endian(std::uint32_t number) {
  const std::string bytes = big_endian(number);
  return {bytes.rbegin(), bytes.rend()};
}

}  // namespace

Value::Value(std::int32_t number) : type(Tag::int32), payload(big_endian(number)) {}
Value::Value(const std::string& text) : type(Tag::string), payload(sized(text)) {}

Value compound(const Members& members) {
  std::string bytes;
  for (const auto& [name, value] : members) {
    bytes += static_cast<char>(value.type) + sized(name) + value.payload;
  }
  return {Tag::compound, bytes + '\0'};
}

Value list(const std::vector<Value>& elements) {
  const Tag type = elements.empty() ? Tag::end : elements[0].type;
  std::string bytes = static_cast<char>(type) + big_endian(elements.size());
  for (const Value& element : elements) bytes += element.payload;
  return {Tag::list, bytes};
}

Value int_array(const std::vector<std::int32_t>& numbers) {
  std::string bytes = big_endian(numbers.size());
  for (const std::int32_t number : numbers) bytes += big_endian(number);
  return {Tag::int32_array, bytes};
}

Value byte_array(std::string_view bytes) {
  return {Tag::byte_array, big_endian(bytes.size()) + std::string(bytes)};
}

Value doubles(const std::vector<double>& numbers) {
  std::vector<Value> elements;
  for (const double number : numbers) {
    const auto bits = std::bit_cast<std::uint64_t>(number);
    elements.emplace_back(Tag::float64, big_endian(bits >> 32) + big_endian(bits));
  }
  return list(elements);
}

Value packed(const std::vector<int>& entries, int bits) {
  const std::size_t per_long = 64 / bits;
  std::vector<std::uint64_t> longs((entries.size() + per_long - 1) / per_long);
  for (std::size_t index = 0; index < entries.size(); ++index) {
    longs[index / per_long] |= static_cast<std::uint64_t>(entries[index])
                               << index % per_long * bits;
  }
  std::string bytes = big_endian(longs.size());
  for (const std::uint64_t each : longs) bytes += big_endian(each >> 32) + big_endian(each);
  return {Tag::int64_array, bytes};
}

Value state(const std::string& text) {
  const std::string name = text.substr(0, text.find('['));
  Members members{{"Name", name.find(':') == std::string::npos ? "minecraft:" + name : name}};
  if (name == text) return compound(members);
  const std::string pairs = text.substr(name.size() + 1, text.size() - name.size() - 2);
  Members properties;
  for (const std::string_view pair : split(pairs, ',')) {
    const auto halves = split(pair, '=');
    properties.emplace_back(halves[0], std::string(halves[1]));
  }
  members.emplace_back("Properties", compound(properties));
  return compound(members);
}

Value section(int y, const std::vector<std::string>& states, Members more) {
  std::vector<std::string> distinct{"air"};
  std::vector<int> entries(4096);
  for (std::size_t index = 0; index < states.size(); ++index) {
    entries[index] = std::ranges::find(distinct, states[index]) - distinct.begin();
    if (entries[index] == std::ssize(distinct)) distinct.push_back(states[index]);
  }
  std::vector<Value> palette;
  std::ranges::transform(distinct, std::back_inserter(palette), state);
  const int bits = std::max<int>(4, std::bit_width(palette.size() - 1));
  more.emplace_back("Y", y);
  more.emplace_back("block_states",
                    compound({{"palette", list(palette)}, {"data", packed(entries, bits)}}));
  return compound(more);
}

std::string chunk(Members members) {
  for (const auto& usual : Members{{"DataVersion", 4671}, {"Status", "minecraft:full"}}) {
    if (std::ranges::count(members, usual.first, &Members::value_type::first) == 0)
      members.push_back(usual);
  }
  return file_of(compound(members));
}

std::string numbered_chunk(const std::vector<NumberedBlock>& blocks, Members level) {
  struct Arrays {
    std::string ids = std::string(4096, '\0'), data = std::string(2048, '\0'), high = data;
  };
  std::map<int, Arrays> arrays;
  for (const auto& [position, id, data] : blocks) {
    Arrays& section = arrays[position.y / 16];
    const int index = position.y % 16 * 256 + position.z * 16 + position.x, shift = index % 2 * 4;
    section.ids[index] = static_cast<char>(id);
    section.data[index / 2] = static_cast<char>(section.data[index / 2] | data << shift);
    section.high[index / 2] = static_cast<char>(section.high[index / 2] | id >> 8 << shift);
  }
  std::vector<Value> sections;
  sections.reserve(arrays.size());
  for (const auto& [y, each] : arrays) {
    sections.push_back(compound({{"Y", y},
                                 {"Blocks", byte_array(each.ids)},
                                 {"Data", byte_array(each.data)},
                                 {"Add", byte_array(each.high)}}));
  }
  level.emplace_back("Sections", list(sections));
  return file_of(compound({{"Level", compound(level)}}));
}

std::string schematic(int version, BlockPos size, const std::vector<std::string>& states,
                      Members more, const std::vector<Value>& block_entities) {
  Members palette;
  std::string data;
  for (const std::string& each : states) {
    auto index = std::ranges::find(palette, each, &Members::value_type::first) - palette.begin();
    if (index == std::ssize(palette)) palette.emplace_back(each, static_cast<int>(index));
    for (; index > 127; index >>= 7) data += static_cast<char>(index | 128);
    data += static_cast<char>(index);
  }
  const Members blocks{{"Palette", compound(palette)},
                       {version < 3 ? "BlockData" : "Data", byte_array(data)},
                       {"BlockEntities", list(block_entities)}};
  more.insert(more.end(), {{"Version", version},
                           {"DataVersion", 3955},
                           {"Width", size.x},
                           {"Height", size.y},
                           {"Length", size.z}});
  if (version < 3) {
    more.insert(more.end(), blocks.begin(), blocks.end());
    return file_of(compound(more));
  }
  more.emplace_back("Blocks", compound(blocks));
  return file_of(compound({{"Schematic", compound(more)}}));
}

std::string file_of(const Value& root) {
  return static_cast<char>(root.type) + sized("") + root.payload;
}

std::string big_endian(std::uint32_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16),
          static_cast<char>(number >> 8), static_cast<char>(number)};
}

std::string zlib(std::string_view bytes) {
  return std::string(protocol::text_of(protocol::Deflater(6).deflate(protocol::bytes_of(bytes))));
}

std::string gzip(std::string_view bytes) {
  const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
      libdeflate_alloc_compressor(1), libdeflate_free_compressor);
  std::string out(libdeflate_gzip_compress_bound(compressor.get(), bytes.size()), '\0');
  out.resize(libdeflate_gzip_compress(compressor.get(), bytes.data(), bytes.size(), out.data(),
                                      out.size()));
  return out;
}

std::string lz4_stream(std::string_view bytes) {
  const int size = static_cast<int>(bytes.size());
  std::string body(LZ4_compressBound(size), '\0');
  body.resize(LZ4_compress_default(bytes.data(), body.data(), static_cast<int>(bytes.size()),
                                   static_cast<int>(body.size())));
  return "LZ4Block\x26" + little_endian(body.size()) + little_endian(size) +
         little_endian(XXH32(bytes.data(), size, 0x9747b28c) & 0x0fffffff) + body + "LZ4Block\x16" +
         std::string(12, '\0');
}

SavedWorld::SavedWorld() {
  std::string name = std::filesystem::temp_directory_path() / "rampart-world-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  path_ = name;
}

void SavedWorld::write(const std::filesystem::path& file, std::string_view bytes) const {
  std::filesystem::create_directories((path_ / file).parent_path());
  std::ofstream(path_ / file, std::ios::binary) << bytes;
}

void SavedWorld::add(ChunkPos position, std::string_view nbt, const std::string& folder) {
  add_packed(position, 2, zlib(nbt), folder);
}

void SavedWorld::add_packed(ChunkPos position, int compression, std::string_view bytes,
                            const std::string& folder) {
  constexpr std::size_t sector = 4096;
  const std::string file = fmt::format("{}/r.{}.{}.mca", folder, position.x >> 5, position.z >> 5);
  std::string& region = regions_.try_emplace(file, 2 * sector, '\0').first->second;
  const std::size_t first = region.size() / sector, count = (bytes.size() + 4) / sector + 1;
  region.replace(4 * ((position.z & 31) * 32 + (position.x & 31)), 4,
                 big_endian(first << 8 | std::min<std::size_t>(count, 255)));
  region += big_endian(bytes.size() + 1) + static_cast<char>(compression) + std::string(bytes);
  region.resize((first + count) * sector);
  write(file, region);
}

std::filesystem::path samples_folder() {
  return RAMPART_SOURCE_DIR "/../shared/reference/samples/anvil";
}

}  // namespace rampart::test
