#pragma once

#include <functional>
#include <memory>
#include <string>

#include "eternaltd/play/view/figure_budget.hpp"
#include "eternaltd/play/view/model_source.hpp"

namespace etd {

/// The models of one world, and who sees them. Each player is shown one of two layers: the models
/// if they have loaded the pack, or else the stand-ins.
class TowerModels {
 public:
  /// `on_change` is called when the models are no longer those that were spawned.
  TowerModels(rampart::World& world, ModelSource& source, std::function<void()> on_change);
  TowerModels(const TowerModels&) = delete;
  TowerModels& operator=(const TowerModels&) = delete;

  /// The figure is null if there is no such model, or no models at all.
  FigureBudget::Figure spawn(const std::string& id, const rampart::Location& place);
  bool are_visible_to(const rampart::Player& player) const {
    return models_ && models_->is_visible_to(player);
  }
  /// Returns null while there are no models.
  const std::shared_ptr<const models::Service>& service() const { return models_; }
  rampart::Layer modelled() const { return modelled_; }
  /// This layer is for the mobs that players without the pack see in place of models.
  rampart::Layer stand_ins() const { return stand_ins_; }

 private:
  void refresh();
  void show_layers();

  rampart::World& world_;
  ModelSource& source_;
  std::function<void()> on_change_;
  std::shared_ptr<const models::Service> models_;
  rampart::Layer modelled_, stand_ins_;
  FigureBudget budget_;
  rampart::Handles handles_;
};

}  // namespace etd
