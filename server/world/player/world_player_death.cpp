// How a player dies and comes back.
#include "plugins/api/events.hpp"
#include "protocol/packets/play/player.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

using Life = Status::Life;

// Clients take this long to tip a body over.
constexpr Ticks death_animation{20};

}  // namespace

void WorldPlayer::kill(Text message, const DamageSource& cause) {
  if (status().life != Life::alive) return;
  edit_status().life = Life::dying;
  Player* killer = cause.attacker ? world_.find_player(*cause.attacker) : nullptr;
  const auto death = world_.emit(PlayerDeath{*this, std::move(message), cause, killer});
  if (!death.cancelled) {
    // Closing either of these later would close the death screen.
    close_container();
    dialog_.close(*this);
  }
  status_->life = Life::alive;
  if (death.cancelled) return;
  die(death.message, death.shows_screen);
  if (death.message != Text{}) world_.broadcast(death.message);
  world_.emit(PlayerDied{*this, death.cause, death.killer});
}

void WorldPlayer::die(const Text& message, bool shows_screen) {
  if (shows_screen) connection().send(protocol::DeathScreen{own_entity, message});
  Status& status = edit_status();
  status.life = shows_screen ? Life::at_death_screen : Life::dead;
  status.dead_for = {};
  status.health = 0;
  health_due_ = true;
  set_absorption(0);
  set_burning(false);
  stop_using();
  inventory().stow();
  world_.entities().dismount(id());
  body_.set(&Stance::gliding, false);
  if (shows_screen) {
    body_.set(&Stance::dying, true);
    body_.avatar().set(meta::health, 0);
    body_.avatar().animate(EntityEvent::death);
  }
  while (is_dead() && !status.effects.empty()) remove_effect(status.effects.back().effect);
}

void WorldPlayer::tick_death() {
  if (status_->life == Life::dead) return respawn();
  status_->dead_for += Ticks{1};
  if (status_->dead_for == death_animation) body_.avatar().animate(EntityEvent::death_smoke);
  if (status_->dead_for == death_animation + Ticks{1}) world_.entities().conceal_avatar(id());
}

void WorldPlayer::respawn() {
  if (!is_dead()) return;
  const bool has_screen = std::exchange(status_->life, Life::alive) == Life::at_death_screen;
  status_->health = static_cast<float>(attribute(Attribute::max_health));
  status_->food = {};
  health_due_ = true;
  for (const auto& [item, end] : status_->cooldowns) set_cooldown(item, Ticks{0});
  status_->cooldowns.clear();
  if (has_screen) close_death_screen();

  const int teleports = body_.teleport_count();
  const Location to = world_.emit(PlayerRespawn{*this, world_.spawn_point()}).location;
  if (body_.teleport_count() == teleports) teleport(to);
  if (has_screen) body_.end_loading_screen();
}

// Under the same level's name, the client keeps its chunks and the other entities.
void WorldPlayer::close_death_screen() {
  reset_camera();
  const std::string level = client_.level_name();
  connection().send(protocol::Respawn{spawn_info(level), /*keeps_data=*/true});
  input_.await_loading();
  show_fresh_player();
  experience_due_ = true;

  body_.set(&Stance::dying, false);
  body_.avatar().set(meta::health, status_->health);
  // Other clients would go on drawing the body on its side.
  world_.entities().respawn_avatar(id());
  if (is_unseen_) world_.entities().conceal_avatar(id());
}

}  // namespace rampart::server
