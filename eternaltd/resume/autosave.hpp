#pragma once

#include "eternaltd/resume/archive.hpp"
#include "eternaltd/saves/save.hpp"
#include "eternaltd/view/cooldown.hpp"
#include "eternaltd/view/stage.hpp"

namespace etd {

/// Keeps the save of a running match up to date.
class Autosave {
 public:
  Autosave(const Stage& stage, Archive& archive, std::shared_ptr<const Claim> claim,
           const Save& state);

  /// Lists the match among the builder's saves, once there is something to save.
  void enlist(rampart::Player& builder);
  /// What a crash would go back to. A match that is over is deleted instead.
  void checkpoint();
  /// A checkpoint within a few seconds.
  void checkpoint_soon() { outdated_ = true; }
  void tick();
  /// The match stops at this very tick, so nobody has seen what comes next.
  void put_away(bool paused) { write(state_.foreseen, paused); }
  /// Deletes the save, and writes no other.
  void drop();

 private:
  void write(bool foreseen, bool paused);
  void list_save();
  std::function<void()> warning_to_all() const;

  const Stage& stage_;
  Archive& archive_;
  std::shared_ptr<const Claim> claim_;
  const Save& state_;
  Cooldown writing_;
  std::optional<rampart::Uuid> unlisted_;
  bool outdated_ = false, dropped_ = false;
};

}  // namespace etd
