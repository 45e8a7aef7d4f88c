#pragma once

#include "tests/bench/load/lane_watch.hpp"

namespace bench {

/// Plays the scenario as a player does: joins the level, starts the wave, builds by right clicks,
/// and looks round without rest.
class Defender : public Role {
 public:
  void tick(Client& client) override;
  void see(Client& client, Packet packet, protocol::Reader fields) override;
  bool has_arrived(const Client& client) const override;
  bool is_ready(const Client& client) const override;

  void begin_measuring(const Client& client, Clock::time_point now) override;
  std::size_t late_ticks() const override { return watch_.late_ticks(); }
  void add_to(Report& report, const Client& client) const override;

 private:
  void build(Client& client, lane::Plot plot);

  LaneWatch watch_;
  bool has_asked_to_join_ = false;
  int ticks_in_level_ = 0, clicks_ = 0, towers_at_click_ = -1, click_tick_ = 0;
  std::size_t bytes_before_ = 0;
};

}  // namespace bench
