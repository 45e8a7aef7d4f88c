#include "server/maps/tile.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "protocol/codec/error.hpp"
#include "server/maps/chunk_packets.hpp"

namespace rampart::server {

Tile::Tile(ChunkArea area, const BlockSource& source, const Format& format, VersionSet versions)
    : area_(area), frames_(protocol::versions().size()) {
  area.grown(1).for_each([&](ChunkPos chunk) { blocks_.push_back(source(chunk)); });
  light_ = light_chunks(
      area, [this](ChunkPos chunk) -> const ChunkBlocks& { return blocks(chunk); },
      format.dimension.has_sky_light);
  encode(format, versions);
}

void Tile::encode(const Format& format, VersionSet versions) {
  ChunkPackets packets{format.dimension};
  protocol::Deflater deflater;
  protocol::Buffer frame;
  area_.for_each([&](ChunkPos chunk) {
    auto& entities = entities_.emplace_back();
    if (const auto& own = blocks(chunk).entities; !own.empty()) {
      entities =
          std::make_shared<const EntityFrames>(chunk, own, format.compression_threshold, deflater);
    }
    const protocol::Chunk packet = packets.chunk(chunk, blocks(chunk), light(chunk));
    for (const protocol::Version& version : protocol::versions()) {
      if (!versions[version.index]) continue;
      frame.clear();
      try {
        protocol::encode(frame, {version, {}, format.compression_threshold, deflater}, packet);
      } catch (const protocol::Error& error) {
        throw std::invalid_argument(fmt::format("chunk {},{} holds more than a client takes: {}",
                                                chunk.x, chunk.z, error.what()));
      }
      // The frame is copied, so that the copy that is kept has only the compressed size.
      frames_[version.index].emplace_back().append(frame.bytes());
    }
  });
}

}  // namespace rampart::server
