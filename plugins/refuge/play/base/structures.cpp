#include "plugins/refuge/play/base/structures.hpp"

#include <algorithm>

#include "plugins/gameplay/building/placement/neighbours.hpp"
#include "plugins/gameplay/data/blocks.hpp"
#include "plugins/refuge/play/common/notices.hpp"

namespace rampart::refuge {

Structures::Structures(gameplay::Gameplay& gameplay, const Catalog& catalog, const Limits& limits,
                       WorldState& state, ChunkStates& chunks)
    : world_(gameplay.world()), catalog_(catalog), limits_(limits), state_(state), chunks_(chunks) {
  for (const auto& [position, chunk] : chunks.all()) {
    walls_ += static_cast<int>(chunk.walls.size());
    edited_chunks_ += chunk.is_edited ? 1 : 0;
  }
  list_machines();
  constexpr ListenerOptions early{ListenerPriority::early, true};
  handles_ +=
      world_.on(early, [this](BlockPlace& placing) { placing.cancelled = !may_place(placing); });
  handles_ += world_.on(early, [this](BlockBreak& breaking) {
    breaking.cancelled = !may_edit(breaking.player, breaking.position);
  });
  handles_ += world_.on({ListenerPriority::monitor, true},
                        [this](const BlockPlace& placed) { add(placed); });
  handles_ += world_.blocks().on_change(
      [this](const ChangedBlocks& changed) { forget_what_is_gone(changed); });
}

void Structures::list_machines() {
  ++revision_;
  machines_.clear();
  for (auto& [position, machine] : state_.machines) {
    const ItemKind* kind = catalog_.content().item(machine.item);
    if (kind != nullptr && kind->placed) machines_.push_back({position, &machine, &*kind->placed});
  }
}

BlockPos Structures::anchor_of(BlockPos position) const {
  const BlockState block = world_.block_at(position);
  const std::optional<Face> partner = gameplay::partner_of(block);
  return partner && !gameplay::second_half_of(block) ? beside(position, *partner) : position;
}

const Installed* Structures::machine_at(BlockPos position) const {
  const BlockPos anchor = anchor_of(position);
  const auto found = std::ranges::lower_bound(machines_, anchor, {}, &Installed::position);
  return found != machines_.end() && found->position == anchor ? &*found : nullptr;
}

std::optional<Goods> Structures::goods_at(BlockPos position) const {
  const BlockPos anchor = anchor_of(position);
  if (const auto found = state_.machines.find(anchor); found != state_.machines.end()) {
    return Goods{found->second.item, 1, found->second.quality};
  }
  const ChunkState* chunk = chunks_.find(anchor);
  if (chunk == nullptr || !chunk->walls.contains(anchor)) return std::nullopt;
  return chunk->walls.at(anchor);
}

const Installed* Structures::nearest(Role role, Vec3 position, double range) const {
  const Installed* best = nullptr;
  for (const Installed& each : machines_) {
    if (each.kind->role != role) continue;
    const double distance = (gameplay::center_of(each.position) - position).length();
    if (distance > range) continue;
    range = distance;
    best = &each;
  }
  return best;
}

int Structures::count(Role role, BlockPos low, BlockPos high) const {
  const auto is_inside = [&](BlockPos at) {
    return at.x >= low.x && at.x <= high.x && at.z >= low.z && at.z <= high.z;
  };
  auto sum = std::ranges::count_if(machines_, [&](const Installed& each) {
    return each.kind->role == role && is_inside(each.position);
  });
  for (int x = low.x >> 4; role == Role::wall && x <= high.x >> 4; ++x) {
    for (int z = low.z >> 4; z <= high.z >> 4; ++z) {
      const ChunkState* chunk = chunks_.find({x * 16, 0, z * 16});
      if (chunk == nullptr) continue;
      sum += std::ranges::count_if(chunk->walls, [&](auto& wall) { return is_inside(wall.first); });
    }
  }
  return static_cast<int>(sum);
}

bool Structures::may_edit(Player& player, BlockPos position) {
  const ChunkState* chunk = chunks_.find(position);
  if (chunk != nullptr && chunk->is_edited) return true;
  if (edited_chunks_ >= limits_.changed_chunks) {
    refuse(player, catalog_.words()("limit.chunks", {{"limit", limits_.changed_chunks}}));
    return false;
  }
  ++edited_chunks_;
  chunks_.edit(position).is_edited = true;
  return true;
}

bool Structures::may_place(const BlockPlace& placing) {
  Player& player = placing.player;
  const ItemStack& held = player.held_item(placing.hand);
  if (held.tag.empty()) return may_edit(player, placing.position);
  const ItemKind* kind = catalog_.kind_of(held);
  if (kind == nullptr || !kind->placed) return false;
  const bool is_wall = kind->placed->role == Role::wall;
  const int limit = is_wall ? limits_.walls : limits_.machines;
  if ((is_wall ? walls_ : std::ssize(state_.machines)) >= limit) {
    refuse(player,
           catalog_.words()(is_wall ? "limit.walls" : "limit.machines", {{"limit", limit}}));
    return false;
  }
  return may_edit(player, placing.position);
}

void Structures::add(const BlockPlace& placed) {
  const ItemStack& held = placed.player.held_item(placed.hand);
  const ItemKind* kind = catalog_.kind_of(held);
  if (kind == nullptr || !kind->placed) return;
  const Quality quality = catalog_.goods_of(held).quality;
  state_.tally(Need::Kind::built, kind->id);
  if (kind->placed->role == Role::wall) {
    walls_ += chunks_.edit(placed.position)
                  .walls.try_emplace(placed.position, kind->id, 1, quality)
                  .second;
    return;
  }
  state_.machines[placed.position] = {kind->id, quality};
  list_machines();
}

void Structures::forget_what_is_gone(const ChangedBlocks& changed) {
  if (changed.cause != ChangedBlocks::Cause::edited ||
      !world_.blocks().is_loaded(chunk_containing(changed.low))) {
    return;
  }
  // Positions are ordered by x first, so this range holds the changed box and little else.
  const auto gone_from = [&](const auto& placed) {
    std::vector<BlockPos> gone;
    for (auto each = placed.lower_bound(changed.low), end = placed.upper_bound(changed.high);
         each != end; ++each) {
      if (chunk_containing(each->first) != chunk_containing(changed.low)) continue;
      if (gameplay::block_facts(world_.block_at(each->first)).replaceable)
        gone.push_back(each->first);
    }
    return gone;
  };
  if (const ChunkState* chunk = chunks_.find(changed.low)) {
    for (const BlockPos position : gone_from(chunk->walls)) {
      chunks_.edit(position).walls.erase(position);
      --walls_;
    }
  }
  const std::vector<BlockPos> machines = gone_from(state_.machines);
  for (const BlockPos position : machines) state_.machines.erase(position);
  if (!machines.empty()) list_machines();
}

bool asks_to_work(const RightClick& click) {
  const Player& player = click.player;
  const bool holds_item =
      !player.held_item(Hand::main).empty() || !player.held_item(Hand::off).empty();
  return click.block && !(player.is_sneaking() && holds_item);
}

const Installed* machine_clicked(const Structures& structures, const RightClick& click) {
  return asks_to_work(click) ? structures.machine_at(*click.block) : nullptr;
}

}  // namespace rampart::refuge
