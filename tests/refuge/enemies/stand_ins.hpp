#pragma once

#include <stdexcept>

#include "plugins/refuge/enemies/surroundings.hpp"
#include "plugins/refuge/land/land.hpp"
#include "proving_ground.hpp"

// These stand in for the rest of the game.
namespace rampart::refuge {

struct FlatLand final : Land {
  Region region_at(int, int) const override { return region; }
  int ground_at(int, int) const override { return plain_height - 1; }
  Cover cover_at(int, int) const override { return Cover::ground; }
  const Site& site(Place) const override { throw std::logic_error("the plain has no places"); }
  const Site& site(Camp) const override { throw std::logic_error("the plain has no camps"); }
  BlockPos yard() const override { return {}; }
  std::span<const BlockPos> towns() const override { return {}; }
  std::span<const Core> cores() const override { return {}; }
  std::optional<Stock> stock_at(BlockPos) const override { return std::nullopt; }
  void draw(ChunkDraft&, const LandLook&) const override {}

  Region region = Region::farmland;
};

struct SetSurroundings final : Surroundings {
  explicit SetSurroundings(World& its_world) : world(its_world) {}

  int day() const override { return today; }
  bool is_night() const override { return night; }
  bool is_foggy() const override { return fog; }
  double progress() const override { return story; }
  Harm blow_of(const Player&) const override { return blow; }
  double notice_factor(const Player&) const override { return 1; }
  bool may_appear_at(Vec3) const override { return is_wild; }
  std::optional<double> strength_at(BlockPos position) const override {
    const Block block = world.block_at(position).block();
    if (block == Block::bedrock) return std::nullopt;
    if (block == Block::grass_block) return 2;
    return block == Block::stone_bricks ? 60 : 12;
  }
  void destroy(BlockPos position) override {
    destroyed.push_back(position);
    world.set_block(position, {});
  }
  void cut_power(Vec3 position, double radius) override {
    power_cuts.emplace_back(position, radius);
  }
  std::vector<ItemStack> roll_loot(const std::string& table, Player*) override {
    loot.push_back(table);
    return {{Item::iron_nugget}};
  }

  World& world;
  int today = 1;
  /// Nothing appears by itself unless it `is_wild`.
  bool night = false, fog = false, is_wild = false;
  double story = 0;
  Harm blow = Harm::blade;
  std::vector<BlockPos> destroyed;
  std::vector<std::pair<Vec3, double>> power_cuts;
  std::vector<std::string> loot;
};

}  // namespace rampart::refuge
