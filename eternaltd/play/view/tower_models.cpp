#include "eternaltd/play/view/tower_models.hpp"

#include "plugins/api/events.hpp"

namespace etd {
namespace {

/// The layers are checked this often because a withdrawn pack raises no event.
constexpr rampart::Ticks between_checks{20};

}  // namespace

TowerModels::TowerModels(rampart::World& world, ModelSource& source,
                         std::function<void()> on_change)
    : world_(world),
      source_(source),
      on_change_(std::move(on_change)),
      models_(source.latest()),
      modelled_(world.add_layer()),
      stand_ins_(world.add_layer()) {
  handles_ += world.on([this](const rampart::PlayerEntered&) { refresh(); });
  handles_ += world.on([this](const rampart::PackStatusChanged&) { refresh(); });
  handles_ += world.on([this](const rampart::PluginsChanged&) { refresh(); });
  handles_ += world.every(between_checks, [this] {
    if (models_) show_layers();
  });
}

FigureBudget::Figure TowerModels::spawn(const std::string& id, const rampart::Location& place) {
  if (!models_) return {};
  if (models_->contains(id)) return budget_.spawn(*models_, world_, id, {place, modelled_});
  source_.report_missing_tower(id);
  return {};
}

void TowerModels::refresh() {
  // The models are replaced before the layers are shown, so that a player with a new pack is not
  // sent the old ones.
  if (auto latest = source_.latest(); latest != models_) {
    models_ = std::move(latest);
    on_change_();
  }
  show_layers();
}

void TowerModels::show_layers() {
  for (rampart::Player* player : world_.players()) {
    const bool has_pack = are_visible_to(*player);
    world_.show_layer(modelled_, *player, has_pack);
    world_.show_layer(stand_ins_, *player, !has_pack);
  }
}

}  // namespace etd
