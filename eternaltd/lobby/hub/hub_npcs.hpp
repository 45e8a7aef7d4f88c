#pragma once

#include "eternaltd/lobby/menus/level_menu.hpp"
#include "plugins/api/npc.hpp"

namespace etd {

/// An NPC, and what a click on it opens.
struct NpcMenu {
  const content::NpcFile& npc;
  LevelMenu menu;
};

/// Owns the NPCs and their leaderboards in one copy of the hub.
class HubNpcs : public rampart::Game {
 public:
  HubNpcs(rampart::World& world, const std::vector<NpcMenu>& npc_menus,
          const Leaderboards& leaderboards);

 private:
  struct SpawnedNpc {
    const NpcMenu& npc_menu;
    rampart::Npc npc;
    rampart::Entity leaderboard;
  };

  /// Redraws the leaderboards if a score has changed.
  void show_leaderboards();
  void place_all(const std::vector<NpcMenu>& npc_menus);
  SpawnedNpc place(const NpcMenu& npc_menu);
  /// Returns whether the entity is an NPC.
  bool talk_to(rampart::Player& player, rampart::EntityId entity) const;

  rampart::World& world_;
  const Leaderboards& leaderboards_;
  std::optional<unsigned> shown_;
  std::vector<SpawnedNpc> npcs_;
  rampart::Handles clicks_, handles_;
};

}  // namespace etd
