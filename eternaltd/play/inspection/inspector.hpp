#pragma once

#include "eternaltd/play/labels/viewer_labels.hpp"
#include "eternaltd/play/match/field_session.hpp"
#include "eternaltd/play/previews/overlay.hpp"

namespace etd {

/// All that follows one participant's aim at the towers, on a layer that only they see.
class Inspector {
 public:
  Inspector(FieldSession& session, Participant& participant, rampart::Layer layer);

  rampart::Layer layer() const { return layer_; }
  Ticks next_look() const { return holds_tower_tool() ? view_.now() : next_look_; }
  void tick();
  /// Opens the panel of the aimed tower, whose range then shows until the aim leaves it.
  void left_click();

 private:
  /// The labels are arranged again only when this changes.
  struct Scenario {
    rampart::Location eye;
    std::uint64_t revision = 0;
    LabelChoice choice{};
    bool is_moving = false;

    bool operator==(const Scenario&) const = default;
  };

  bool holds_tower_tool() const { return use_ == Tool::Use::upgrade || use_ == Tool::Use::sell; }
  void look_around();
  void follow_with_labels();
  void follow_with_glow();

  FieldSession& session_;
  const ViewContext& view_;
  Participant& participant_;
  rampart::Layer layer_;
  Ticks next_look_;
  std::uint64_t revision_ = 0;
  rampart::Vec3 last_eye_;
  bool is_moving_ = false;
  std::optional<Tool::Use> use_, glowing_for_;
  std::optional<Scenario> arranged_for_;
  std::optional<Cell> glowing_, ringed_;
  Cooldown opening_;
  std::shared_ptr<void> outline_;
  Overlay overlay_;
  ViewerLabels labels_;
};

}  // namespace etd
