#pragma once

#include <cstdint>
#include <functional>
#include <map>

#include "protocol/types/item_stack.hpp"

namespace rampart {

class Player;

/// What a player did to a slot.
enum class ClickType : std::uint8_t {
  left,
  right,
  shift_left,
  shift_right,
  /// A client reports it only in creative mode.
  middle,
  /// It follows the `left` of its first click.
  double_click,
  /// A number key, or the key of the off hand.
  swap_key,
  drop_one,
  drop_stack,
  /// The cursor's stack is being spread over this slot, among others.
  drag,
  /// The inventory screen of creative mode, which says only what it wants in the slot.
  creative,
};

/// A chest whose items are buttons. Nothing can be taken out or put in. To change one that is open,
/// see `Container::set_menu`. The player's own items stay where they are while it is open.
struct Menu {
  struct Button {
    ItemStack icon;
    /// Runs for either mouse button, with or without shift.
    std::function<void(Player&)> on_click;
    /// Runs in its place, and for the keys and the middle button too.
    std::function<void(Player&, ClickType)> on_any_click;
  };

  Text title;
  /// A menu has from 1 to 6 rows of nine slots.
  int rows = 3;
  std::map<int, Button> buttons;
};

}  // namespace rampart
