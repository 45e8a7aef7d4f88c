#pragma once

#include <memory>
#include <vector>

#include "plugins/api/blueprint.hpp"
#include "server/maps/environments.hpp"
#include "server/maps/tile_maker.hpp"

namespace rampart::server {

/// Holds what all the worlds made from one blueprint share. It is immutable. A small map is lit,
/// encoded and compressed whole. A large or generated one is streamed: only the tiles round its
/// spawn are made here, and each world asks for the others.
class WorldTemplate {
 public:
  /// Takes milliseconds. Throws std::invalid_argument if the blocks do not fit the dimension or
  /// make a chunk too big to send, or an entity cannot be shown, and what the generator throws.
  WorldTemplate(Blueprint blueprint, int compression_threshold,
                const Environments& environments = {});

  /// Returns the blueprint's settings, without its blocks.
  const Blueprint& blueprint() const { return settings_; }
  const protocol::Dimension& dimension() const { return dimension_; }
  /// Returns false for a position to which a player has fallen, or flown far out.
  bool allows(Vec3 position) const;
  /// Returns the chunks with blocks, and enough empty ones that a player never reaches the edge.
  const ChunkArea& area() const { return area_; }

  bool is_streamed() const { return tile_maker_ != nullptr; }
  /// Null unless it is streamed.
  const std::shared_ptr<TileMaker>& tile_maker() const { return tile_maker_; }
  /// Returns the whole map as one tile, or if it is streamed the squares round its spawn.
  const std::vector<std::shared_ptr<const Tile>>& first_tiles() const { return first_tiles_; }
  /// Returns null if it has a generator, whose blocks are only in tiles.
  const DrawnChunks* drawn() const { return drawn_.get(); }

 private:
  protocol::Dimension dimension_;
  Blueprint settings_;
  Box roaming_;
  ChunkArea area_;
  std::shared_ptr<const DrawnChunks> drawn_;
  std::shared_ptr<TileMaker> tile_maker_;
  std::vector<std::shared_ptr<const Tile>> first_tiles_;
};

}  // namespace rampart::server
