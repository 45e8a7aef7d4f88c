#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "plugins/api/messages.hpp"
#include "plugins/api/minigame.hpp"
#include "server/base/loop.hpp"
#include "server/host/queue/seating.hpp"

namespace rampart::server {

class Directory;
class Travel;
class WorldPlayer;

/// A player's seat in a waiting room. It travels with them, and is free again once its last copy
/// has gone, so no failure on the way can leave it taken.
struct HeldSeat {
  Seating::Seat seat;
  Handle hold;
};

/// Gathers the players of one game in waiting rooms. Any thread may call it. What changes belongs
/// to the control thread, to which each call posts its work.
class GameQueue : public std::enable_shared_from_this<GameQueue> {
 public:
  struct Parts {
    const Messages& say;
    Loop& control;
    Directory& directory;
    Travel& travel;
    const Parties& parties;
  };

  /// Throws std::invalid_argument for rules that no match can meet.
  GameQueue(const Parts& parts, const Minigame& game);

  const Messages& say() const { return parts_.say; }
  /// The forms of its command are left out.
  const Minigame& game() const { return game_; }
  /// `/<name> <form>`.
  std::string command(std::string_view form) const;
  /// From now on none of its matches starts.
  void withdraw() { is_withdrawn_ = true; }
  /// The key of the phrase that says why no match can start, or nothing.
  std::string_view obstacle() const;

  /// For the control thread.
  const Seating& seating() const { return seating_; }

  // What players ask for, on their workers.

  /// Finds them a room, and their party too if they lead one.
  void enter(Player& player);
  void watch(Player& spectator, std::string name);
  void rejoin(Player& player);
  /// Tells them if a match is keeping their place.
  void offer_rejoin(Player& player);

  // What its worlds report.

  void room_opened(RoomId room, std::shared_ptr<const WorldLink> link);
  /// While a room is locked, it is told how many seats it has, and again after each change.
  void set_locked(RoomId room, bool locked);
  void room_closed(RoomId room);
  /// Lets a player find their way back to `match` while the handle lives.
  Handle keep_place(Uuid player, const std::shared_ptr<const WorldLink>& match);

 private:
  struct Room {
    /// It is null until the player who has the seat `opener` has opened the world.
    std::shared_ptr<const WorldLink> link;
    std::optional<SeatId> opener;
    /// These wait for the link.
    std::vector<Seating::Seat> unsent;
  };

  /// Runs `task(*this)` on the control thread.
  template <class Function>
  void post(Function task);
  /// The same, once the handle has gone.
  template <class Function>
  Handle post_on_release(Function task);
  /// Tells a player who is playing a game how to leave it.
  bool is_free(Player& player) const;
  void take_seat(WorldPlayer& player, RoomId room, const std::shared_ptr<const WorldLink>& link,
                 const std::shared_ptr<const HeldSeat>& seat);

  // These run on the control thread.

  void place(Uuid player, bool is_waiting);
  void update(RoomId id);
  void send(RoomId room, const std::shared_ptr<const WorldLink>& link, const Seating::Seat& seat);

  const Parts parts_;
  const Minigame game_;
  std::atomic<bool> is_withdrawn_ = false;
  Seating seating_;
  std::map<RoomId, Room> rooms_;
  std::map<Uuid, std::shared_ptr<const WorldLink>> kept_places_;
};

}  // namespace rampart::server
