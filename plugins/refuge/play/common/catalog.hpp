#pragma once

#include <span>

#include "plugins/api/inventory.hpp"
#include "plugins/api/messages.hpp"
#include "plugins/refuge/content/content.hpp"
#include "plugins/refuge/rules/goods.hpp"

namespace rampart::refuge {

/// Turns the content's items into the stacks that players see, and back. It never changes.
class Catalog {
 public:
  Catalog(const Content& content, const Messages& words);

  const Content& content() const { return content_; }
  const Messages& words() const { return words_; }

  /// An item that the files no longer have becomes a piece of paper, which keeps its id.
  ItemStack stack_of(const Goods& goods) const;
  /// Returns the stack as a button, with `lines` below what it says of itself.
  ItemStack icon_of(const Goods& goods, const std::vector<Text>& lines) const;
  Goods goods_of(const ItemStack& stack) const;
  /// Returns null for an empty stack, and for a block that the files do not describe.
  const ItemKind* kind_of(const ItemStack& stack) const;
  /// Picks an item of any quality, or any part of a group.
  ItemMatch match(std::string what) const;

  Slots slots_of(std::span<const ItemStack> stacks) const;
  /// Takes all of `amounts`, from the lowest grade up, or nothing if anything is missing.
  bool take(ItemSlots& slots, std::span<const Amount> amounts) const;
  bool has(const ItemSlots& slots, std::span<const Amount> amounts) const;

  /// Returns "3 × Wood, 2 × Fibre".
  Text list(std::span<const Amount> amounts) const;

 private:
  /// Returns the items that would meet `amounts`, or nothing if the slots lack any.
  std::optional<std::vector<Amount>> payment_for(const ItemSlots& slots,
                                                 std::span<const Amount> amounts) const;
  std::vector<Text> lore_of(const ItemKind& kind, const Goods& goods) const;

  const Content& content_;
  const Messages& words_;
  std::map<Item, const ItemKind*> plain_kinds_;
};

}  // namespace rampart::refuge
