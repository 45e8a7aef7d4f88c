#pragma once

#include <atomic>
#include <deque>
#include <memory>
#include <vector>

#include "plugins/api/messages.hpp"
#include "plugins/api/travel_refusal.hpp"
#include "server/base/lease.hpp"
#include "server/base/loop.hpp"
#include "server/base/settings/settings.hpp"
#include "server/host/registry.hpp"
#include "server/world/router.hpp"

namespace rampart::server {

class DisconnectQueue;
class Storage;
class Worker;

/// Carries players between worlds, and so between workers. A session on its way is owned by the one
/// task that has it, so nothing changes it while its state goes to disk. Any thread may call this.
class Travel final : public Router {
 public:
  Travel(const Settings& settings, const Messages& say, Loop& control, Storage& storage,
         Registry& registry, DisconnectQueue& disconnects, std::shared_ptr<const Owner> server);
  virtual ~Travel();

  /// To the first copy of the hub that has room.
  void to_hub(std::unique_ptr<Session> session);
  /// From the world that has released the player to their destination.
  void forward(std::unique_ptr<Session> session) override;
  void post(std::shared_ptr<const WorldLink> world, std::function<void(World*)> task) override;
  /// Home from a game that they could not enter, where they or the plugin are told why.
  void turn_back(std::unique_ptr<Session> session, TravelRefusal::Cause cause);

  /// From now on no game starts. Once this has returned, `games` never misses one that will run.
  void drain() { draining_ = true; }
  void cancel_drain() { draining_ = false; }
  bool is_draining() const override { return draining_; }
  int games() const;
  /// Counts the games that did not start because the server was full.
  std::uint64_t games_refused() const { return games_refused_; }

  /// Those who are in a copy stay there, even if it is now too full.
  void set_hub_capacity(int players) { hub_capacity_ = players; }
  /// The lease is empty if that copy of the hub is full.
  Lease take_hub_seat(int copy) { return hub_seats_[copy].take(hub_capacity_); }
  /// Friends are parted when a copy is full, so it takes a quarter more for visits.
  Lease take_visitors_seat(int copy) { return hub_seats_[copy].take(hub_capacity_ * 5 / 4); }
  /// The last that was registered and is not broken, or else the built-in one.
  std::shared_ptr<Map> hub() const override;
  /// So that the first player need not wait for it.
  void prepare(std::shared_ptr<Map> map);

  const std::vector<std::unique_ptr<Worker>>& workers() const { return workers_; }
  void in_background(Task task) override { background_.post(std::move(task)); }
  /// The thread that prepares maps.
  Loop& background() { return background_; }
  void join();

 private:
  void to_game(std::unique_ptr<Session> session);
  void record_visit(std::unique_ptr<Session> session);
  void to_worker(std::unique_ptr<Session> session);
  /// Returns the one with the fewest games among those that have time for another, or null.
  Worker* worker_with_room() const;
  void to_home(std::unique_ptr<Session> session);
  void to_exit(std::unique_ptr<Session> session, Text reason, bool save);
  /// Runs `then(prepared)`, at once or on the background thread.
  template <class Then>
  void prepare(std::shared_ptr<Map> map, Then then);

  const Settings& settings_;
  const Messages& say_;
  Loop& control_;
  Storage& storage_;
  Registry& registry_;
  DisconnectQueue& disconnects_;
  std::atomic<bool> draining_ = false;
  std::atomic<std::uint64_t> games_refused_ = 0;
  std::shared_ptr<Map> built_in_hub_;
  std::atomic<int> hub_capacity_ = 1;
  std::deque<LeaseCounter> hub_seats_;
  std::vector<std::unique_ptr<Worker>> workers_;
  LoopThread background_{"background"};
};

}  // namespace rampart::server
