#include "server/world/world_template.hpp"

#include <deque>
#include <stdexcept>

#include "protocol/packets/play/world.hpp"
#include "server/world/lighting.hpp"

namespace rampart::server {
namespace {

constexpr int roaming_sideways = 32, roaming_down = 16, roaming_up = 96;

Box occupied_blocks(const Blueprint& blueprint) {
  const BlockPos spawn = block_containing(blueprint.spawn.position);
  Box box{spawn, spawn};
  for (const auto& [section, states] : blueprint.sections()) {
    for (int index = 0; index < std::ssize(states); ++index) {
      if (states[index] != BlockState{}) box.include(position_in(section, index));
    }
  }
  return box;
}

Box sections_to_light(const Blueprint& blueprint, const protocol::Dimension& dimension) {
  const BlockPos spawn = Blueprint::section_containing(block_containing(blueprint.spawn.position));
  Box box{spawn, spawn};
  for (const auto& [section, states] : blueprint.sections()) box.include(section);
  if (box.low.y * 16 < dimension.min_y || box.high.y * 16 >= dimension.min_y + dimension.height) {
    throw std::invalid_argument("the blueprint reaches above or below its dimension");
  }
  return box.grown({1, 1, 1});
}

/// Lays out a blueprint's chunks as packets take them.
class ChunkMaker {
 public:
  explicit ChunkMaker(const Blueprint& blueprint)
      : blueprint_(blueprint),
        dimension_(protocol::dimension_of(blueprint.environment)),
        lit_(sections_to_light(blueprint, dimension_)),
        lighting_(blueprint, lit_) {}

  /// Valid until the next call.
  protocol::Chunk make(ChunkPos position) {
    const int bottom = dimension_.min_y / 16, top = bottom + dimension_.section_count();
    sections_.clear();
    for (int y = bottom; y < top; ++y) {
      const auto found = blueprint_.sections().find({position.x, y, position.z});
      sections_.push_back({.biome = blueprint_.biome});
      if (found != blueprint_.sections().end()) sections_.back().blocks = found->second;
    }
    levels_.clear();
    sky_.clear();
    block_.clear();
    for (int y = bottom - 1; y <= top; ++y) {
      const BlockPos section{position.x, y, position.z};
      if (dimension_.has_sky_light) sky_.push_back(light(Lighting::sky, section));
      block_.push_back(light(Lighting::block, section));
    }
    return {position, sections_, sky_, block_};
  }

 private:
  protocol::LightSection light(Lighting::Source source, BlockPos section) {
    if (!lit_.contains(section)) return {.sent = false};
    const auto& levels = levels_.emplace_back(lighting_.section(source, section));
    return {levels == Lighting::Levels{} ? protocol::Bytes{} : levels};
  }

  const Blueprint& blueprint_;
  protocol::Dimension dimension_;
  Box lit_;
  Lighting lighting_;
  std::deque<Lighting::Levels> levels_;
  std::vector<protocol::ChunkSection> sections_;
  std::vector<protocol::LightSection> sky_, block_;
};

}  // namespace

WorldTemplate::WorldTemplate(Blueprint blueprint, int compression_threshold)
    : blueprint_(std::move(blueprint)),
      roaming_(occupied_blocks(blueprint_).grown({roaming_sideways, 0, roaming_sideways})) {
  roaming_.low.y -= roaming_down;
  roaming_.high.y += roaming_up;

  ChunkMaker maker{blueprint_};
  protocol::Deflater deflater;
  protocol::Buffer frame;
  // A client draws a chunk only when it has all its neighbours.
  const Box sent = roaming_.grown({16, 0, 16});
  const ChunkPos low = chunk_containing(sent.low), high = chunk_containing(sent.high);
  for (int x = low.x; x <= high.x; ++x) {
    for (int z = low.z; z <= high.z; ++z) {
      const protocol::Chunk packet = maker.make({x, z});
      Chunk& chunk = chunks_.emplace_back(Chunk{packet.position});
      for (const protocol::Version& version : protocol::versions()) {
        // Copied, so that what is kept has only the compressed size.
        frame.clear();
        protocol::encode(frame, {version, {}, compression_threshold, deflater}, packet);
        chunk.frames.emplace_back().append(frame.bytes());
      }
    }
  }
}

bool WorldTemplate::allows(Vec3 position) const {
  // Further than this, a coordinate might not fit a block position.
  constexpr double world_border = 3e7;
  return position.length() < world_border && roaming_.contains(block_containing(position));
}

}  // namespace rampart::server
