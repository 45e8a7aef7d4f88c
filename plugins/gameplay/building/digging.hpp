#pragma once

#include <optional>

#include "plugins/gameplay/building/editor.hpp"
#include "plugins/gameplay/building/mining/dig_pace.hpp"
#include "plugins/gameplay/building/mining/dig_time.hpp"
#include "plugins/gameplay/core/per_player.hpp"

namespace rampart::gameplay {

/// The part of `Building` that follows players' digging and breaks the blocks. A client of 26.3
/// expects the server to send the chips and thumps of a dig in progress, and does not get them.
class Digging {
 public:
  Digging(Gameplay& gameplay, const BuildingSettings& settings, BlockEditor& editor);

  void tick();

 private:
  static constexpr int no_cracks = -1;

  struct Dig {
    BlockPos block;
    /// The client may have dug at its best rate all along, since a stall hides when it did.
    float best_rate = 0;
    /// How far the cracks have come, while they show.
    std::optional<float> progress;
    int shown_stage = no_cracks;
  };
  struct Miner {
    DigPace pace;
    std::optional<Dig> dig;
    /// A client digs with its former bonuses until the news of a change has reached it.
    DigBonuses bonuses, former_bonuses;
    Ticks former_until{};
  };

  void update_bonuses(Player& player);
  /// Returns the rate of the player's dig, and keeps it if it is their best.
  float measure_rate(const Player& player);
  bool may_dig(const Player& player, BlockPos block) const;

  void start(DigStart& start);
  void finish(DigFinish& finish);
  bool took_long_enough(const DigFinish& finish);
  void show_cracks(const Player& player, int stage);
  void hide_cracks(const Player& player);
  bool break_block(Player& player, BlockPos position);

  Gameplay& gameplay_;
  World& world_ = gameplay_.world();
  const BuildingSettings& settings_;
  BlockEditor& editor_;
  PerPlayer<Miner> miners_{world_};
  Handles handles_;
};

}  // namespace rampart::gameplay
