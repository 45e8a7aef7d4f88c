#include "server/world/blocks/tile_loader.hpp"

#include <algorithm>

namespace rampart::server {
namespace {

/// With so few on order, one world cannot keep the others waiting, and the next is again the
/// nearest.
constexpr int most_tiles_on_order = 4;
/// A tile stays for so many chunks more, so that walking to and fro does not make it again and
/// again.
constexpr int tile_hysteresis = 2;

}  // namespace

TileLoader::TileLoader(Terrain& terrain, Background background, Observer observer)
    : terrain_(terrain), background_(std::move(background)), observer_(std::move(observer)) {
  for (const auto& tile : terrain.base().first_tiles()) {
    squares_[Tile::square_containing(tile->area().low)] = nullptr;
  }
}

void TileLoader::follow(std::span<const ChunkArea> wanted, VersionSet versions) {
  if (served_ && std::ranges::equal(*served_, wanted)) return;
  served_.reset();
  drop_far(wanted);
  take_done();
  if (order_missing(wanted, versions)) served_.emplace(wanted.begin(), wanted.end());
}

void TileLoader::drop_far(std::span<const ChunkArea> wanted) {
  for (auto entry = squares_.begin(); entry != squares_.end();) {
    const ChunkPos square = entry->first;
    const auto is_near = [square](ChunkArea area) {
      return Tile::squares_of(area.grown(tile_hysteresis)).contains(square);
    };
    if (std::ranges::any_of(wanted, is_near)) {
      ++entry;
      continue;
    }
    entry = squares_.erase(entry);
    const ChunkArea chunks = Tile::chunks_of(square);
    if (terrain_.tile_at(chunks.low) == nullptr) continue;
    terrain_.drop_tile(square);
    observer_(chunks, false);
  }
}

void TileLoader::take_done() {
  for (auto& [square, pending] : squares_) {
    if (!pending || !pending->is_done) continue;
    const std::shared_ptr<Order> done = std::exchange(pending, nullptr);
    if (done->failure) std::rethrow_exception(std::exchange(done->failure, nullptr));
    terrain_.add_tile(std::move(done->tile));
    observer_(Tile::chunks_of(square), true);
  }
}

bool TileLoader::order_missing(std::span<const ChunkArea> wanted, VersionSet versions) {
  auto on_order =
      std::ranges::count_if(squares_, [](const auto& it) { return it.second != nullptr; });
  if (on_order >= most_tiles_on_order) return false;

  std::vector<std::pair<int, ChunkPos>> missing;
  for (const ChunkArea area : wanted) {
    const ChunkPos middle{(area.low.x + area.high.x) / 2, (area.low.z + area.high.z) / 2};
    const ChunkArea on_map = area.within(terrain_.base().area());
    if (on_map.count() == 0) continue;
    Tile::squares_of(on_map).for_each([&](ChunkPos square) {
      if (squares_.contains(square)) return;
      const auto [low, high] = Tile::chunks_of(square);
      const ChunkPos nearest{std::clamp(middle.x, low.x, high.x),
                             std::clamp(middle.z, low.z, high.z)};
      missing.emplace_back(chunks_between(nearest, middle), square);
    });
  }
  std::ranges::sort(missing);
  for (const auto& [distance, square] : missing) {
    if (squares_.contains(square)) continue;
    squares_[square] = order(square, versions);
    if (++on_order == most_tiles_on_order) break;
  }
  return on_order == 0;
}

std::shared_ptr<TileLoader::Order> TileLoader::order(ChunkPos square, VersionSet versions) const {
  auto made = std::make_shared<Order>();
  background_([maker = terrain_.base().tile_maker(), weak = std::weak_ptr{made}, square, versions] {
    const std::shared_ptr<Order> order = weak.lock();
    if (!order) return;
    try {
      order->tile = maker->make(square, versions);
    } catch (...) {
      order->failure = std::current_exception();
    }
    order->is_done = true;
  });
  return made;
}

}  // namespace rampart::server
