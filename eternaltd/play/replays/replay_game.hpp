#pragma once

#include "eternaltd/play/match/boards.hpp"
#include "eternaltd/play/match/catalog.hpp"
#include "eternaltd/play/saves/playback.hpp"
#include "eternaltd/play/view/scene.hpp"
#include "eternaltd/play/view/sidebar.hpp"

namespace etd {

inline constexpr float slowest_replay = 0.125F, fastest_replay = 64;

/// A record that is ready to be watched.
struct LoadedReplay {
  /// It is at its start.
  Playback playback;
  /// They are indexed by Seat.
  std::vector<Member> members;
  /// This is the record's entry on its board.
  rampart::Score score;
};

/// A world in which one player watches a replay. Its ticks have a budget of time, and a jump is
/// worked out off the worker, so it holds up no other world.
class ReplayGame : public rampart::Game {
 public:
  ReplayGame(SharedLevel level, rampart::World& world, ModelSource& models, LoadedReplay replay);

  // These carry out the viewer's requests.
  void toggle_pause();
  /// The speed is kept from `slowest_replay` to `fastest_replay`. A paused replay goes on.
  void set_speed(float speed);
  /// Goes to the start of a wave, or with 0 to that of the match.
  void jump_to(int wave);

  float speed() const { return speed_; }
  /// During a jump, it is the wave that was asked for.
  int wave() const { return target_.value_or(playback_.match().wave); }
  int last_wave() const { return wave_of_score(*context_, replay_.score.value); }

 private:
  void greet(rampart::Player& viewer);
  void tick();
  void play();
  /// Has `seeker` played on towards the target for a moment, until it is there.
  void seek(const std::shared_ptr<Playback>& seeker, int wave);
  /// Shows `playback_` as it is now, in place of all that was shown.
  void redraw();
  void tell_end();
  void show_state();

  const SharedLevel context_;
  ModelSource& models_;
  const LoadedReplay replay_;
  Playback playback_;
  ViewContext view_;
  std::optional<Scene> scene_;
  std::optional<SidebarView> sidebar_;
  std::unique_ptr<rampart::BossBar> bar_;
  /// The sidebar shows only the pause, since the bar has the speed.
  Pace pace_;
  float speed_ = 1;
  /// These are the ticks of the match that are due, and not played yet.
  float due_ = 0;
  /// It is set while a jump is being worked out.
  std::optional<int> target_;
  Events events_;
  rampart::Handles handles_;
};

}  // namespace etd
