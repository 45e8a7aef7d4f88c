// How a world spawns entities, and keeps them in step with its players.
#include <stdexcept>

#include "server/world/hosted_world.hpp"
#include "server/world/player/session.hpp"

namespace rampart::server {

Entity HostedWorld::spawn(const EntitySpec& spec) {
  if (spec.type == EntityType::player) {
    throw std::invalid_argument("clients show only real players; spawn a mannequin");
  }
  return entities_.spawn(spec);
}

void HostedWorld::show_layer(Layer layer, Player& player, bool shown) {
  if (!entities_.is_added(layer)) throw std::invalid_argument("only an added layer can be shown");
  const auto apply = [&](Connection& viewer) {
    shown ? entities_.show(layer, viewer) : entities_.hide(layer, viewer);
  };
  apply(member(player).connection());
  for (WorldPlayer* observer : observers_of(player)) apply(observer->connection());
}

void HostedWorld::request_dismount(WorldPlayer& rider) {
  const EntityId id = rider.id();
  const auto vehicle = entities_.vehicle_of(id);
  if (vehicle && !emit(PlayerDismount{rider, *vehicle}).cancelled) entities_.dismount(id);
}

void HostedWorld::flush_entities() {
  guarded([this] {
    if (entities_.has_extras()) follow_players();
    entities_.flush(age_);
  });
}

void HostedWorld::follow_players() {
  // A client that gets off stays wherever it drew itself, until it is told a place.
  while (const auto id = entities_.take_dismounted_player()) {
    Player* player = find_player(*id);
    if (player != nullptr) player->teleport(entities_.location(*id));
  }
  for (const auto& session : sessions_) {
    WorldPlayer& player = session->player();
    const Location& eye = player.camera() ? player.camera()->location() : player.location();
    entities_.look_from(player.connection(), eye.position);
  }
}

}  // namespace rampart::server
