#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <vector>

#include "plugins/api/rules/random.hpp"
#include "plugins/gameplay/containers/block_windows.hpp"
#include "plugins/gameplay/core/feature.hpp"

namespace rampart::gameplay {

struct ContainerSettings {
  /// Fills a container when it is first opened, broken or asked for, unless a player placed it. For
  /// a double chest it runs once. It must not change blocks.
  std::function<void(BlockPos, Container&)> fill;
  /// Whether the items fall out when the block goes. They need the feature `Drops` for that, and
  /// otherwise go with the block.
  bool spills = true;
};

/// What one block holds, by slot. A block that has gone is air, and has no slots.
struct BlockItems {
  BlockPos position;
  Block block = Block::air;
  std::vector<ItemStack> slots;
};

/// Chests, barrels, shulker boxes, hoppers, dispensers and droppers hold items and open at a right
/// click. An ender chest holds each player's own.
///
/// Cancel `ContainerOpen` to keep a player out. A chest under an opaque block stays shut. Hoppers
/// and dispensers move nothing by themselves, and a shulker box spills like any other. The
/// containers of a saved world start empty, and a game that lasts saves their items itself.
class Containers final : public Feature<ContainerSettings> {
 public:
  static constexpr Stage stage = Stage::timers;
  Containers(Gameplay& gameplay, Settings initial);

  /// Null if the block holds no items, or is an ender chest. Both halves of a double chest have one
  /// container. The result is valid until one of its blocks changes.
  Container* at(BlockPos position);
  /// It lasts as long as the world, also while its player is away.
  Container& ender_chest(const Player& player);
  /// Returns the blocks whose items have changed since the last call, as to save them. Each half of
  /// a double chest is one.
  std::vector<BlockItems> take_changes();
  /// Gives a block the items of such a change, whether it is loaded or not. It is not filled then.
  /// Throws std::invalid_argument for a block that holds no items.
  void restore(const BlockItems& items);
  /// Makes furnaces containers too. `set_up` is called for each, before it is filled.
  void include_furnaces(std::function<void(BlockPos, Container&)> set_up);

  void tick() { windows_.tick(); }

 private:
  struct Stored {
    ContainerSite site;
    Block block;
    Container container;
    /// This is the revision that `take_changes` has last seen.
    std::optional<std::uint64_t> reported;
  };

  bool holds_items(Block block) const;
  ContainerSite site_at(BlockPos position) const;
  bool is_blocked(ContainerSite site) const;
  void open(BlockUse& use);
  std::shared_ptr<Stored> store(ContainerSite site, Block block);
  std::shared_ptr<Stored> take_single(BlockPos position);
  void follow(const ChangedBlocks& changed);

  /// A double chest is here twice.
  std::map<BlockPos, std::shared_ptr<Stored>> stored_;
  std::set<BlockPos> placed_by_players_, gone_;
  std::map<Uuid, Container> ender_chests_;
  std::function<void(BlockPos, Container&)> set_up_furnace_;
  BlockWindows windows_;
};

/// Puts each stack into an empty slot that `random` picks, as loot lies in a chest. Returns the
/// stacks that found none.
std::vector<ItemStack> scatter_in(Container& container, std::span<const ItemStack> stacks,
                                  Random& random);

}  // namespace rampart::gameplay
