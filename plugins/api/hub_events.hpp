#pragma once

// The server raises these in each copy of the hub, so that what stands there need not poll.
namespace rampart {

/// An operator has moved the spawn. What was placed relative to it should follow.
struct HubSpawnMoved {};

/// A `Leaderboard` has changed, of whichever plugin.
struct HubScoresChanged {};

}  // namespace rampart
