#include "server/host/queue/queue_network.hpp"

#include <algorithm>

#include "server/host/game_menu.hpp"
#include "server/host/queue/game_queue.hpp"
#include "server/host/queue/queue_world.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

/// It has a game's command, and how many wait in one of its rooms.
constexpr const char* room_topic = "room";
constexpr const char* queue_purpose = "queue";

constexpr std::chrono::seconds pause_between_moves{15};

bool is_waiting(WorldPlayer& player) {
  auto* world = player.world().game_as<QueueWorld>();
  return world != nullptr && world->waiting_room() != nullptr;
}

/// From any thread.
std::shared_ptr<GameQueue> queue_of(const Registry& registry, const std::string& command) {
  for (const auto& game : listed_games(registry)) {
    if (game->queue && game->command == command) return game->queue;
  }
  return nullptr;
}

}  // namespace

QueueNetwork::QueueNetwork(Loop& control, const Registry& registry, Peers& peers,
                           Relocation& relocation)
    : registry_(registry), peers_(peers), relocation_(relocation), timer_(control) {
  peers.on(room_topic, [this](const Message& room) {
    if (const auto queue = queue_of(registry_, room[0]))
      consider(*queue, room.sender, std::stoi(room[1]));
  });
  relocation.on_arrival(queue_purpose, [&registry](Player& player, const std::string& command) {
    if (const auto queue = queue_of(registry, command)) queue->enter(player);
  });
  keep_offering();
}

void QueueNetwork::keep_offering() {
  timer_.after(std::chrono::seconds{1}, [this] {
    std::erase_if(on_their_way_,
                  [now = Clock::now()](const auto& each) { return each.second < now; });
    for (const auto& game : listed_games(registry_)) {
      if (!game->queue || !game->queue->obstacle().empty()) continue;
      for (const std::vector<Uuid>& room : game->queue->seating().open_rooms()) {
        if (std::ssize(room) >= game->queue->game().queue.most) continue;
        peers_.send({room_topic, {game->command, std::to_string(room.size())}});
      }
    }
    keep_offering();
  });
}

void QueueNetwork::consider(const GameQueue& queue, ServerId server, int seats) {
  const QueueRules& rules = queue.game().queue;
  const auto is_on_the_way = [this](Uuid player) { return on_their_way_.contains(player); };
  if (!relocation_.can_reach(server)) return;
  for (const std::vector<Uuid>& room : queue.seating().open_rooms()) {
    const auto own = static_cast<int>(room.size());
    const bool is_better = seats > own || (seats == own && server < peers_.self());
    if (own >= rules.least || !is_better || seats > rules.most - own) continue;
    if (std::ranges::any_of(room, is_on_the_way)) continue;
    for (const Uuid player : room) {
      on_their_way_[player] = Clock::now() + pause_between_moves;
      relocation_.send(player, server, queue_purpose, queue.game().command.name, is_waiting);
    }
    seats += own;
  }
}

}  // namespace rampart::server
