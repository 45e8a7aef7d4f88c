#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "protocol/types/item_stack.hpp"

namespace rampart {

/// The shape round an advancement's icon. It also picks the heading of its toast.
enum class AdvancementFrame : std::uint8_t { task, challenge, goal };

/// It is counted in icons, from the top left of a tab.
struct AdvancementPlace {
  float column = 0, row = 0;

  bool operator==(const AdvancementPlace&) const = default;
};

/// One icon of the advancement screen.
struct Advancement {
  /// It has up to 100 of a-z, 0-9, `_`, `-`, `.` and `/`, and is unique in its tab.
  std::string key;
  /// The key of an earlier advancement, to which a line is drawn. Only the root has none. A parent
  /// locks nothing.
  std::string parent;
  ItemStack icon;
  Text title, description;
  AdvancementFrame frame = AdvancementFrame::task;
  /// It is done after this many steps. If there are several, the client shows a count such as 3/10.
  /// There may be 1,000, but each costs bytes at every login, so count large numbers in tens or
  /// hundreds.
  int steps = 1;
  bool has_toast = true;
  /// It is not drawn until it is done.
  bool is_hidden = false;
  /// Without one, it stands a column to the right of its parent, in rows of its own.
  std::optional<AdvancementPlace> place;
};

}  // namespace rampart
