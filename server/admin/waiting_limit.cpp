#include "server/admin/waiting_limit.hpp"

#include "server/host/travel/directory.hpp"
#include "server/storage/storage.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {

void end_games_past(std::size_t bytes, const Messages& say, Loop& control, Storage& storage,
                    const Directory& directory) {
  const auto end_game = [&say](WorldPlayer& player) {
    if (player.world().is_hub()) return;
    player.send_message(say("game.backlog"));
    player.world().close();
  };
  storage.bound_waiting(bytes, [&control, &directory, end_game] {
    control.post([&directory, end_game] {
      for (const auto& [id, entry] : directory.entries()) entry.mailbox->post(end_game);
    });
  });
}

}  // namespace rampart::server
