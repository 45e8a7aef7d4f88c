#include "eternaltd/play/inspection/inspector.hpp"

#include "eternaltd/play/panel/tower_panel.hpp"

namespace etd {
namespace {

/// A player who has gone further than this between two looks is on the move.
constexpr double most_drift = 0.75;

constexpr Glow plain_glow{rampart::Color::white, 0xFFFFFF};
constexpr Glow upgrade_glow{rampart::Color::green, 0x55FF55};
constexpr Glow sell_glow{rampart::Color::gold, 0xFFAA00};

}  // namespace

Inspector::Inspector(FieldSession& session, Participant& participant, rampart::Layer layer)
    : session_(session),
      view_(session.view()),
      participant_(participant),
      layer_(layer),
      last_eye_(participant.player.eye_position()),
      overlay_(view_, layer),
      labels_(view_, session.towers(), participant.player, layer) {}

void Inspector::tick() {
  // A look falls in the same tick as the price in the action bar, so both go in one socket write.
  const bool is_due = view_.now() >= next_look_;
  if (is_due) look_around();
  const std::uint64_t revision = session_.towers().revision();
  const bool towers_changed = std::exchange(revision_, revision) != revision;
  if (towers_changed) glowing_for_.reset();
  if (is_due || towers_changed) follow_with_labels();
  // With Sell or Upgrade in hand the glow promises what a click will take, so it must not lag.
  if (is_due || towers_changed || holds_tower_tool()) follow_with_glow();
}

void Inspector::look_around() {
  next_look_ = view_.now() + between_prices;
  const rampart::Vec3 eye = participant_.player.eye_position();
  is_moving_ = (eye - std::exchange(last_eye_, eye)).length() > most_drift;
  const std::optional<Tool> tool = participant_.input ? participant_.input->tool() : std::nullopt;
  use_ = tool ? tool->use : Tool::Use::read;
}

void Inspector::follow_with_labels() {
  const rampart::Player& player = participant_.player;
  const Scenario scenario{{player.eye_position(), player.location().rotation},
                          revision_,
                          participant_.labels,
                          is_moving_};
  if (std::exchange(arranged_for_, scenario) == scenario) return;
  if (!labels_.show({scenario.choice, participant_.crosshair.tower(), is_moving_,
                     session_.context().full_label_range})) {
    arranged_for_.reset();
  }
}

void Inspector::follow_with_glow() {
  const std::optional<TowerId> id = participant_.crosshair.tower();
  const Tower* tower = id ? &tower_of(view_.match, *id) : nullptr;
  const std::optional<Cell> cell = tower != nullptr ? tower->cell : std::optional<Cell>{};
  const bool aim_moved = std::exchange(glowing_, cell) != cell;
  if (std::exchange(glowing_for_, use_) == use_ && !aim_moved) return;

  outline_.reset();
  if (ringed_ && ringed_ == cell && tower->kind == TowerKind::basic) {
    overlay_.show_ring(*cell, tower->stats.range);
  } else {
    ringed_.reset();
    overlay_.hide_ring();
  }
  if (!cell) return overlay_.hide_target();
  // A client draws no mob from afar, nor its outline, so the yard glows as well as the body.
  if (!holds_tower_tool()) return overlay_.show_target(*cell, plain_glow.rgb);
  const Glow glow = use_ == Tool::Use::sell ? sell_glow : upgrade_glow;
  overlay_.show_target(*cell, glow.rgb);
  outline_ = session_.towers().outline(*id, participant_.player, layer_, glow);
}

void Inspector::left_click() {
  const std::optional<TowerId> id = participant_.crosshair.tower();
  // A held button swings the arm in every tick, until the menu has reached the client.
  if (!id || !opening_.take(view_.now(), between_clicks)) return;
  const Tower& tower = tower_of(view_.match, *id);
  ringed_ = tower.cell;
  glowing_for_.reset();
  follow_with_glow();
  open_tower_panel(session_, participant_, tower);
}

}  // namespace etd
