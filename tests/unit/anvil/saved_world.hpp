#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "protocol/codec/nbt.hpp"
#include "protocol/types/geometry.hpp"

// Writes worlds as the game saves them.
namespace rampart::test {

struct Value {
  protocol::Tag type;
  std::string payload;

  Value(protocol::Tag tag, std::string bytes) : type(tag), payload(std::move(bytes)) {}
  Value(std::int32_t number);
  Value(const std::string& text);
  Value(const char* text) : Value(std::string(text)) {}
};

using Members = std::vector<std::pair<std::string, Value>>;

Value compound(const Members& members);
Value list(const std::vector<Value>& elements);
Value int_array(const std::vector<std::int32_t>& numbers);
Value byte_array(std::string_view bytes);
Value doubles(const std::vector<double>& numbers);
/// Longs of `bits` for each entry.
Value packed(const std::vector<int>& entries, int bits);
/// A palette's entry from `oak_log[axis=x]`, with the keys of before 26.3.
Value state(const std::string& text);
/// A section of 1.18 or later. Its first blocks are `states`, and the rest are air.
Value section(int y, const std::vector<std::string>& states, Members more = {});
/// The NBT of a finished chunk of 1.21.11, unless `members` say otherwise.
std::string chunk(Members members);
/// A block of before 1.13, at a position within its chunk.
struct NumberedBlock {
  BlockPos position;
  int id, data = 0;
};
/// The NBT of a chunk of 1.8. `level` adds to the members of its `Level`.
std::string numbered_chunk(const std::vector<NumberedBlock>& blocks, Members level = {});
/// A Sponge schematic, not yet gzipped, with `states` in the order of its data.
std::string schematic(int version, BlockPos size, const std::vector<std::string>& states,
                      Members more = {}, const std::vector<Value>& block_entities = {});
std::string file_of(const Value& root);

std::string big_endian(std::uint32_t number);
std::string zlib(std::string_view bytes);
std::string gzip(std::string_view bytes);
/// Of one compressed block.
std::string lz4_stream(std::string_view bytes);

/// A folder that is deleted with the object.
class SavedWorld {
 public:
  SavedWorld();
  SavedWorld(const SavedWorld&) = delete;
  SavedWorld& operator=(const SavedWorld&) = delete;
  ~SavedWorld() { std::filesystem::remove_all(path_); }

  const std::filesystem::path& path() const { return path_; }
  void write(const std::filesystem::path& file, std::string_view bytes) const;
  void add(ChunkPos position, std::string_view nbt, const std::string& folder = "region");
  void add_packed(ChunkPos position, int compression, std::string_view bytes,
                  const std::string& folder = "region");

 private:
  std::filesystem::path path_;
  std::map<std::string, std::string> regions_;
};

/// Beside the checkout, and so not always there.
std::filesystem::path samples_folder();

}  // namespace rampart::test
