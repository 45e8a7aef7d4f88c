#pragma once

#include <optional>

#include "plugins/api/events.hpp"
#include "plugins/api/host.hpp"
#include "plugins/behemoth/view/view.hpp"

namespace behemoth {

/// The command's name, and so the leaderboard's.
inline constexpr const char* game_name = "behemoth";

/// What all games share. Immutable.
struct Commons {
  rampart::Host& host;
  Balance balance;
  Looks looks{host.messages()};
  std::shared_ptr<const rampart::Leaderboard> leaderboard = host.leaderboard(game_name);
};

/// One player's visit: takes their keys to the rules and the rules' events to the view, for as many
/// fights as they like.
class Quest : public rampart::Game {
 public:
  Quest(const Commons& commons, rampart::Player& player);

 private:
  void begin();
  void press(const rampart::KeysChanged& change);
  void tick();
  void show_sidebar(const std::vector<rampart::Score>& top);

  const Commons& commons_;
  rampart::Player& player_;
  Fight fight_;
  /// What has been pressed since the last tick.
  Input input_;
  Events events_;
  /// Empty until the player's loading screen has closed.
  std::optional<View> view_;
  rampart::Handles handles_;
};

}  // namespace behemoth
