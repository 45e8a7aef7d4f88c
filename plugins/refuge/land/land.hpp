#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "plugins/api/blueprint.hpp"
#include "plugins/refuge/land/places.hpp"
#include "protocol/types/environment.hpp"

namespace rampart::refuge {

/// The land reaches from `-land_radius` to just under `land_radius` along x and z.
inline constexpr int land_radius = 1024;
/// The Refuge's yard is level soil for this far from its middle along x and z.
inline constexpr int yard_radius = 15;

/// A place of the story, or a survivor's camp.
struct Site {
  /// The box between these two corners holds all its blocks.
  BlockPos low, high;
  /// For a place this is its terminal, a lodestone. For a camp it is the block of air in which the
  /// survivor stands.
  BlockPos focus;
  /// One who stands here is within reach of the focus, and faces it.
  Location stand;

  bool contains(BlockPos block) const {
    return block.x >= low.x && block.x <= high.x && block.y >= low.y && block.y <= high.y &&
           block.z >= low.z && block.z <= high.z;
  }
};

/// The heart of a zone of corruption.
struct Core {
  Corruption kind{};
  /// This is a block of air, on open and level ground.
  BlockPos position;
};

/// What a column of the land shows from above.
enum class Cover : std::uint8_t { ground, trees, water, road, building };

/// The dimension and the biomes that the plugin has registered for the land.
struct LandLook {
  Environment environment{};
  std::array<Biome, region_names.size()> regions{};
  /// The whole world takes one of these during extreme weather.
  Biome toxic_fog{}, energy_storm{};
};

DimensionType land_dimension();
BiomeType region_biome(Region region);
BiomeType toxic_fog_biome();
BiomeType energy_storm_biome();

/// All that follows from a world's seed. It never changes, so any thread may use it.
class Land {
 public:
  virtual ~Land() = default;

  virtual Region region_at(int x, int z) const = 0;
  /// Returns the height of the highest block of the ground, without plants, water and buildings.
  virtual int ground_at(int x, int z) const = 0;
  virtual Cover cover_at(int x, int z) const = 0;

  virtual const Site& site(Place place) const = 0;
  virtual const Site& site(Camp camp) const = 0;
  /// Returns the ground in the middle of the Refuge's yard.
  virtual BlockPos yard() const = 0;
  /// There are two of each kind. The first three lie beside the data center, the biolab and the
  /// reactor, and are of the kinds `jamming`, `blight` and `drift`.
  virtual std::span<const Core> cores() const = 0;
  /// Returns the ground at the crossroads of each town.
  virtual std::span<const BlockPos> towns() const = 0;

  /// Returns nothing unless the land has a container there.
  virtual std::optional<Stock> stock_at(BlockPos position) const = 0;

  virtual void draw(ChunkDraft& chunk, const LandLook& look) const = 0;
};

/// A world keeps the generator that it began with, so a change to what is drawn needs a new one.
inline constexpr int newest_generator = 1;

/// Throws std::invalid_argument for a generator that this release lacks.
std::shared_ptr<const Land> plan_land(std::uint64_t seed, int generator);

/// Returns the map of a world, whose players arrive at `spawn`.
Blueprint map_of(std::shared_ptr<const Land> land, const LandLook& look, const Location& spawn);

}  // namespace rampart::refuge
