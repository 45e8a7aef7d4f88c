#include "server/host/queue/seating.hpp"

#include <algorithm>

#include "server/host/queue/rules.hpp"

namespace rampart::server {

bool Seating::fits(const Room& room, std::span<const Uuid> players, PartyId party) const {
  std::vector<PartyId> parties(players.size(), party);
  for (const Seat& seat : room.seats) {
    if (std::ranges::count(players, seat.player) == 0) parties.push_back(seat.party);
  }
  return teams_for(rules_, parties).has_value();
}

std::optional<Seating::Placement> Seating::place(std::span<const Uuid> players, PartyId party) {
  if (!fits({}, players, party)) return std::nullopt;
  const auto is_theirs = [&](const Seat& seat) {
    return (party != PartyId{} && seat.party == party) ||
           std::ranges::count(players, seat.player) > 0;
  };
  std::optional<RoomId> best;
  std::pair<std::ptrdiff_t, std::size_t> best_rank;
  for (const auto& [id, room] : rooms_) {
    if (room.is_locked) continue;
    const std::pair rank{std::ranges::count_if(room.seats, is_theirs), room.seats.size()};
    if (rank <= best_rank || !fits(room, players, party)) continue;
    best = id;
    best_rank = rank;
  }

  Placement placement{best ? *best : RoomId{++last_id_}};
  std::vector<Seat>& seats = rooms_[placement.room].seats;
  for (const Uuid player : players) {
    const auto is_same = [&](const Seat& it) { return it.player == player && it.party == party; };
    if (std::ranges::any_of(seats, is_same)) continue;
    seats.push_back({SeatId{++last_id_}, player, party});
    placement.seats.push_back(seats.back());
  }
  return placement;
}

void Seating::release(RoomId room, SeatId seat) {
  const auto found = rooms_.find(room);
  if (found == rooms_.end()) return;
  std::erase_if(found->second.seats, [seat](const Seat& each) { return each.id == seat; });
  if (found->second.seats.empty()) rooms_.erase(found);
}

void Seating::set_locked(RoomId room, bool locked) {
  if (const auto found = rooms_.find(room); found != rooms_.end()) found->second.is_locked = locked;
}

std::vector<std::vector<Uuid>> Seating::open_rooms() const {
  std::vector<std::vector<Uuid>> open;
  for (const auto& [id, room] : rooms_) {
    if (room.is_locked) continue;
    std::ranges::transform(room.seats, std::back_inserter(open.emplace_back()), &Seat::player);
  }
  return open;
}

int Seating::seats_in(RoomId room) const {
  const auto found = rooms_.find(room);
  return found != rooms_.end() ? static_cast<int>(found->second.seats.size()) : 0;
}

}  // namespace rampart::server
