#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "server/base/task.hpp"
#include "server/world/blocks/terrain.hpp"

namespace rampart::server {

/// Decides which tiles of a streamed map one world holds, and has them made in the background.
class TileLoader {
 public:
  using Background = std::function<void(Task)>;
  /// It hears of each area of chunks that has come or gone.
  using Observer = std::function<void(ChunkArea chunks, bool is_loaded)>;

  TileLoader(Terrain& terrain, Background background, Observer observer);

  /// Once a tick: takes the tiles that are done, drops those that are far from all of `wanted`, and
  /// asks for the missing ones that are nearest to the middle of an area. Throws, once, what making
  /// a tile threw; that tile then stays missing while it is wanted.
  void follow(std::span<const ChunkArea> wanted, VersionSet versions);

 private:
  /// The background thread fills it in, unless the world has dropped it by then.
  struct Order {
    std::shared_ptr<const Tile> tile;
    std::exception_ptr failure;
    std::atomic<bool> is_done = false;
  };

  void drop_far(std::span<const ChunkArea> wanted);
  void take_done();
  /// Returns whether no tile is missing or on order.
  bool order_missing(std::span<const ChunkArea> wanted, VersionSet versions);
  std::shared_ptr<Order> order(ChunkPos square, VersionSet versions) const;

  Terrain& terrain_;
  Background background_;
  Observer observer_;
  /// It has each square that was asked for. The order is null once that is done.
  std::map<ChunkPos, std::shared_ptr<Order>> squares_;
  /// These areas had all their tiles in the last tick. While they stay, there is nothing to do.
  std::optional<std::vector<ChunkArea>> served_;
};

}  // namespace rampart::server
