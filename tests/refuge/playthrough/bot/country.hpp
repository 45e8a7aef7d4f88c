#pragma once

#include <deque>
#include <functional>
#include <set>

#include "plugins/api/blocks.hpp"
#include "plugins/api/world.hpp"
#include "plugins/gameplay/mobs/paths/terrain.hpp"
#include "plugins/refuge/content/content.hpp"
#include "tests/unit/land/support/drawn_land.hpp"

namespace rampart::refuge::bot {

inline constexpr double blocks_a_second = 5, forever = 1e9;

/// A barrel, a pond or a block that yields an item.
struct Source {
  BlockPos block;
  /// This is about how long it takes to get enough, there and from others like it.
  double seconds = forever;
};

using Route = std::deque<Vec3>;
/// Returns whether a route may end with the feet there.
using Arrival = std::function<bool(Vec3)>;

/// What the bot knows of the land: the world where that is loaded, and elsewhere the map.
class Country {
 public:
  Country(const Content& content, std::shared_ptr<const Land> land, World& world);

  const Land& land() const { return *land_; }
  BlockState at(BlockPos block) const;
  bool is_in_camp(BlockPos block) const;
  /// It drops no further than it climbs, so that each route can be walked back.
  gameplay::Terrain terrain() const { return {*this, {0.6F, 1.8F, 1.2F, 1.2F}}; }

  /// Returns nothing if `effort` places have been tried in vain.
  std::optional<Route> route(Vec3 from, Vec3 toward, const Arrival& has_arrived, int effort) const;
  /// Later routes go round that place, if they can.
  void avoid(Vec3 feet) { snags_.insert(block_containing(feet)); }
  /// Looks no further than `chunks` away.
  Source best_source(const std::string& item, int count, Vec3 from, int chunks);
  std::optional<BlockPos> barrel_near(Vec3 position, double distance);
  void strike_off(BlockPos source);

 private:
  using Sources = std::map<const LootTable*, std::vector<BlockPos>>;

  Sources& sources_in(ChunkPos chunk);
  double seconds_for_one(const LootTable& table, const std::string& item) const;

  const Content& content_;
  std::shared_ptr<const Land> land_;
  World& world_;
  BlockReader reader_;
  mutable test::DrawnLand drawn_;
  const LootTable pond_{{item_ids::foul_water, 100, 8, 8}};
  std::set<const LootTable*> barrel_tables_;
  std::map<ChunkPos, Sources> sources_;
  std::set<BlockPos> snags_;
};

}  // namespace rampart::refuge::bot
