#include "server/maps/anvil/storage.hpp"

#include <fmt/core.h>

#include <charconv>
#include <stdexcept>

#include "protocol/types/split.hpp"
#include "server/maps/box.hpp"

namespace rampart::server::anvil {
namespace fs = std::filesystem;
namespace {

using protocol::bytes_of;

constexpr std::size_t sector_size = 4096, header_sectors = 2;
/// This is added to the compression's number if a chunk is too big for its region and has a file of
/// its own.
constexpr std::uint8_t external = 128;
/// An area that is read at once touches four regions. A search for ground circles through more.
constexpr std::size_t fewest_open_regions = 4, most_open_regions = 32;
constexpr std::uintmax_t most_open_bytes = 128 * mebibyte;

std::string read_within(std::size_t limit, InputFile& file, std::size_t offset, std::size_t size) {
  check_data_size(size, limit);
  return file.read(offset, size);
}

std::uint32_t read_number(InputFile& file, std::size_t offset) {
  return protocol::load<std::uint32_t>(bytes_of(file.read(offset, 4)).data());
}

struct Extent {
  std::size_t offset = 0;
  std::uint32_t size = 0;
};

/// The extent of a chunk that was never saved is empty.
Extent extent_of(ChunkPos chunk, InputFile& region) {
  const std::uint32_t location = read_number(region, 4 * ((chunk.z & 31) << 5 | (chunk.x & 31)));
  if (location == 0) return {};
  const std::size_t sector = location >> 8;
  if (sector < header_sectors) throw std::runtime_error("it lies within the file's header");
  return {sector * sector_size + 4, read_number(region, sector * sector_size)};
}

std::string name_of_region(ChunkPos region) {
  return fmt::format("r.{}.{}.mca", region.x, region.z);
}

}  // namespace

void visit_data_file(WorldFiles& files, const fs::path& path, const NbtVisitor& visit,
                     std::size_t most_bytes) try {
  std::optional<InputFile> file = files.open(path);
  if (!file) return;
  const std::string packed = read_within(most_bytes, *file, 0, file->size());
  visit(NbtDocument().parse(Decompressor(most_bytes).unpack(Compression::gzip, bytes_of(packed))));
} catch (const std::runtime_error& error) {
  throw std::runtime_error(fmt::format("{}: {}", files.shown(path).string(), error.what()));
}

std::optional<ChunkPos> region_of_file(const fs::path& file) {
  const std::string name = file.filename();
  const std::vector<std::string_view> parts = split(name, '.');
  if (parts.size() != 4) return std::nullopt;
  ChunkPos region;
  std::from_chars(parts[1].begin(), parts[1].end(), region.x);
  std::from_chars(parts[2].begin(), parts[2].end(), region.z);
  const bool is_region = ChunkArea::around({}, all_chunks.high.x / 32 + 1).contains(region) &&
                         name == name_of_region(region);
  return is_region ? std::optional{region} : std::nullopt;
}

void RegionFolder::visit_chunk(ChunkPos chunk, const NbtVisitor& visit) try {
  if (const auto bytes = unpack(chunk)) visit(document_.parse(*bytes));
} catch (const std::runtime_error& error) {
  const fs::path region = files_.shown(path_of({chunk.x >> 5, chunk.z >> 5}));
  throw std::runtime_error(
      fmt::format("{}, chunk {},{}: {}", region.string(), chunk.x, chunk.z, error.what()));
}

std::vector<ChunkPos> RegionFolder::chunks_in(ChunkPos region) try {
  std::vector<ChunkPos> chunks;
  InputFile* file = open(region);
  if (file == nullptr || file->size() < sector_size) return chunks;
  const std::string header = file->read(0, sector_size);
  for (int index = 0; index < 32 * 32; ++index) {
    if (protocol::load<std::uint32_t>(&bytes_of(header)[4 * static_cast<std::size_t>(index)]) == 0)
      continue;
    chunks.push_back({region.x * 32 + index % 32, region.z * 32 + index / 32});
  }
  return chunks;
} catch (const std::runtime_error& error) {
  throw std::runtime_error(
      fmt::format("{}: {}", files_.shown(path_of(region)).string(), error.what()));
}

fs::path RegionFolder::path_of(ChunkPos region) const {
  return path_ / name_of_region(region);
}

bool RegionFolder::is_full() const {
  std::uintmax_t bytes = 0;
  for (const OpenRegion& each : open_) bytes += each.file ? each.file->size() : 0;
  return open_.size() >= (bytes > most_open_bytes ? fewest_open_regions : most_open_regions);
}

InputFile* RegionFolder::open(ChunkPos region) {
  auto found = std::ranges::find(open_, region, &OpenRegion::position);
  if (found == open_.end()) {
    while (is_full()) open_.pop_back();
    open_.push_front({.position = region});
    found = open_.begin();
    try {
      found->file = files_.open(path_of(region));
    } catch (const std::runtime_error& error) {
      found->error = error.what();
    }
  }
  if (!found->error.empty()) throw std::runtime_error(found->error);
  std::optional<InputFile>& file = found->file;
  // Vanilla leaves empty files for regions that it only looked into.
  return file && file->size() > 0 ? &*file : nullptr;
}

std::optional<Bytes> RegionFolder::unpack(ChunkPos chunk) {
  InputFile* region = open({chunk.x >> 5, chunk.z >> 5});
  if (region == nullptr) return std::nullopt;
  const auto [offset, size] = extent_of(chunk, *region);
  if (size == 0) return std::nullopt;

  packed_ = read_within(max_data_size, *region, offset, size);
  const std::uint8_t type = bytes_of(packed_)[0];
  if (type < external) return decompressor_.unpack(Compression{type}, bytes_of(packed_).subspan(1));

  const std::string name = fmt::format("c.{}.{}.mcc", chunk.x, chunk.z);
  std::optional<InputFile> file = files_.open(path_ / name);
  if (!file) throw std::runtime_error(fmt::format("{} is missing", name));
  packed_ = read_within(max_data_size, *file, 0, file->size());
  return decompressor_.unpack(static_cast<Compression>(type - external), bytes_of(packed_));
}

}  // namespace rampart::server::anvil
