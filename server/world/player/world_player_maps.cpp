// A player's filled maps and compasses.
#include "protocol/packets/play/world.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {

void WorldPlayer::draw_map(int id, const MapPicture& picture) {
  maps_.draw(id, picture, connection());
}

void WorldPlayer::mark_map(int id, std::span<const MapMarker> markers) {
  maps_.mark(id, markers, connection());
}

// A compass points to the default spawn, and spins if that is in a level of another name.
void WorldPlayer::point_compass(BlockPos target) {
  if (std::exchange(compass_, target) == target) return;
  const std::string level = client_.level_name();
  connection().send(protocol::DefaultSpawn{level, target, world_.spawn_point().rotation});
}

}  // namespace rampart::server
