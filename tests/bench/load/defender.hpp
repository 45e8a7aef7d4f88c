#pragma once

#include "tests/bench/load/lane_watch.hpp"
#include "tests/bench/load/roles.hpp"

namespace bench {

/// Plays the scenario as a player does: joins the level, starts the wave, builds by right clicks,
/// and looks round without rest.
class Defender : public Traveller {
 public:
  Defender() : Traveller("etd join lane") {}

  void see(Client& client, Packet packet, protocol::Reader fields) override;
  bool is_ready(const Client& client) const override;

  void begin_measuring(Clock::time_point now) override { watch_.restart(now); }
  std::size_t late_ticks() const override { return watch_.late_ticks(); }
  void add_to(Report& report) const override { watch_.add_to(report); }

 private:
  void play(Client& client, int tick) override;
  void build(Client& client, lane::Plot plot);

  LaneWatch watch_;
  int clicks_ = 0, towers_at_click_ = -1, click_tick_ = 0;
};

}  // namespace bench
