#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "plugins/api/queue.hpp"
#include "server/host/party/parties.hpp"

namespace rampart::server {

enum class RoomId : std::uint64_t {};
enum class SeatId : std::uint64_t {};

/// Who has a seat in which waiting room of one game. It knows no thread or world.
class Seating {
 public:
  struct Seat {
    SeatId id{};
    Uuid player;
    PartyId party{};
  };
  struct Placement {
    RoomId room{};
    /// Those who had such a seat there already get no other.
    std::vector<Seat> seats;
  };

  explicit Seating(const QueueRules& rules) : rules_(rules) {}

  /// Seats `players` in one unlocked room that has space for all: one where their party waits, or
  /// else the fullest, or else a new one. Returns nothing if they are too many for any.
  std::optional<Placement> place(std::span<const Uuid> players, PartyId party);
  /// A room goes with its last seat.
  void release(RoomId room, SeatId seat);
  void remove(RoomId room) { rooms_.erase(room); }
  /// Nobody is placed in a locked room.
  void set_locked(RoomId room, bool locked);

  bool is_locked(RoomId room) const { return rooms_.contains(room) && rooms_.at(room).is_locked; }
  int seats_in(RoomId room) const;
  /// The players of each room that is not locked.
  std::vector<std::vector<Uuid>> open_rooms() const;

 private:
  struct Room {
    std::vector<Seat> seats;
    bool is_locked = false;
  };

  bool fits(const Room& room, std::span<const Uuid> players, PartyId party) const;

  QueueRules rules_;
  /// The oldest comes first.
  std::map<RoomId, Room> rooms_;
  std::uint64_t last_id_ = 0;
};

}  // namespace rampart::server
