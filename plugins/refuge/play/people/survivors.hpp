#pragma once

#include "plugins/gameplay/containers/block_windows.hpp"
#include "plugins/gameplay/core/per_player.hpp"
#include "plugins/refuge/play/base/structures.hpp"
#include "plugins/refuge/play/common/crew.hpp"

namespace rampart::refuge {

/// A player has turned to a survivor to talk.
struct SurvivorAddressed {
  Player& player;
  const Survivor& survivor;
};

/// Puts the survivors into the world, and has them notice what players do.
class Survivors {
 public:
  Survivors(gameplay::Gameplay& gameplay, const Catalog& catalog, const Land& land,
            WorldState& state, const Crew& crew, const Structures& structures);

  /// They stand in their camp until they have settled in the Refuge.
  Vec3 position_of(const Survivor& survivor) const;
  /// Changes their trust by what the deed is worth, or else by `trust`, and tells the player.
  void remember(const Survivor& survivor, Player& player, DeedKind kind,
                std::optional<int> trust = {});

 private:
  struct Visit {
    const Survivor* host = nullptr;
    BlockPos barrel;
    /// These are the items that the barrel had as they opened it, by id.
    std::map<std::string, int> stock;
  };

  const Survivor* find(EntityId id) const;
  /// Returns who lives in the camp that has this block, or null.
  const Survivor* host_of(BlockPos block) const;
  std::map<std::string, int> stock_of(BlockPos barrel) const;
  void notice_opening(const gameplay::ContainerOpen& opening);
  void notice_closing(Player& player);
  void notice_breaking(const BlockBreak& broken);
  void face_players();

  gameplay::Gameplay& gameplay_;
  const Catalog& catalog_;
  const Land& land_;
  WorldState& state_;
  const Crew& crew_;
  const Structures& structures_;
  /// They are in the order of the content's survivors.
  std::vector<Entity> bodies_;
  gameplay::PerPlayer<Visit> visits_;
  Handles handles_;
};

}  // namespace rampart::refuge
