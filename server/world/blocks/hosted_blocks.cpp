#include "server/world/blocks/hosted_blocks.hpp"

#include <fmt/core.h>

#include <set>
#include <stdexcept>
#include <variant>

#include "protocol/packets/play/world.hpp"
#include "server/base/blame.hpp"
#include "server/world/blocks/saved_changes.hpp"
#include "server/world/blocks/tile_loader.hpp"
#include "server/world/player/session.hpp"

namespace rampart::server {
namespace {

/// These stop a slip of a plugin's from taking all the memory.
constexpr std::int64_t most_chunks_kept = 16'384;
constexpr double most_sections_filled = 65'536;

void for_each_player(const HostedWorld& world, const auto& visit) {
  for (WorldPlayer* player : world.present()) visit(*player);
}

IndexedBlock within_section(BlockPos position, BlockState block) {
  return {static_cast<std::uint16_t>(Blueprint::index_in_section(position)), block};
}

/// The mask must have a block.
Box box_of(BlockPos section, const BlockMask& blocks) {
  std::optional<Box> box;
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    if (!blocks[index]) continue;
    const BlockPos block = Blueprint::block_in(section, index);
    if (!box) box = Box{block, block};
    box->include(block);
  }
  return *box;
}

}  // namespace

struct HostedBlocks::Streaming {
  TileLoader loader;
  /// Handles own these.
  std::vector<std::weak_ptr<const ChunkArea>> kept;
};

struct HostedBlocks::Followers {
  Callbacks<std::monostate, std::function<void(const ChangedBlocks&)>> watchers;
  /// Until changes are first taken or restored, every changed chunk counts as unsaved.
  std::optional<std::set<ChunkPos>> unsaved;

  std::set<ChunkPos>& unsaved_in(const Terrain& terrain) {
    if (unsaved) return *unsaved;
    const std::vector<ChunkPos> changed = terrain.changed_chunks();
    return unsaved.emplace(changed.begin(), changed.end());
  }
};

/// Changes whole sections, and tells of them only when all are done, so that the nearest are sent
/// first and a watcher sees no half of an edit.
class HostedBlocks::BulkEdit {
 public:
  explicit BulkEdit(HostedBlocks& blocks) : blocks_(blocks) {}

  /// The edits are gathered until `apply` or `finish`.
  void add(BlockPos position, BlockState block) {
    const BlockPos section = Blueprint::section_containing(position);
    if (last_ == gathered_.end() || last_->first != section) {
      last_ = gathered_.try_emplace(section).first;
    }
    last_->second.push_back(within_section(position, block));
  }
  void apply() {
    for (const auto& [section, edits] : gathered_) set(section, edits);
    gathered_.clear();
    last_ = gathered_.end();
  }
  void set(BlockPos section, std::span<const IndexedBlock> edits) {
    const BlockMask changed = blocks_.terrain_.set(section, edits);
    if (changed.any()) changed_[section] |= changed;
  }
  void set_detail(BlockPos position, std::optional<BlockDetail> detail) {
    if (!blocks_.terrain_.bounds().contains(position)) return;
    blocks_.terrain_.set_detail(position, std::move(detail));
    changed_[Blueprint::section_containing(position)].set(Blueprint::index_in_section(position));
  }

  void finish() {
    apply();
    blocks_.count_revision();
    for_each_player(blocks_.world_, [this](WorldPlayer& player) {
      ChunkView& view = player.body().chunks();
      for (const auto& [section, changed] : changed_) view.mark_outdated(section, changed);
      view.send_outdated(blocks_.terrain_, player.connection());
    });
    if (!blocks_.followers_) return;
    for (const auto& [section, changed] : changed_) {
      const auto [low, high] = box_of(section, changed);
      blocks_.report({low, high});
    }
  }

 private:
  HostedBlocks& blocks_;
  std::map<BlockPos, std::vector<IndexedBlock>> gathered_;
  decltype(gathered_)::iterator last_ = gathered_.end();
  std::map<BlockPos, BlockMask> changed_;
};

HostedBlocks::HostedBlocks(HostedWorld& world, const WorldTemplate& base)
    : world_(world), terrain_(base) {
  if (!base.is_streamed()) return;
  const auto background = [this](Task task) {
    world_.worker().router.in_background(std::move(task));
  };
  const auto observer = [this](ChunkArea chunks, bool is_loaded) {
    // A copy that a reader holds may have gone with the tile.
    count_revision();
    if (terrain_.base().drawn() != nullptr) return;
    using Cause = ChangedBlocks::Cause;
    report({{chunks.low.x * 16, min_y(), chunks.low.z * 16},
            {chunks.high.x * 16 + 15, max_y(), chunks.high.z * 16 + 15},
            is_loaded ? Cause::loaded : Cause::unloaded});
  };
  streaming_ = std::make_unique<Streaming>(Streaming{{terrain_, background, observer}});
}

HostedBlocks::~HostedBlocks() = default;

// Reading.

Biome HostedBlocks::biome_at(BlockPos position) const {
  const ChunkBlocks* chunk = terrain_.base_blocks(chunk_containing(position));
  if (chunk == nullptr) return terrain_.base().blueprint().biome;
  const auto [x, y, z] = position;
  return chunk->biomes(y >> 4)[(y & 12) << 2 | (z & 12) | (x & 12) >> 2];
}

LightLevel HostedBlocks::light_at(BlockPos position) const {
  terrain_.keep_light_current();
  const ChunkLight* light = terrain_.light_of(chunk_containing(position));
  if (light == nullptr) return {};
  return {light->level(LightSource::sky, position), light->level(LightSource::block, position)};
}

// Editing.

void HostedBlocks::set(BlockPos position, BlockState block) {
  if (terrain_.set(position, block)) send_block(position);
}

void HostedBlocks::set(std::span<const BlockEdit> edits) {
  BulkEdit bulk{*this};
  for (const auto [position, block] : edits) bulk.add(position, block);
  bulk.finish();
}

void HostedBlocks::fill(BlockPos corner, BlockPos opposite, BlockState block) {
  const Box filled = Box::between(corner, opposite).within(terrain_.bounds());
  if (filled.is_empty()) return;
  const Box sections{Blueprint::section_containing(filled.low),
                     Blueprint::section_containing(filled.high)};
  if (const BlockPos size = sections.size();
      1.0 * size.x * size.y * size.z > most_sections_filled) {
    throw std::invalid_argument("one fill reaches into at most 65,536 sections");
  }
  BulkEdit bulk{*this};
  std::vector<IndexedBlock> edits;
  sections.for_each([&](BlockPos section) {
    edits.clear();
    blocks_of({section, section}).within(filled).for_each([&](BlockPos position) {
      edits.push_back(within_section(position, block));
    });
    bulk.set(section, edits);
  });
  bulk.finish();
}

void HostedBlocks::paste(const Blueprint& blueprint, BlockPos offset) {
  for (const auto& [position, detail] : blueprint.details) check_sendable(detail);
  BulkEdit bulk{*this};
  for (const auto& [section, blocks] : blueprint.sections()) {
    for (std::size_t index = 0; index < blocks.size(); ++index) {
      if (blocks[index] == BlockState{}) continue;
      bulk.add(Blueprint::block_in(section, index) + offset, blocks[index]);
    }
  }
  bulk.apply();
  for (const auto& [position, detail] : blueprint.details) {
    if (can_have(blueprint.at(position).block(), detail))
      bulk.set_detail(position + offset, detail);
  }
  bulk.finish();
}

void HostedBlocks::set_detail(BlockPos position, BlockDetail detail) {
  check_sendable(detail);
  const Block block = at(position).block();
  if (is_loaded(chunk_containing(position)) && !can_have(block, detail)) {
    throw std::invalid_argument(fmt::format("{} cannot have such a detail", name_of(block)));
  }
  if (!terrain_.bounds().contains(position)) return;
  terrain_.set_detail(position, std::move(detail));
  send_block(position);
}

void HostedBlocks::send_block(BlockPos position) {
  count_revision();
  for_each_player(world_, [position](WorldPlayer& player) { player.body().send_block(position); });
  report({position, position});
}

// Following and saving the changes.

HostedBlocks::Followers& HostedBlocks::followers() {
  if (!followers_) followers_ = std::make_unique<Followers>();
  return *followers_;
}

Handle HostedBlocks::on_change(std::function<void(const ChangedBlocks&)> watcher) {
  return followers().watchers.add({}, std::move(watcher));
}

void HostedBlocks::report(const ChangedBlocks& change) {
  if (!followers_) return;
  if (followers_->unsaved && change.cause == ChangedBlocks::Cause::edited) {
    followers_->unsaved->insert(chunk_containing(change.low));
  }
  followers_->watchers.for_each(
      [](std::monostate /*key*/) { return true; },
      [&](const auto& watcher) { world_.guarded([&] { call_with_blame(watcher, change); }); });
}

std::vector<ChunkChanges> HostedBlocks::take_changes() {
  std::vector<ChunkChanges> all;
  for (const ChunkPos chunk : std::exchange(followers().unsaved_in(terrain_), {})) {
    all.push_back({chunk, SavedChanges::of(terrain_, chunk).encode()});
  }
  return all;
}

void HostedBlocks::restore_changes(std::string_view bytes) {
  SavedChanges saved = SavedChanges::decode(bytes);
  const ChunkPos chunk = saved.chunk;
  const bool is_untouched =
      terrain_.changes_in(chunk).empty() && terrain_.detail_changes_in(chunk) == nullptr;
  const bool was_unsaved = followers().unsaved_in(terrain_).contains(chunk);
  BulkEdit bulk{*this};
  for (const auto& [y, blocks] : saved.sections) bulk.set({chunk.x, y, chunk.z}, blocks);
  for (auto& [position, detail] : saved.details) bulk.set_detail(position, std::move(detail));
  bulk.finish();
  // The chunk is then as it was saved, unless it had other changes too.
  if (is_untouched && !was_unsaved) followers_->unsaved->erase(chunk);
}

// Streaming.

Handle HostedBlocks::keep_loaded(ChunkPos corner, ChunkPos opposite) {
  const ChunkArea chunks = ChunkArea::between(corner, opposite).within(all_chunks);
  if (chunks.count() > most_chunks_kept) {
    throw std::invalid_argument("one call keeps at most 16,384 chunks loaded");
  }
  if (!streaming_ || chunks.count() == 0) return {};
  auto kept = std::make_shared<ChunkArea>(chunks);
  streaming_->kept.push_back(kept);
  return Handle{std::move(kept)};
}

void HostedBlocks::stream() {
  std::vector<ChunkArea> wanted;
  VersionSet versions;
  for_each_player(world_, [&](WorldPlayer& player) {
    versions.set(player.connection().version().index);
    const ChunkPos body = chunk_containing(block_containing(player.location().position));
    const ChunkPos eye = player.body().chunks().center().value_or(body);
    wanted.push_back(ChunkArea::around(eye, world_.worker().settings.view_distance));
    // The body may be elsewhere, after a teleport or while the player looks through a camera.
    if (body != eye) wanted.push_back(ChunkArea::around(body, 1));
  });
  std::erase_if(streaming_->kept, [](const auto& area) { return area.expired(); });
  for (const auto& area : streaming_->kept) wanted.push_back(*area.lock());
  world_.guarded([&] { streaming_->loader.follow(wanted, versions); });
}

// Showing.

void HostedBlocks::show(BlockPos position, const auto& packet, const Player* except) {
  if (!terrain_.bounds().contains(position)) return;
  std::vector<Connection*> viewers;
  for_each_player(world_, [&](WorldPlayer& player) {
    if (&player != except && player.body().chunks().holds(chunk_containing(position))) {
      viewers.push_back(&player.connection());
    }
  });
  Viewers{viewers}.send(packet);
}

void HostedBlocks::show_breaking(BlockPos position, BlockState block, const Player* except) {
  show(position, protocol::ShowBreaking{position, block}, except);
}

void HostedBlocks::show_event(BlockPos position, BlockEvent event, const Player* except) {
  show(position, protocol::ShowBlockEvent{position, event, at(position).block()}, except);
}

void HostedBlocks::show_event(BlockPos position, LevelEvent event, int data, const Player* except) {
  // A client makes as many particles as this says, and would stall on millions.
  if (event == LevelEvent::plant_growth && (data < 0 || data > 1000)) {
    throw std::invalid_argument("a plant's growth shows from 0 to 1,000 particles");
  }
  show(position, protocol::ShowLevelEvent{position, event, data}, except);
}

void HostedBlocks::show_cracks(BlockPos position, int stage, const Player& digger) {
  const auto shown = static_cast<std::int8_t>(stage >= 0 && stage <= 9 ? stage : -1);
  show(position, protocol::ShowCracks{digger.id(), position, shown}, &digger);
}

}  // namespace rampart::server
