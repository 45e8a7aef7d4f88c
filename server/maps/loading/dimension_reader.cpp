#include "server/maps/loading/dimension_reader.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "plugins/api/chunk_draft.hpp"
#include "protocol/versions/version.hpp"
#include "server/base/log.hpp"
#include "server/maps/anvil/level_data.hpp"
#include "server/maps/arrival/find_build.hpp"
#include "server/maps/loading/area_reader.hpp"
#include "server/maps/loading/refusal.hpp"

namespace rampart::server {
namespace {

using anvil::Warnings;
using anvil::WorldFiles;

/// An area with a longer side is read as players go, but for this many chunks round its spawn.
constexpr int longest_side_at_once = 512, chunks_round_spawn = 8;
constexpr int sea_level = 64;

ChunkArea chunks_of_box(const Box& box) {
  return {chunk_containing(box.low), chunk_containing(box.high)};
}

BlockPos middle_of_box(const Box& box) {
  return {(box.low.x + box.high.x) / 2, box.high.y, (box.low.z + box.high.z) / 2};
}

void add_tally(const ChunkTally& tally, Warnings& warnings) {
  for (const std::string& error : tally.errors) {
    warnings.add(fmt::format("a damaged chunk is left out: {}", error));
  }
  if (tally.damaged > std::ssize(tally.errors)) {
    warnings.add(fmt::format("damaged chunks that are left out in all: {}", tally.damaged));
  }
  if (tally.too_old > 0) {
    warnings.add(fmt::format("chunks from before 1.2 are left empty: {}", tally.too_old));
  }
}

/// Reads the rest of a large box, a chunk at a time, and logs each warning once.
class LaterChunks {
 public:
  LaterChunks(std::shared_ptr<WorldFiles> files, const DimensionLayout& layout, Box box,
              ChunkArea read_already, const Blueprint& setting, OnDamage on_damage)
      : files_(std::move(files)),
        shown_(files_->shown(layout.regions)),
        read_already_(read_already),
        reader_(*files_, layout, box, setting, warnings_, on_damage) {}

  void draw(ChunkDraft& draft) {
    if (read_already_.contains(draft.position())) return;
    draft.paste(reader_.read({draft.position(), draft.position()}));
    for (std::string& line : reader_.report_left_out()) warnings_.add(std::move(line));
    for (; logged_ < lines_.size(); ++logged_) log::warning("{}: {}", shown_, lines_[logged_]);
  }

 private:
  std::shared_ptr<WorldFiles> files_;
  std::string shown_;
  ChunkArea read_already_;
  std::vector<std::string> lines_;
  std::size_t logged_ = 0;
  Warnings warnings_{lines_};
  AreaReader reader_;
};

class DimensionReader {
 public:
  DimensionReader(const WorldFolder& folder, std::shared_ptr<WorldFiles> files,
                  const DimensionLayout& layout, bool is_field, LoadedWorld& world)
      : folder_(folder),
        files_(std::move(files)),
        layout_(layout),
        is_field_(is_field),
        world_(world) {
    if (!layout.is_further) anvil::read_level_data(*files_, layout.world, level_);
    if (layout.dimension && (layout.is_further || layout.dimension != layout.world)) {
      anvil::read_level_data(*files_, *layout.dimension, level_);
    }
  }

  bool read(Reading reading) {
    const Box box = folder_.area ? box_of_area(folder_, *folder_.area) : box_round_build();
    // A game's field must be whole, but one chunk of scenery is not worth a hub.
    const OnDamage on_damage = is_field_ ? OnDamage::refuse : OnDamage::leave_out;
    AreaReader reader{*files_, layout_, box, world_.blueprint, warnings_, on_damage};
    const bool is_saved = level_.spawn && (!folder_.area || box.contains(*level_.spawn));
    const BlockPos spawn = is_saved ? *level_.spawn : middle_of_box(box);
    const bool is_large = std::max(box.size().x, box.size().z) > longest_side_at_once;
    const ChunkArea all = chunks_of_box(box);
    const BlockPos middle = is_large && !is_field_ ? build_near(spawn, box) : spawn;
    const ChunkArea first =
        is_large ? all.within(ChunkArea::around(chunk_containing(middle), chunks_round_spawn))
                 : all;

    Progress progress{"Reading " + folder_.path.string(), first.count()};
    Blueprint& blueprint = world_.blueprint = reader.read(first, &progress);
    if (reader.tally().finished == 0) refuse_empty(reader.tally(), box, first);
    blueprint.time_of_day = level_.time_of_day.value_or(blueprint.time_of_day);
    blueprint.spawn = {middle_of_floor(spawn), level_.spawn_rotation};
    if (is_large) {
      const auto later =
          std::make_shared<LaterChunks>(files_, layout_, box, first, blueprint, on_damage);
      blueprint.generator = {[later](ChunkDraft& draft) { later->draw(draft); },
                             {{all.low, all.high}}};
    }
    if (reading == Reading::whole && is_large) read_rest(reader, all, first);
    if (!folder_.area) note_outside(box);
    report(reader);
    return is_saved;
  }

 private:
  std::vector<ChunkPos> saved_chunks(ChunkArea area) const {
    anvil::RegionFolder regions{*files_, layout_.regions};
    std::vector<ChunkPos> chunks;
    for (const ChunkPos region : layout_.saved_regions) {
      const ChunkPos low{region.x * 32, region.z * 32};
      if (area.within({low, {low.x + 31, low.z + 31}}).count() == 0) continue;
      std::ranges::copy_if(regions.chunks_in(region), std::back_inserter(chunks),
                           [area](ChunkPos chunk) { return area.contains(chunk); });
    }
    return chunks;
  }

  Box box_round_build() const {
    constexpr int reach = longest_side_at_once / 2, far = farthest_block;
    const auto inside = [](int axis) { return std::clamp(axis, reach - far, far - reach); };
    const BlockPos saved = level_.spawn.value_or(BlockPos{0, sea_level, 0});
    const BlockPos middle = build_near({inside(saved.x), saved.y, inside(saved.z)},
                                       box_of_area(folder_, {-far, -far, far, far}));
    const int x = inside(middle.x), z = inside(middle.z);
    return box_of_area(folder_, {x - reach, z - reach, x + reach - 1, z + reach - 1});
  }

  BlockPos build_near(BlockPos spawn, const Box& box) const {
    std::vector<std::string> given_later;
    Warnings warnings{given_later};
    AreaReader scout{*files_, layout_, box, world_.blueprint, warnings, OnDamage::leave_out};
    std::optional<Progress> progress;
    const auto list = [&] {
      std::vector<ChunkPos> chunks = saved_chunks(chunks_of_box(box));
      progress.emplace("Looking for ground in " + folder_.path.string(), std::ssize(chunks));
      return chunks;
    };
    const auto read_one = [&](ChunkPos chunk) {
      if (progress) progress->step();
      return scout.read_roughly(chunk);
    };
    return find_build(spawn, {list, read_one}).value_or(spawn);
  }

  [[noreturn]] void refuse_empty(const ChunkTally& tally, const Box& box, ChunkArea read) const {
    if (!tally.errors.empty()) throw std::runtime_error(tally.errors.front());
    if (tally.too_old > 0) {
      refuse_world(folder_.path, "it was saved before 1.2; open and save it in a newer game");
    }
    const Box part = box.within(
        {{read.low.x * 16, 0, read.low.z * 16}, {read.high.x * 16 + 15, 0, read.high.z * 16 + 15}});
    refuse_world(folder_.path,
                 fmt::format("it has no finished chunk between x={} z={} and x={} z={}", part.low.x,
                             part.low.z, part.high.x, part.high.z));
  }

  void read_rest(AreaReader& reader, ChunkArea all, ChunkArea read_already) const {
    const std::vector<ChunkPos> chunks = saved_chunks(all);
    Progress progress{"Checking " + folder_.path.string(), std::ssize(chunks)};
    for (const ChunkPos chunk : chunks) {
      if (!read_already.contains(chunk)) reader.read({chunk, chunk});
      progress.step();
    }
  }

  void note_outside(const Box& box) {
    const auto outside = std::ranges::count_if(saved_chunks(all_chunks), [&](ChunkPos chunk) {
      return !chunks_of_box(box).contains(chunk);
    });
    if (outside == 0) return;
    world_.notes.push_back(
        fmt::format("only x={} z={} to x={} z={} is read; saved chunks outside it: {}", box.low.x,
                    box.low.z, box.high.x, box.high.z, outside));
  }

  void report(AreaReader& reader) {
    for (std::string& line : reader.report_left_out()) world_.notes.push_back(std::move(line));
    add_tally(reader.tally(), warnings_);
    if (reader.tally().unfinished == 0) return;
    // Every world that the game generated ends in such chunks, so they are no fault round a hub.
    (is_field_ ? world_.warnings : world_.notes)
        .push_back(
            fmt::format("chunks that the game had not finished generating are left empty: {}",
                        reader.tally().unfinished));
  }

  const WorldFolder& folder_;
  std::shared_ptr<WorldFiles> files_;
  const DimensionLayout& layout_;
  bool is_field_;
  LoadedWorld& world_;
  Warnings warnings_{world_.warnings};
  anvil::LevelData level_;
};

}  // namespace

Box box_of_area(const WorldFolder& folder, WorldFolder::Area area) {
  const protocol::Dimension dimension = protocol::dimension_of(folder.environment);
  const Box box = Box::between({area.low_x, dimension.min_y, area.low_z},
                               {area.high_x, dimension.min_y + dimension.height - 1, area.high_z});
  if (std::min(box.low.x, box.low.z) < -farthest_block ||
      std::max(box.high.x, box.high.z) > farthest_block) {
    refuse_world(folder.path, "the area lies beyond the world border");
  }
  return box;
}

bool read_dimension(const WorldFolder& folder, const std::shared_ptr<WorldFiles>& files,
                    const DimensionLayout& layout, Reading reading, bool is_field,
                    LoadedWorld& world) {
  return DimensionReader{folder, files, layout, is_field, world}.read(reading);
}

}  // namespace rampart::server
