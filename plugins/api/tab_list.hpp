#pragma once

#include <optional>

#include "protocol/types/text.hpp"

namespace rampart {

class Player;

/// Stands above and below the names in the tab list.
struct TabText {
  Text header{}, footer{};

  bool operator==(const TabText&) const = default;
};

/// The list of players that those of one world see. What is set for a player ends when they leave.
/// A player of another world throws std::invalid_argument.
class TabList {
 public:
  /// Shows `name` to everyone in place of the player's own, and of their team's prefix and suffix.
  /// With no value, those come back.
  virtual void set_name(Player& player, std::optional<Text> name) = 0;
  /// Players of a higher `order` stand above the others. It is 0 at first.
  virtual void set_order(Player& player, int order) = 0;
  /// Sets the text of all who have none of their own. With no value, the server's count of players
  /// comes back.
  virtual void set_text(std::optional<TabText> text) = 0;
  /// Sets the text that `viewer` sees. With no value, the world's comes back.
  virtual void set_text(Player& viewer, std::optional<TabText> text) = 0;

 protected:
  ~TabList() = default;
};

}  // namespace rampart
