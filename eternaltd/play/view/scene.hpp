#pragma once

#include "eternaltd/play/view/ability_effects.hpp"
#include "eternaltd/play/view/arrow_view.hpp"
#include "eternaltd/play/view/beam_view.hpp"
#include "eternaltd/play/view/beat.hpp"
#include "eternaltd/play/view/effects.hpp"
#include "eternaltd/play/view/enemy_bars.hpp"
#include "eternaltd/play/view/enemy_view.hpp"
#include "eternaltd/play/view/path_marks.hpp"
#include "eternaltd/play/view/popups.hpp"
#include "eternaltd/play/view/tower_view.hpp"
#include "plugins/api/rules/dispatch.hpp"

namespace etd {

/// All that a match puts into its world, and that everyone there sees.
class Scene {
 public:
  Scene(const ViewContext& view, ModelSource& models)
      : view_(view), towers_(view, models), enemy_models_(view, models, towers_.tower_models()) {}

  void show(const Event& event) {
    rampart::dispatch(event, towers_, enemies_, bars_, arrows_, beams_, effects_, abilities_,
                      popups_, paths_);
  }

  TowerView& towers() { return towers_; }

  /// Moves what moves, and draws what has waited for the beat. Call it after the tick's events are
  /// shown.
  void tick() {
    arrows_.tick();
    if (!is_beat(view_.now())) return;
    enemies_.on_beat();
    bars_.on_beat();
    beams_.on_beat();
    effects_.on_beat();
    abilities_.on_beat();
    popups_.on_beat();
    paths_.on_beat();
  }

 private:
  const ViewContext& view_;
  Visibility visibility_{view_};
  TowerView towers_;
  EnemyModels enemy_models_;
  EnemyView enemies_{view_, visibility_, enemy_models_};
  EnemyBars bars_{view_, visibility_};
  ArrowView arrows_{view_, visibility_};
  BeamView beams_{view_, visibility_, towers_};
  Effects effects_{view_};
  AbilityEffects abilities_{view_};
  Popups popups_{view_, visibility_};
  PathMarks paths_{view_, visibility_};
};

}  // namespace etd
