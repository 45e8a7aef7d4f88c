#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "plugins/api/inventory.hpp"
#include "plugins/api/menu.hpp"

namespace rampart {

/// The screen that a client draws for a container.
enum class ContainerType : std::uint8_t {
  chest_9x1,
  chest_9x2,
  chest_9x3,
  chest_9x4,
  chest_9x5,
  chest_9x6,
  dispenser,
  hopper,
  crafting_table,
  furnace,
  blast_furnace,
  smoker,
};

constexpr bool is_furnace(ContainerType type) {
  return type >= ContainerType::furnace;
}

/// What players may do with a slot. Its tests must change nothing.
struct SlotRule {
  /// By default it accepts every item. `give` and `add_to` obey this too.
  ItemMatch accepts;
  /// The most items that it takes, if that is less than a stack. With 0 it is a result slot.
  int limit = 99;
  bool may_take = true;
  /// Which of the items that it accepts a shift click sends here.
  ItemMatch attracts;
};

/// The slots of the three kinds of furnace.
inline constexpr int furnace_input = 0, furnace_fuel = 1, furnace_result = 2;

/// Each goes from 0 to 1.
struct FurnaceProgress {
  float flame = 0, arrow = 0;

  bool operator==(const FurnaceProgress&) const = default;
};

/// Items in a window, which any number of one world's players may have open: see
/// `Player::open_container`. They see each change in the same tick, and destroying it closes their
/// windows. A crafting table has the nine slots of its grid; `CraftPrepare` gives it a result.
///
/// A container is a value that the game owns, and the server does not save its items. Spectators
/// can look into it, but can move nothing.
class Container final : public ItemSlots {
 public:
  Container(ContainerType type, Text title);
  /// Makes one menu that many players can have open together, such as a vote.
  explicit Container(Menu menu);
  Container(Container&& other) noexcept { *this = std::move(other); }
  Container& operator=(Container&& other) noexcept;
  ~Container() = default;

  ContainerType type() const { return type_; }
  const Text& title() const { return title_; }
  void set_title(Text title);
  int size() const override { return static_cast<int>(slots_.size()); }
  int capacity(int slot, const ItemStack& item) const override;
  bool may_take(int slot) const;
  /// Whether a shift click sends `item` to the slot, if that has room.
  bool attracts(int slot, const ItemStack& item) const;
  void set_rule(int slot, SlotRule rule);

  /// A button covers its slot, and its icon is not one of the container's items.
  void set_button(int slot, std::optional<Menu::Button> button);
  std::shared_ptr<const Menu::Button> button(int slot) const;
  /// Makes it this menu, in place of all that it had. Its viewers' windows stay open. Throws
  /// std::invalid_argument for a button outside the menu.
  void set_menu(Menu menu);
  /// While a menu is open, the player's own items cannot be moved either.
  bool is_menu() const { return is_menu_; }

  FurnaceProgress progress() const { return progress_; }
  /// Throws std::invalid_argument unless this is a furnace and both values are from 0 to 1.
  void set_progress(FurnaceProgress progress);

  /// It grows with every change, so a game can tell that there was none.
  std::uint64_t revision() const { return revision_; }

  // The server follows a container with these.

  /// The slot's icon, or else its item.
  const ItemStack& shown(int slot) const;
  /// The revision at which what the slot shows last changed.
  std::uint64_t changed_at(int slot) const { return slots_.at(slot).changed_at; }
  /// Leads to this container wherever it is moved, and expires with it.
  std::weak_ptr<Container*> link();

 private:
  struct Slot {
    ItemStack item;
    std::shared_ptr<const SlotRule> rule;
    std::shared_ptr<const Menu::Button> button;
    std::uint64_t changed_at = 0;
  };

  const ItemStack& stored(int slot) const override { return slots_[slot].item; }
  void store(int slot, ItemStack item) override;
  const Slot& slot_at(int slot) const;

  ContainerType type_{};
  bool is_menu_ = false;
  Text title_;
  std::vector<Slot> slots_;
  FurnaceProgress progress_;
  std::uint64_t revision_ = 0;
  std::shared_ptr<Container*> link_;
};

/// A player has clicked in their inventory or in a container, and nothing has moved yet. A drag
/// raises one for each slot, and cancelling that leaves the slot out. A shift click or a double
/// click also moves the items of other slots, so guard a slot with a `SlotRule`.
struct InventoryClick {
  Player& player;
  /// The one that is open, if any.
  Container* container;
  /// The player's inventory or the container. Null beside the window, and for a crafting result.
  ItemSlots* slots;
  int slot;
  ClickType type;
  /// For `swap_key`: the slot of the hotbar, or `off_hand_slot`.
  int swapped_slot = 0;
  bool cancelled = false;

  /// What lies in the clicked slot.
  ItemStack item() const { return slots != nullptr ? slots->item(slot) : ItemStack{}; }
};

/// A player's window has closed, for whatever reason, and their cursor's items have been put back.
/// A client does not say when it opens its own inventory, but it does say when it closes it.
struct InventoryClosed {
  Player& player;
  /// Null for their own inventory, and for a container that has been destroyed.
  Container* container;
  /// Whether they closed it themselves. To keep a window open, open it again when this is set.
  bool by_player = false;
};

/// Asks what a crafting grid makes. It is raised when the grid has changed, and again before each
/// result is taken. Without a listener nothing can be crafted. The server has no recipes, but it
/// handles the clicks on the result and uses up the ingredients.
struct CraftPrepare {
  Player& player;
  /// Row by row: four slots in a player's inventory, and nine at a table.
  std::span<const ItemStack> grid;
  /// Set it, change it, or empty it to refuse.
  ItemStack result;
  /// What stays behind, such as a milk's bucket, by slot of the grid.
  std::map<int, ItemStack> remainders;

  int width() const { return grid.size() == 4 ? 2 : 3; }
};

/// A player is taking one result, which uses up one item of each slot of the grid. A shift click
/// raises it for each result.
struct ItemCraft {
  Player& player;
  std::span<const ItemStack> grid;
  const ItemStack& result;
  bool cancelled = false;
};

}  // namespace rampart
