#include "plugins/models/plugin/catalog.hpp"

#include <algorithm>
#include <stdexcept>

#include "plugins/api/sha1.hpp"
#include "plugins/models/convert/item_model.hpp"
#include "plugins/models/plugin/rigged_figure.hpp"

namespace models {

Catalog::Catalog(Library library, std::shared_ptr<const packs::Service> packs, Reload reload)
    : library_(std::move(library)),
      sha1_(rampart::sha1_of(std::exchange(library_.zip, {}))),
      packs_(std::move(packs)),
      reload_(std::move(reload)) {}

rampart::Entity Catalog::spawn(rampart::World& world, std::string_view id,
                               const rampart::Location& place, rampart::Layer layer) const {
  const float scale = rig_of(id)->scale;
  // A client turns a displayed item half round, which brings the model's north to the yaw.
  rampart::Entity display = spawn_display(world, item_model_of(id), place, layer);
  display.set(rampart::meta::scale, {scale, scale, scale});
  return display;
}

std::unique_ptr<Figure> Catalog::spawn_figure(rampart::World& world, std::string_view id,
                                              const FigureSpec& spec) const {
  const auto& rig = rig_of(id);
  if (!spec.is_still) return make_figure(world, rig, spec);
  return make_figure(world, std::make_shared<const Rig>(still_rig(id, rig->scale)), spec);
}

std::size_t Catalog::animated_parts_of(std::string_view id) const {
  const Rig& rig = *rig_of(id);
  return rig.clips.empty() ? 0 : rig.parts.size();
}

bool Catalog::is_visible_to(const rampart::Player& player) const {
  return packs_->has_loaded(player, sha1_);
}

bool Catalog::has_models_of(const Catalog& other) const {
  const auto rig = [](const auto& entry) -> const Rig& { return *entry.second; };
  return sha1_ == other.sha1_ &&
         std::ranges::equal(library_.rigs, other.library_.rigs, {}, rig, rig);
}

const std::shared_ptr<const Rig>& Catalog::rig_of(std::string_view id) const {
  const auto found = library_.rigs.find(id);
  if (found == library_.rigs.end()) throw std::out_of_range("no model is " + std::string{id});
  return found->second;
}

}  // namespace models
