#pragma once

#include "plugins/api/host.hpp"
#include "plugins/bunny/rules/state.hpp"

namespace bunny {

/// Puts the coins of one player's runs on the boards. A timed run counts once it is won. An endless
/// run counts however it ends, so each coin beyond the player's best is stored at once.
class Scorer {
 public:
  Scorer(rampart::Host& host, rampart::Player& player, const State& state);
  Scorer(const Scorer&) = delete;
  Scorer& operator=(const Scorer&) = delete;

  /// Call it in every tick of a run.
  void tick() { keep_endless_best(); }
  void on(const StageChanged& change);

 private:
  void submit();
  void read_endless_best();
  void keep_endless_best();

  rampart::Host& host_;
  rampart::World& world_;
  const State& state_;
  rampart::Score score_;
  /// This much is stored. It is too low until the database has answered, which only costs writes.
  std::int64_t endless_best_ = 0;
};

}  // namespace bunny
