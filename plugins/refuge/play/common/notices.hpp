#pragma once

#include "plugins/api/events.hpp"
#include "plugins/api/player.hpp"
#include "plugins/refuge/play/common/catalog.hpp"
#include "plugins/refuge/rules/world_state.hpp"

// These are the ways in which the parts of the game speak to players.
namespace rampart::refuge {

inline constexpr Ticks second{Ticks::per_second};

/// A listener with these options acts on a click that nothing else has taken.
inline constexpr ListenerOptions unless_cancelled{.skip_cancelled = true};

/// Returns whether the click opens a door, a barrel or the like, which goes before the held item.
bool works_block(const World& world, const RightClick& click);

/// Says why what the player has just tried cannot be done.
void refuse(Player& player, const Text& reason);
/// Shows everyone a title, with a sound.
void announce(World& world, const Text& title, const Text& subtitle, SoundEffect sound);
/// Opens a menu, which stays open at a click. One that is open is changed in place, so that the
/// mouse stays where it is.
void open_screen(Player& player, Menu menu);
/// It lasts until the player answers it or sees another.
void show_dialog(Player& player, Dialog dialog);
/// Shows paragraphs with one button, which runs `then` if there is one.
void show_page(Player& player, const Messages& words, Text title, std::vector<Text> body,
               std::function<void(Player&)> then = {});

/// Returns `line` with a mark that says whether it is done.
Text checked(const Messages& words, bool is_done, Text line);
/// Draws a share from 0 to 1 as ten strokes.
Text meter(double share, Color color);

/// Teaches the world those of the recipes that it lacks, and tells everyone.
void learn(World& world, const Catalog& catalog, WorldState& state,
           std::span<const std::string> recipes);

}  // namespace rampart::refuge
