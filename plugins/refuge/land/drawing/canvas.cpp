#include "plugins/refuge/land/drawing/canvas.hpp"

#include <array>

#include "protocol/types/face.hpp"

namespace rampart::refuge::landgen {
namespace {

/// Says how a block joins its neighbours.
enum class Joint : std::uint8_t { unknown, none, opaque, fence, pane, wall };

Joint find_joint(BlockState block) {
  const std::string_view name = name_of(block.block());
  if (name.ends_with("_fence")) return Joint::fence;
  if (name.ends_with("_pane") || name.ends_with("_bars")) return Joint::pane;
  if (name.ends_with("_wall")) return Joint::wall;
  return is_opaque(block) || name.ends_with("glass") ? Joint::opaque : Joint::none;
}

/// Remembers the joints of the few hundred states that a chunk has.
class Joints {
 public:
  Joint of(BlockState block) {
    auto& [known, joint] = recent_[block.index() % recent_.size()];
    if (known != block || joint == Joint::unknown) {
      known = block;
      joint = find_joint(block);
    }
    return joint;
  }

 private:
  std::array<std::pair<BlockState, Joint>, 1021> recent_{};
};

BlockState joined(const Canvas& canvas, BlockPos at, Joints& joints) {
  static constexpr std::array<std::pair<Face, std::string_view>, 4> sides{
      {{Face::north, "north"}, {Face::south, "south"}, {Face::west, "west"}, {Face::east, "east"}}};
  BlockState block = canvas.at(at);
  const Joint own = joints.of(block);
  for (const auto& [face, name] : sides) {
    const Joint other = joints.of(canvas.at(beside(at, face)));
    if (other == Joint::opaque || other == own || (own > Joint::fence && other > Joint::fence)) {
      block = block.with(name, own == Joint::wall ? "low" : "true");
    }
  }
  return block;
}

}  // namespace

bool is_opaque(BlockState block) {
  return block.light_opacity() == 15;
}

Canvas::Canvas(const Area& area)
    : area_(area), blocks_(area.size() * land_height), tops_(area.size()) {}

int Canvas::top(int x, int z) const {
  int y = tops_[area_.index_of(x, z)];
  while (y > 0 && is_empty({x, y, z})) --y;
  return y;
}

void Canvas::fill_up(BlockPos from, int top, BlockState block) {
  from.y = std::max(from.y, 0);
  top = std::min(top, land_height - 1);
  if (!area_.contains(from.x, from.z) || from.y > top) return;
  std::fill_n(&blocks_[index_of(from)], top - from.y + 1, block);
  int& highest = tops_[area_.index_of(from.x, from.z)];
  if (block != BlockState{}) highest = std::max(highest, top);
}

void Canvas::set_barrel(BlockPos at, Stock stock) {
  if (!contains(at)) return;
  set(at, BlockState{barrel}.with("facing", "up"));
  barrels_.emplace_back(at, stock);
}

std::optional<Stock> Canvas::stock_at(BlockPos position) const {
  std::optional<Stock> found;
  for (const auto& [where, stock] : barrels_) {
    if (where == position && at(position).block() == barrel) found = stock;
  }
  return found;
}

void Canvas::copy_to(ChunkDraft& chunk) const {
  Joints joints;
  Area::between(chunk.low(), chunk.high()).for_each([&](int x, int z) {
    const BlockState* column = &blocks_[index_of({x, 0, z})];
    for (int y = top(x, z); y >= 0; --y) {
      if (column[y] == BlockState{}) continue;
      const bool has_arms = joints.of(column[y]) >= Joint::fence;
      chunk.set({x, y, z}, has_arms ? joined(*this, {x, y, z}, joints) : column[y]);
    }
  });
}

}  // namespace rampart::refuge::landgen
