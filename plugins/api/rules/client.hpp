#pragma once

// How long a vanilla client takes, in its ticks of 50 ms.
namespace rampart::client {

/// To glide a mob to where it was told that it is.
inline constexpr int glide_ticks = 3;
/// Until it starts to fade the action bar.
inline constexpr int action_bar_ticks = 40;

}  // namespace rampart::client
