#pragma once

#include "server/host/hub/file/layout.hpp"
#include "server/host/registry.hpp"
#include "server/host/scores/boards.hpp"
#include "server/host/scores/ranking.hpp"

namespace rampart::server {

/// Spawns a sign whose lines never wrap.
Entity spawn_hologram(World& world, Vec3 foot, float scale, Text text = {});

/// The leaderboards of one copy of the hub: those of hub.yml, and a row with one for each game.
class HubSigns {
 public:
  HubSigns(const Registry& registry, Boards& boards, const Messages& say, World& hub)
      : registry_(registry), boards_(boards), say_(say), hub_(hub) {}

  /// Call it whenever the plugins have changed too, since a sign runs the code of its game.
  void arrange(const HubLayout& layout);
  /// Redraws those whose scores have changed.
  void refresh();

 private:
  struct Sign {
    Vec3 foot;
    float scale;
    int places;
    ShownScores scores;
    Entity display;
    std::optional<unsigned> shown_revision;
  };

  std::vector<Sign> row_of_games() const;
  /// Returns nothing while the plugin is off, or if it has no such list.
  std::optional<ShownScores> scores_for(const Fixture& fixture) const;

  const Registry& registry_;
  Boards& boards_;
  const Messages& say_;
  World& hub_;
  std::vector<Sign> signs_;
};

/// Returns `wanted`, or without one the main period. Returns nothing if `periods` lacks it.
std::optional<Period> period_among(const std::vector<Period>& periods,
                                   std::optional<Period> wanted);

}  // namespace rampart::server
