#pragma once

#include "server/entity/look.hpp"
#include "server/net/viewers.hpp"

// The fewest packets that tell viewers of an entity.
namespace rampart::server {

/// Of any entity but a player.
Uuid uuid_of(EntityId id);

/// A glow makes a team, which must be disbanded before the next and when the entity goes.
void send_look(EntityId id, EntityType type, const Look& look, Viewers viewers);
void disband_team(EntityId id, Viewers viewers);

struct Move {
  Location from, to;
  bool on_ground = true;
  /// Until the next one.
  int ticks = 1;
};

void send_move(EntityId id, EntityType type, const Move& move, Viewers viewers);

}  // namespace rampart::server
