#pragma once

#include <concepts>
#include <functional>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "protocol/types/item_stack.hpp"

namespace rampart {

/// Picks items: by their type, by being like a given stack, by their tag, or by any test.
class ItemMatch {
 public:
  /// Every item.
  ItemMatch() = default;
  /// Whatever its name, tag or enchantments.
  ItemMatch(Item type);
  /// Those that would stack with `kind`.
  ItemMatch(ItemStack kind);
  template <std::predicate<const ItemStack&> Test>
    requires(!std::same_as<Test, ItemMatch>)
  ItemMatch(Test test) : test_(std::move(test)) {}
  static ItemMatch tagged(std::string tag);

  bool operator()(const ItemStack& item) const { return !item.empty() && (!test_ || test_(item)); }

 private:
  std::function<bool(const ItemStack&)> test_;
};

/// Whether they differ in nothing but their count.
bool same_kind(const ItemStack& first, const ItemStack& second);
/// Returns `count` items of this kind, or an empty stack for none.
ItemStack with_count(ItemStack kind, int count);

/// `Player::inventory` has these slots after those of `Player::item`. The crafting grid and the
/// cursor count as slots, so that nobody can hide an item from `take` there.
inline constexpr int first_crafting_slot = 41, cursor_slot = 45;

/// Numbered slots of items: a player's inventory, or a `Container`.
class ItemSlots {
 public:
  virtual int size() const = 0;
  /// Throws std::out_of_range for a slot that is not there, as the other calls do.
  const ItemStack& item(int slot) const;
  /// Whatever the slot's rule says. Throws std::invalid_argument for more than one stack.
  void set_item(int slot, ItemStack item);
  /// How many of `item` a player may leave in the slot; 0 for a sword as a helmet.
  virtual int capacity(int slot, const ItemStack& item) const = 0;

  /// Tops up the stacks of its kind, then fills empty slots. The count may be that of many stacks.
  /// Returns what did not fit. A player gets it in the hotbar and the rows above it.
  ItemStack give(ItemStack item);
  /// How many of this kind `give` would find room for.
  int room_for(const ItemStack& kind) const;
  /// These three also look at a player's armor, off hand, crafting grid and cursor.
  int count(const ItemMatch& match = {}) const;
  /// Takes that many, or nothing if there are fewer: `if (inventory.take(Item::emerald, 4))`.
  bool take(const ItemMatch& match, int amount = 1);
  /// Returns the stacks that it removed.
  std::vector<ItemStack> clear(const ItemMatch& match = {});

  /// Takes up to `most` items out of one slot, and returns them.
  ItemStack take_from(int slot, int most = std::numeric_limits<int>::max());
  /// Adds to one slot as far as its `capacity` allows, and returns the rest.
  ItemStack add_to(int slot, ItemStack item);
  /// How many of this kind `add_to` would find room for.
  int room_in(int slot, const ItemStack& kind) const;

 protected:
  ~ItemSlots() = default;
  void check_slot(int slot) const;

 private:
  /// `give` fills the slots below this one.
  virtual int storage_end() const { return size(); }
  virtual const ItemStack& stored(int slot) const = 0;
  virtual void store(int slot, ItemStack item) = 0;
};

}  // namespace rampart
