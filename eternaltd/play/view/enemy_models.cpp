#include "eternaltd/play/view/enemy_models.hpp"

#include <algorithm>

#include "eternaltd/play/view/beat.hpp"
#include "eternaltd/play/view/mobs.hpp"

namespace etd {
namespace {

static_assert(beat.count == models::beat_ticks, "animations must advance when enemies move");

/// It is the colour `aqua`, with which a slowed mob glows.
constexpr std::int32_t slowed_glow = 0x55FFFF;
constexpr Ticks shortest_death{20}, longest_death{100};

rampart::Location model_place(const ViewContext& view, const Enemy& enemy) {
  const rampart::Vec3 heading{.x = static_cast<double>(enemy.heading.x),
                              .z = static_cast<double>(enemy.heading.z)};
  return {view.to_world(position_of(enemy)), {.yaw = rampart::rotation_along(heading).yaw}};
}

float model_scale(const Squad& squad) {
  return squad.origin == Origin::split ? offspring_scale : 1;
}

}  // namespace

std::string_view model_of(const Match& match, const Enemy& enemy) {
  if (squad_of(match, enemy).origin == Origin::summoned) return {};
  return entry_of(match, enemy).model;
}

EnemyModel::EnemyModel(const ViewContext& view, const Enemy& enemy, FigureBudget::Figure figure,
                       rampart::Layer layer)
    : view_(view), figure_(std::move(figure)), place_(model_place(view, enemy)) {
  constexpr auto type = rampart::EntityType::armor_stand;
  const Squad& squad = squad_of(view.match, enemy);
  const float height = box_of(mob_type_of(view.match, squad)).height * model_scale(squad);
  stand_ = view.world.spawn({.type = type, .location = {place_.position}, .layer = layer});
  stand_.set(rampart::meta::flags, rampart::meta::invisible);
  stand_.set_scale(height / box_of(type).height);
}

void EnemyModel::follow(const Enemy& enemy, std::uint8_t flags, bool named) {
  namespace meta = rampart::meta;
  const rampart::Location place = model_place(view_, enemy);
  if (std::exchange(place_, place) != place) {
    figure_->move_to(place);
    stand_.move_to({place.position});
    figure_->play("walk");
  } else if (!figure_->play("idle")) {
    figure_->stop();
  }
  if (std::exchange(named_, named) != named) stand_.set(meta::custom_name_visible, named);
  if (std::exchange(flags_, flags) == flags) return;
  stand_.set(meta::flags, meta::invisible | (flags & meta::on_fire));
  figure_->set_glow((flags & meta::glowing) != 0 ? std::optional{slowed_glow} : std::nullopt);
}

Ticks EnemyModel::die() {
  stand_ = {};
  figure_->set_glow(std::nullopt);
  if (const auto length = figure_->play("death")) {
    return std::clamp(*length + beats(2), shortest_death, longest_death);
  }
  // A model that has no such animation falls on its back.
  figure_->stop();
  figure_->move_to({place_.position, {place_.rotation.yaw, -90}});
  return shortest_death;
}

std::unique_ptr<EnemyModel> EnemyModels::spawn(const Enemy& enemy) {
  const std::string_view id = model_of(view_.match, enemy);
  if (id.empty()) return nullptr;
  const auto& service = shared_.service();
  if (!service || !service->contains(id)) {
    if (std::exchange(last_missing_, id) != id) source_.report_missing_enemy(last_missing_);
    return nullptr;
  }
  const models::FigureSpec spec{.place = model_place(view_, enemy),
                                .layer = shared_.modelled(),
                                .scale = model_scale(squad_of(view_.match, enemy))};
  return std::make_unique<EnemyModel>(view_, enemy, budget_.spawn(*service, view_.world, id, spec),
                                      spec.layer);
}

void EnemyModels::bury(std::unique_ptr<EnemyModel> model) {
  const Ticks gone_at = view_.now() + model->die();
  corpses_.push_back({std::move(model), gone_at});
}

bool EnemyModels::on_beat() {
  std::erase_if(corpses_, [&](const Corpse& corpse) { return corpse.gone_at <= view_.now(); });
  if (spawned_from_ == shared_.service()) return false;
  spawned_from_ = shared_.service();
  last_missing_.clear();
  corpses_.clear();
  return true;
}

}  // namespace etd
