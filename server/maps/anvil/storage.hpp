#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <string>

#include "protocol/types/geometry.hpp"
#include "server/maps/anvil/decompressor.hpp"
#include "server/maps/anvil/nbt.hpp"
#include "server/maps/anvil/world_files.hpp"

// These read a world's files. The names of the file and the chunk are added to every error, those
// of `visit` too.
namespace rampart::server::anvil {

using NbtVisitor = std::function<void(const Nbt& root)>;

/// Reads a gzipped file such as `level.dat`. Does nothing if it is not there.
void visit_data_file(WorldFiles& files, const std::filesystem::path& path, const NbtVisitor& visit,
                     std::size_t most_bytes = max_data_size);

/// Returns the region that a file such as `r.0.-1.mca` holds, if that is its name.
std::optional<ChunkPos> region_of_file(const std::filesystem::path& file);

/// Reads the chunks of one dimension, and only those that are asked for.
class RegionFolder {
 public:
  RegionFolder(WorldFiles& files, std::filesystem::path path)
      : files_(files), path_(std::move(path)) {}

  /// Does nothing if the chunk was never saved.
  void visit_chunk(ChunkPos chunk, const NbtVisitor& visit);
  /// Returns the chunks that a region's header lists. A file without a header has none.
  std::vector<ChunkPos> chunks_in(ChunkPos region);

 private:
  struct OpenRegion {
    ChunkPos position;
    std::optional<InputFile> file;
    /// This says why the file could not be opened.
    std::string error;
  };

  std::filesystem::path path_of(ChunkPos region) const;
  bool is_full() const;
  /// Returns null if the region was never saved.
  InputFile* open(ChunkPos region);
  /// Returns nothing if the chunk was never saved.
  std::optional<Bytes> unpack(ChunkPos chunk);

  WorldFiles& files_;
  std::filesystem::path path_;
  /// The regions that were opened last are kept, since one from a zip must be unpacked whole.
  std::deque<OpenRegion> open_;
  std::string packed_;
  Decompressor decompressor_;
  NbtDocument document_;
};

}  // namespace rampart::server::anvil
