#pragma once

#include "plugins/gameplay/core/per_player.hpp"
#include "plugins/refuge/play/common/crew.hpp"

namespace rampart::refuge {

/// Lets players choose their height, colours and emblem, and shows those on whatever they wear.
class Appearances {
 public:
  Appearances(gameplay::Gameplay& gameplay, const Catalog& catalog, Crew& crew);

  void show_choices(Player& player);

 private:
  void apply(Player& player);
  void dress(const Crew::Member& member);

  gameplay::Gameplay& gameplay_;
  const Catalog& catalog_;
  Crew& crew_;
  gameplay::PerPlayer<std::unique_ptr<ScoreboardTeam>> teams_;
  Handles handles_;
};

}  // namespace rampart::refuge
