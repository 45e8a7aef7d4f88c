#pragma once

#include <deque>
#include <map>
#include <memory>
#include <vector>

#include "server/host/command/player_command_runner.hpp"
#include "server/host/registry.hpp"
#include "server/host/travel/tick_meter.hpp"
#include "server/world/hosted_world.hpp"
#include "server/world/write_batch.hpp"

namespace rampart::server {

class Travel;

/// A thread and the worlds that it ticks. Any thread may call it; the work is posted.
class Worker {
 public:
  Worker(int index, const Settings& settings, const Messages& say, Registry& registry,
         Travel& travel);
  ~Worker();

  /// Puts the player into copy number `copy` of the hub, which opens if it is not open.
  void enter_hub(int copy, std::shared_ptr<Map> hub, std::unique_ptr<Session> session);
  /// Opens the world that the player is going to. `load` is from `games()`.
  void start_game(std::unique_ptr<Session> session, Lease load);
  /// Puts the player into the open world that they are going to.
  void join_game(std::unique_ptr<Session> session);
  /// See `Router::post`.
  void post(std::shared_ptr<const WorldLink> link, std::function<void(World*)> task);
  void post_to_hubs(std::function<void(World&)> task);
  /// Returns the number of a copy of the hub. Call it only on this worker, for one of its copies.
  int copy_number(const World& hub) const;
  /// Ends `owner`'s worlds. After `then` has run here, none of its code runs on this worker.
  void retire(std::shared_ptr<const Owner> owner, Task then);
  void set_tick_rate(float rate);
  /// Calls `then` on this worker, with its latest ticks and the rate that it aims at.
  void inspect(std::function<void(const RecentTicks&, float tick_rate)> then);
  /// After all that was posted before has run.
  void join();

  /// The games that are running here, or on their way.
  LeaseCounter& games() { return games_; }
  /// Returns the share of its time that its worlds will take, once the new games have got busy.
  double expected_load() const;
  int index() const { return index_; }
  const WorkerMeter& meter() const { return meter_; }
  /// For their counters alone.
  const Codecs& codecs() const { return state_.codecs; }

 private:
  /// Worlds that tick together. The phases are staggered, which spreads the work over the tick.
  struct Phase {
    explicit Phase(Loop& loop) : timer(loop) {}

    Timer timer;
    Clock::time_point due, last_tick;
    int entities = 0, settled_games = 0;
    double load = 0;
    std::vector<std::unique_ptr<HostedWorld>> worlds;
  };
  static constexpr int phase_count = 5;

  void post(Task task);
  void run_next_task();
  HostedWorld& add(std::unique_ptr<HostedWorld> world);
  Clock::duration period() const;
  void start(Phase& phase);
  void tick(Phase& phase);
  void drop_empty_worlds(Phase& phase);
  void record_load(Phase& phase, Clock::duration busy);
  void rest_if_idle();
  void refresh_registrations();

  int index_;
  Registry& registry_;
  Travel& travel_;
  PlayerCommandRunner commands_;
  LeaseCounter games_;
  WorkerMeter meter_;
  RecentTicks recent_ticks_;
  LoopThread thread_{"worker"};
  LogQuota hub_failures_;
  WorkerState state_;
  WriteBatch writes_;
  unsigned revision_ = 0;
  std::map<std::pair<const Map*, int>, HostedWorld*> hubs_;
  /// What was posted and has yet to run.
  std::deque<Task> waiting_tasks_;
  std::vector<Phase> phases_;
};

}  // namespace rampart::server
