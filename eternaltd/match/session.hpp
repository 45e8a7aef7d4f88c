#pragma once

#include "eternaltd/match/publisher.hpp"
#include "eternaltd/match/venue.hpp"
#include "eternaltd/tools/hands.hpp"
#include "eternaltd/view/announcer.hpp"
#include "eternaltd/view/scene.hpp"
#include "eternaltd/view/sidebar.hpp"

namespace etd {

/// Lets a player use `cheat`, `setwave` and `reload`.
inline constexpr const char* admin_permission = "eternaltd.*";

/// One player's match, from their arrival in the arena until they leave it. It takes their commands
/// to the rules, and the rules' events to the views.
class Session {
 public:
  Session(const Venue& venue, rampart::Player& player);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// Tells the player why, if the rules refuse. Returns whether it went through.
  bool request(const Command& command);
  void toggle_cheat();
  void set_wave(int wave);
  /// The player is leaving.
  void end();

  const Match& match() const { return match_; }
  const rampart::Player& player() const { return player_; }
  const content::LevelFile& level() const { return venue_.level; }

 private:
  void tick();
  void show_events();
  void after_wave();

  const Venue& venue_;
  rampart::Player& player_;
  Match match_;
  Events events_;
  Stage stage_;
  Scene scene_;
  Hands hands_;
  SidebarView sidebar_;
  Announcer announcer_;
  Publisher publisher_;
  rampart::Handles handles_;
};

}  // namespace etd
