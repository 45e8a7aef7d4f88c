#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "eternaltd/play/view/tower_models.hpp"
#include "eternaltd/play/view/view_context.hpp"

namespace etd {

/// Returns the id that the enemy's wave entry names, if any. A piece looks like its parent, and a
/// minion has no model.
std::string_view model_of(const Match& match, const Enemy& enemy);

/// What players with the pack see in place of an enemy's mob.
class EnemyModel {
 public:
  EnemyModel(const ViewContext& view, const Enemy& enemy, FigureBudget::Figure figure,
             rampart::Layer layer);

  /// Call it on each beat. `flags` are the mob's `meta::flags`.
  void follow(const Enemy& enemy, std::uint8_t flags, bool named);
  void set_name(const rampart::Text& name) { stand_.set(rampart::meta::custom_name, name); }
  /// Returns how long the body lies there.
  Ticks die();

 private:
  const ViewContext& view_;
  FigureBudget::Figure figure_;
  rampart::Location place_;
  /// This invisible armor stand carries the name and the flames, which a display cannot.
  rampart::Entity stand_;
  std::uint8_t flags_ = 0;
  bool named_ = false;
};

/// Spawns the models of a match's enemies, and keeps those of the dead while they fall.
class EnemyModels {
 public:
  /// `shared` knows the models, and who sees them.
  EnemyModels(const ViewContext& view, ModelSource& source, const TowerModels& shared)
      : view_(view), source_(source), shared_(shared), spawned_from_(shared.service()) {}

  /// Returns null if the enemy has no model, or that is not loaded.
  std::unique_ptr<EnemyModel> spawn(const Enemy& enemy);
  /// Returns the layer for the mob of an enemy that has this model.
  rampart::Layer layer_of_mob(const std::unique_ptr<EnemyModel>& model) const {
    return model ? shared_.stand_ins() : rampart::Layer::everyone;
  }
  void bury(std::unique_ptr<EnemyModel> model);
  /// Returns whether the models have changed since the last beat, so that enemies need new ones.
  bool on_beat();

 private:
  struct Corpse {
    std::unique_ptr<EnemyModel> model;
    Ticks gone_at;
  };

  const ViewContext& view_;
  ModelSource& source_;
  const TowerModels& shared_;
  std::shared_ptr<const models::Service> spawned_from_;
  /// A squad whose model is missing reports that once, not for each enemy.
  std::string last_missing_;
  FigureBudget budget_;
  std::vector<Corpse> corpses_;
};

}  // namespace etd
