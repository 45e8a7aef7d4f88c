#pragma once

#include <functional>
#include <map>

#include "protocol/types/item_stack.hpp"

namespace rampart {

class Player;

/// A chest whose items are buttons. Nothing can be taken out or put in.
struct Menu {
  struct Button {
    ItemStack icon;
    std::function<void(Player&)> on_click;
  };

  Text title;
  /// From 1 to 6, of nine slots each.
  int rows = 3;
  std::map<int, Button> buttons;
};

}  // namespace rampart
