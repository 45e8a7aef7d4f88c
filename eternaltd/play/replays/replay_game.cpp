#include "eternaltd/play/replays/replay_game.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "eternaltd/play/replays/controls.hpp"
#include "eternaltd/rules/restore.hpp"
#include "plugins/api/events.hpp"

namespace etd {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// A replay that needs more of a world tick than this runs slower than was asked.
constexpr auto tick_budget = 500us;
/// A jump takes turns of this length with the other jobs of its thread.
constexpr auto seek_turn = 10ms;
/// A longer wait between waves is cut to this.
constexpr Ticks longest_wait{30};

bool is_waiting(const Playback& playback) {
  return playback.match().phase != Phase::fighting && playback.time_to_next_move() > longest_wait;
}

bool has_reached(const Playback& playback, int wave) {
  return playback.match().wave >= wave || playback.has_ended();
}

}  // namespace

ReplayGame::ReplayGame(SharedLevel level, rampart::World& world, ModelSource& models,
                       LoadedReplay replay)
    : context_(std::move(level)),
      models_(models),
      replay_(std::move(replay)),
      playback_(replay_.playback),
      view_{world, context_->host.messages(), playback_.match(), context_->level.origin},
      bar_(world.show_boss_bar({}, rampart::BossBarColor::blue)) {
  redraw();
  handles_ += world.every(rampart::Ticks{1}, [this] { tick(); });
  handles_ += world.on([this](const rampart::PlayerEntered& entered) { greet(entered.player); });
  handles_ += world.on([this](const rampart::PlayerLeft& /*left*/) { sidebar_.reset(); });
  handles_ += world.on([this](rampart::RightClick& click) { use_control(*this, click); });
}

void ReplayGame::greet(rampart::Player& viewer) {
  sidebar_.emplace(view_, SidebarView::Setting{context_->level.name, replay_.members, pace_},
                   viewer, std::nullopt);
  sidebar_->update();
  give_controls(*context_, viewer);
  viewer.send_message(
      view_.words("replay.welcome", {{"player", replay_.score.player_name},
                                     {"level", title_of(*context_, playback_.match().difficulty)},
                                     {"wave", last_wave()}}));
}

void ReplayGame::toggle_pause() {
  pace_.paused = !pace_.paused;
  show_state();
}

void ReplayGame::set_speed(float speed) {
  speed_ = std::clamp(speed, slowest_replay, fastest_replay);
  pace_.paused = false;
  show_state();
}

void ReplayGame::jump_to(int wave) {
  if (wave > last_wave()) {
    return view_.world.broadcast(view_.words("replay.no_such_wave", {{"wave", last_wave()}}));
  }
  if (!std::exchange(target_, wave)) {
    const bool is_ahead = wave > playback_.match().wave;
    seek(std::make_shared<Playback>(is_ahead ? playback_ : replay_.playback), wave);
  }
  show_state();
}

void ReplayGame::seek(const std::shared_ptr<Playback>& seeker, int wave) {
  const auto play_on = [seeker, wave] {
    Events unseen;
    for (const auto end = Clock::now() + seek_turn; !has_reached(*seeker, wave); unseen.clear()) {
      seeker->advance(unseen);
      if (Clock::now() >= end) return;
    }
  };
  const auto go_on = [this, seeker, wave](bool succeeded) {
    if (!succeeded) return view_.world.close();
    // The viewer may have asked for another wave meanwhile.
    if (*target_ != wave && *target_ <= seeker->match().wave) *seeker = replay_.playback;
    if (!has_reached(*seeker, *target_)) return seek(seeker, *target_);
    target_.reset();
    playback_ = std::move(*seeker);
    redraw();
    if (playback_.has_ended()) tell_end();
  };
  context_->host.compute(play_on, {view_.world, go_on});
}

void ReplayGame::redraw() {
  if (scene_) scene_->towers().clear_yards();
  scene_.emplace(view_, models_);
  for (const Event& event : recap(playback_.match())) scene_->show(event);
  due_ = 0;
  show_state();
}

void ReplayGame::tick() {
  if (!sidebar_) return;
  if (!pace_.paused && !target_ && !playback_.has_ended()) play();
  scene_->tick();
  sidebar_->tick();
}

void ReplayGame::play() {
  const int wave = playback_.match().wave;
  // What the budget has cut off is not made up for later.
  due_ = std::min(due_, 1.0F) + speed_;
  for (const auto end = Clock::now() + tick_budget; !playback_.has_ended();) {
    if (!playback_.is_move_due() && !is_waiting(playback_)) {
      if (due_ < 1) break;
      --due_;
    }
    playback_.advance(events_);
    for (const Event& event : events_) scene_->show(event);
    events_.clear();
    if (Clock::now() >= end) break;
  }
  if (playback_.has_ended()) tell_end();
  if (playback_.has_ended() || playback_.match().wave != wave) show_state();
}

void ReplayGame::tell_end() {
  const auto button = [this](const char* key, const char* command) {
    return view_.words(key).runs_command(command);
  };
  view_.world.broadcast(view_.words(playback_.has_diverged() ? "replay.diverged" : "replay.ended",
                                    {{"wave", playback_.match().cleared_wave},
                                     {"lives", playback_.match().lives},
                                     {"again", button("replay.again", "/etd playback wave 0")},
                                     {"leave", button("replay.leave", "/etd playback stop")}}));
}

void ReplayGame::show_state() {
  const char* state = pace_.paused ? "replay.paused" : "replay.playing";
  if (playback_.has_ended()) state = "replay.over";
  if (target_) state = "replay.jumping";
  bar_->set_title(view_.words(
      "replay.bar", {{"player", replay_.score.player_name},
                     {"wave", wave()},
                     {"waves", last_wave()},
                     {"state", view_.words(state, {{"speed", fmt::format("{:.3g}", speed_)}})}}));
  bar_->set_progress(std::min(1.0F, static_cast<float>(wave()) / static_cast<float>(last_wave())));
  if (sidebar_) sidebar_->update();
}

}  // namespace etd
