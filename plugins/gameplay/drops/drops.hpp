#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "plugins/api/inventory.hpp"
#include "plugins/gameplay/core/gameplay.hpp"
#include "plugins/gameplay/data/box.hpp"

namespace rampart::gameplay {

struct DropSettings {
  bool players_drop = true;
  /// Stacks of one kind that lie together become one.
  bool merge = true;
  Ticks lifetime{6000};
  /// When more stacks than this lie in the world, the oldest go.
  int most = 1024;
};

/// Items have left the world without being picked up.
struct DropLost {
  enum class Cause : std::uint8_t { expired, crowded_out, burned, fell_into_void, blown_up };

  ItemStack item;
  Vec3 position;
  Cause cause{};
};

/// Items that lie in the world. Players drop them and pick them up, unless `ItemDrop` or
/// `ItemPickUp` is cancelled. Items slide, float, drift in currents and leave a block that is
/// placed on them. In a chunk that is not loaded they neither move nor age.
class Drops final : public Feature<DropSettings> {
 public:
  static constexpr Stage stage = Stage::movement;

  Drops(Gameplay& gameplay, Settings initial);
  ~Drops() override;

  /// Without a velocity, it hops a little to a random side. The count may be that of many stacks.
  /// Throws std::invalid_argument for an item that is not valid, or numbers that are not finite.
  void drop(Vec3 position, const ItemStack& item, std::optional<Vec3> velocity = {},
            Ticks pick_up_delay = Ticks{10});
  /// Drops it as a broken block does.
  void drop_from(BlockPos block, const ItemStack& item);
  /// Flings it to a random side, as at a death.
  void scatter(Vec3 position, const ItemStack& item);
  /// Throws it the way that the player looks. It is not taken from their inventory.
  void throw_from(const Player& player, const ItemStack& item);

  /// Puts it into the player's inventory, and throws what does not fit.
  void give(Player& player, const ItemStack& item);

  /// Calls `visit` for each stack, the oldest first, as to save them. It must add or take none.
  void for_each(const std::function<void(const ItemStack&, Vec3 position)>& visit) const;
  /// Returns how many matching items lie in `region`, or anywhere.
  int count(const ItemMatch& match = {}, std::optional<Box> region = {}) const;
  /// Removes those items, and returns them.
  std::vector<ItemStack> take(const ItemMatch& match = {}, std::optional<Box> region = {});
  /// Destroys the stacks whose box `is_hit`.
  void destroy_if(const std::function<bool(const Box&)>& is_hit, DropLost::Cause cause);

  void tick();

 private:
  struct Drop;

  double random_offset(double most);
  void lose(Drop& drop, DropLost::Cause cause);
  void move_all();
  void merge_all();
  void offer_to(Creature& collector);

  /// The oldest is first. A stack that has gone is empty until the end of the tick, since listeners
  /// add and take stacks while the others are being visited.
  std::vector<std::unique_ptr<Drop>> drops_;
  bool has_moved_since_merge_ = false;
};

/// Returns the box within which a player picks things up.
inline Box pick_up_box(const Creature& collector) {
  return collector.box().grown({1, 0.5, 1});
}

}  // namespace rampart::gameplay
