#include "server/maps/world_template.hpp"

#include <cmath>
#include <stdexcept>

#include "server/base/blame.hpp"

namespace rampart::server {
namespace {

constexpr int roaming_sideways = 32, roaming_down = 16, roaming_up = 96;
/// A map whose box has more sections is streamed, because lighting briefly takes 12 KiB for each.
constexpr double most_sections_at_once = 32'768;

// Further than this, a coordinate might not fit a block position.
constexpr double world_border = 3e7;

Blueprint settings_of(const Blueprint& blueprint) {
  const auto& [position, rotation] = blueprint.spawn;
  if (!(position.length() < world_border) || !std::isfinite(rotation.yaw + rotation.pitch)) {
    throw std::invalid_argument("the spawn must be finite, and within the world's border");
  }
  Blueprint settings;
  settings.environment = blueprint.environment;
  settings.biome = blueprint.biome;
  settings.spawn = blueprint.spawn;
  settings.time_of_day = blueprint.time_of_day;
  return settings;
}

/// Returns the box of the spawn and of the sections that were written to.
Box drawn_sections(const Blueprint& blueprint, const protocol::Dimension& dimension) {
  const BlockPos spawn = Blueprint::section_containing(block_containing(blueprint.spawn.position));
  Box box{spawn, spawn};
  for (const auto& [section, states] : blueprint.sections()) box.include(section);
  if (box.low.y * 16 < dimension.min_y || box.high.y * 16 >= dimension.min_y + dimension.height) {
    throw std::invalid_argument("the blueprint reaches above or below its dimension");
  }
  if (!all_chunks.contains(chunk_of_section(box.low)) ||
      !all_chunks.contains(chunk_of_section(box.high))) {
    throw std::invalid_argument("the blueprint reaches beyond the world's border");
  }
  return box;
}

/// Widens a box of blocks sideways to the static entities, which may hover far from any block.
Box with_entities(Box box, const Blueprint& blueprint) {
  for (const StaticEntity& entity : blueprint.entities) {
    const Vec3 position = entity.location.position;
    if (!(position.length() < 2 * world_border) ||
        !all_chunks.contains(chunk_containing(block_containing(position)))) {
      throw std::invalid_argument(
          "an entity's place must be finite, and within the world's border");
    }
    const BlockPos block = block_containing(position);
    box.include({block.x, box.low.y, block.z});
  }
  return box;
}

ChunkArea generated_chunks(const ChunkGenerator& generator) {
  if (!generator.area) return all_chunks;
  return ChunkArea::between(generator.area->low, generator.area->high).within(all_chunks);
}

Box occupied_blocks(const Blueprint& blueprint, const protocol::Dimension& dimension) {
  const BlockPos spawn = block_containing(blueprint.spawn.position);
  Box box{spawn, spawn};
  if (blueprint.generator) {
    const auto [low, high] = generated_chunks(*blueprint.generator);
    box.include({low.x * 16, dimension.min_y, low.z * 16});
    box.include({high.x * 16 + 15, dimension.min_y + dimension.height - 1, high.z * 16 + 15});
  }
  for (const auto& [section, states] : blueprint.sections()) {
    const Box blocks = blocks_of({section, section});
    if (box.contains(blocks.low) && box.contains(blocks.high)) continue;
    for (std::size_t index = 0; index < states.size(); ++index) {
      if (states[index] != BlockState{}) box.include(Blueprint::block_in(section, index));
    }
  }
  return box;
}

Tile::BlockSource generating(Blueprint blueprint, const protocol::Dimension& dimension) {
  return [blueprint = std::move(blueprint), dimension](ChunkPos chunk) {
    ChunkDraft draft{chunk, dimension.min_y, dimension.height, blueprint.biome};
    if (generated_chunks(*blueprint.generator).contains(chunk)) {
      call_with_blame(blueprint.generator->draw, draft);
    }
    draft.paste(blueprint);
    return std::make_shared<const ChunkBlocks>(draft);
  };
}

}  // namespace

WorldTemplate::WorldTemplate(Blueprint blueprint, int compression_threshold,
                             const Environments& environments)
    : dimension_(environments.dimension_of(blueprint.environment)),
      settings_(settings_of(blueprint)) {
  const Box drawn = with_entities(blocks_of(drawn_sections(blueprint, dimension_)), blueprint);
  const BlockPos size =
      Box{Blueprint::section_containing(drawn.low), Blueprint::section_containing(drawn.high)}
          .grown({1, 1, 1})
          .size();
  roaming_ = occupied_blocks(blueprint, dimension_).grown({roaming_sideways, 0, roaming_sideways});
  roaming_.low.y -= roaming_down;
  roaming_.high.y += roaming_up;
  // A client draws a chunk only when it has all its neighbours.
  const Box shown = with_entities(roaming_, blueprint);
  area_ = ChunkArea{chunk_containing(shown.low), chunk_containing(shown.high)}.grown(1);

  const Tile::Format format{dimension_, compression_threshold};
  const VersionSet every_version = ~VersionSet{};
  Tile::BlockSource source;
  if (blueprint.generator) {
    if (!blueprint.generator->draw) throw std::invalid_argument("a generator needs a function");
    source = generating(std::move(blueprint), dimension_);
  } else {
    drawn_ = std::make_shared<const DrawnChunks>(blueprint);
    source = [drawn = drawn_](ChunkPos chunk) { return drawn->at(chunk); };
  }
  if (drawn_ && 1.0 * size.x * size.y * size.z <= most_sections_at_once) {
    first_tiles_.push_back(std::make_shared<const Tile>(area_, source, format, every_version));
    return;
  }
  tile_maker_ = std::make_shared<TileMaker>(std::move(source), format);
  const ChunkPos spawn = chunk_containing(block_containing(settings_.spawn.position));
  Tile::squares_of(ChunkArea::around(spawn, 1)).for_each([&](ChunkPos square) {
    first_tiles_.push_back(tile_maker_->make(square, every_version));
  });
}

bool WorldTemplate::allows(Vec3 position) const {
  return position.length() < world_border && roaming_.contains(block_containing(position));
}

}  // namespace rampart::server
