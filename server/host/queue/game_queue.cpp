#include "server/host/queue/game_queue.hpp"

#include <algorithm>

#include "server/host/party/following.hpp"
#include "server/host/queue/queue_world.hpp"
#include "server/host/queue/rules.hpp"
#include "server/host/travel/directory.hpp"
#include "server/host/travel/travel.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

Minigame without_forms(Minigame game) {
  game.command.forms.clear();
  return game;
}

/// Null unless `world` is one of `queue`'s.
QueueWorld* world_of(const GameQueue& queue, World& world) {
  auto* found = world.game_as<QueueWorld>();
  return found != nullptr && found->belongs_to(queue) ? found : nullptr;
}

}  // namespace

template <class Function>
void GameQueue::post(Function task) {
  parts_.control.post([self = shared_from_this(), task = std::move(task)] { task(*self); });
}

template <class Function>
Handle GameQueue::post_on_release(Function task) {
  const auto release = [self = shared_from_this(), task = std::move(task)](GameQueue* /*queue*/) {
    self->post(task);
  };
  return Handle{std::shared_ptr<GameQueue>{nullptr, release}};
}

GameQueue::GameQueue(const Parts& parts, const Minigame& game)
    : parts_(parts), game_(without_forms(game)), seating_(game.queue) {
  check_rules(game.queue);
}

std::string GameQueue::command(std::string_view form) const {
  return "/" + game_.command.name + " " + std::string{form};
}

std::string_view GameQueue::obstacle() const {
  if (parts_.travel.is_draining()) return "game.draining";
  return is_withdrawn_ ? "game.not_started" : "";
}

bool GameQueue::is_free(Player& player) const {
  if (is_free_to_move(static_cast<WorldPlayer&>(player))) return true;
  player.send_message(say()("games.busy").runs_command("/hub"));
  return false;
}

// The way into a waiting room.

void GameQueue::enter(Player& player) {
  if (!is_free(player)) return;
  if (const auto key = obstacle(); !key.empty()) return player.send_message(say()(key));
  QueueWorld* here = world_of(*this, player.world());
  const bool is_waiting = here != nullptr && here->waiting_room() != nullptr;
  post([id = player.profile().id, is_waiting](GameQueue& queue) { queue.place(id, is_waiting); });
}

void GameQueue::place(Uuid player, bool is_waiting) {
  const Parties::Party* party = parts_.parties.party_of(player);
  std::vector<Uuid> players{player};
  if (party != nullptr && party->leader().id == player) {
    for (const auto& member : std::span{party->members}.subspan(1)) {
      if (!member.offline_since) players.push_back(member.id);
    }
  }
  const auto placement = seating_.place(players, party != nullptr ? party->id : PartyId{});
  if (!placement) {
    return parts_.directory.tell(
        player,
        say()("queue.party_too_large",
              {{"game", game_.name}, {"count", players.size()}, {"most", game_.queue.most}}));
  }
  if (placement->seats.empty() && is_waiting) {
    return parts_.directory.tell(player, say()("queue.already_waiting"));
  }
  std::ranges::copy(placement->seats, std::back_inserter(rooms_[placement->room].unsent));
  update(placement->room);
}

void GameQueue::update(RoomId id) {
  const int seats = seating_.seats_in(id);
  if (seats == 0) {
    rooms_.erase(id);
    return;
  }
  Room& room = rooms_.at(id);
  while (!room.unsent.empty() && (room.link || !room.opener)) {
    if (!room.link) room.opener = room.unsent.front().id;
    send(id, room.link, room.unsent.front());
    room.unsent.erase(room.unsent.begin());
  }
  if (!seating_.is_locked(id)) return;
  parts_.travel.post(room.link, [seats](World* world) {
    if (world == nullptr) return;
    if (WaitingRoom* waiting = world->game_as<QueueWorld>()->waiting_room()) waiting->expect(seats);
  });
}

void GameQueue::send(RoomId room, const std::shared_ptr<const WorldLink>& link,
                     const Seating::Seat& seat) {
  Handle hold = post_on_release([room, id = seat.id](GameQueue& queue) {
    queue.seating_.release(room, id);
    // If the opener did not get there, the next in line opens the world.
    const auto found = queue.rooms_.find(room);
    if (found != queue.rooms_.end() && found->second.opener == id) found->second.opener.reset();
    queue.update(room);
  });
  const auto held = std::make_shared<const HeldSeat>(HeldSeat{seat, std::move(hold)});
  parts_.directory.deliver(seat.player,
                           [self = shared_from_this(), room, link, held](WorldPlayer& player) {
                             self->take_seat(player, room, link, held);
                           });
}

void GameQueue::take_seat(WorldPlayer& player, RoomId room,
                          const std::shared_ptr<const WorldLink>& link,
                          const std::shared_ptr<const HeldSeat>& seat) {
  // A member who stays behind is told why when their leader has arrived.
  if (!is_free_to_move(player) || !player.has_permission(game_.command.permission)) return;
  const auto self = shared_from_this();
  if (!link) {
    player.start_game(game_.map, [self, room, seat](World& world) {
      return std::make_unique<QueueWorld>(self, static_cast<HostedWorld&>(world), room, seat);
    });
    return;
  }
  const auto sit = [self, seat](Player& arrival) {
    WaitingRoom* waiting = arrival.world().game_as<QueueWorld>()->waiting_room();
    if (waiting != nullptr) return waiting->seat(arrival, seat);
    // The match has not waited for them, so they watch it until they have another room.
    self->post([id = seat->seat.player](GameQueue& queue) { queue.place(id, false); });
  };
  if (player.world().link() == link) return sit(player);
  player.join(link, sit, [self, room](Player& refused, const TravelRefusal& refusal) {
    if (refusal.cause != TravelRefusal::Cause::world_closed) {
      return refused.send_message(refusal.message);
    }
    self->room_closed(room);
    self->enter(refused);
  });
}

void GameQueue::room_opened(RoomId room, std::shared_ptr<const WorldLink> link) {
  post([room, link = std::move(link)](GameQueue& queue) {
    queue.rooms_[room].link = link;
    queue.update(room);
  });
}

void GameQueue::set_locked(RoomId room, bool locked) {
  post([room, locked](GameQueue& queue) {
    queue.seating_.set_locked(room, locked);
    queue.update(room);
  });
}

void GameQueue::room_closed(RoomId room) {
  post([room](GameQueue& queue) {
    queue.seating_.remove(room);
    queue.update(room);
  });
}

// The ways into a match that is running.

void GameQueue::watch(Player& spectator, std::string name) {
  if (!is_free(spectator)) return;
  const Reply reply = spectator.reply_later();
  const auto ask = [self = shared_from_this(), reply,
                    id = spectator.profile().id](WorldPlayer& watched) {
    QueueWorld* world = world_of(*self, watched.world());
    if (world == nullptr || world->match() == nullptr || !world->match()->is_playing(watched)) {
      return reply(self->say()("queue.not_playing",
                               {{"player", watched.name()}, {"game", self->game_.name}}));
    }
    const auto go = [self, link = watched.world().link(), is_full = !world->has_room_to_watch(),
                     place = watched.location()](WorldPlayer& player) {
      if (!self->is_free(player)) return;
      if (player.world().link() == link) return player.teleport(place);
      if (is_full) return player.send_message(self->say()("queue.no_room_to_watch"));
      player.join(link, [place](Player& arrival) { arrival.teleport(place); });
    };
    self->post([id, go](GameQueue& queue) { queue.parts_.directory.deliver(id, go); });
  };
  parts_.directory.post(std::move(name), ask, reply, spectator.profile().id);
}

Handle GameQueue::keep_place(Uuid player, const std::shared_ptr<const WorldLink>& match) {
  post([player, match](GameQueue& queue) { queue.kept_places_[player] = match; });
  return post_on_release([player, match](GameQueue& queue) {
    const auto kept = queue.kept_places_.find(player);
    if (kept != queue.kept_places_.end() && kept->second == match) queue.kept_places_.erase(kept);
  });
}

void GameQueue::offer_rejoin(Player& player) {
  post([id = player.profile().id](GameQueue& queue) {
    if (!queue.kept_places_.contains(id)) return;
    const std::string rejoin = queue.command("rejoin");
    queue.parts_.directory.tell(
        id, queue.say()("queue.rejoin_offer", {{"game", queue.game_.name}, {"command", rejoin}})
                .runs_command(rejoin));
  });
}

void GameQueue::rejoin(Player& player) {
  if (!is_free(player)) return;
  post([id = player.profile().id](GameQueue& queue) {
    const auto kept = queue.kept_places_.find(id);
    if (kept == queue.kept_places_.end()) {
      return queue.parts_.directory.tell(id, queue.say()("queue.nothing_to_rejoin"));
    }
    queue.parts_.directory.deliver(id, [match = kept->second](WorldPlayer& returning) {
      if (is_free_to_move(returning)) returning.join(match, {});
    });
  });
}

}  // namespace rampart::server
