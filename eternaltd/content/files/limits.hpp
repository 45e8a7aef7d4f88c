#pragma once

#include <cstddef>

// These are the most that a file may hold. docs/operators/limits.md lists the main ones.
namespace etd::content::limits {

/// This is enough for the locations of the largest field.
inline constexpr std::size_t file_bytes = 1024 * 1024;
inline constexpr std::size_t nesting = 8;
/// Values that a file's aliases repeat, all together.
inline constexpr std::size_t aliased_values = 2000;
inline constexpr std::size_t text_bytes = 1000;
/// Lines of one description, or of one wave's message.
inline constexpr std::size_t lines = 32;
/// Unknown keys that are listed for one file.
inline constexpr std::size_t unknown_keys = 20;

inline constexpr std::size_t id_length = 64;
/// Columns or rows of a layout.
inline constexpr int side = 64;
/// Columns or rows of a field in a saved world.
inline constexpr int world_side = 128;
inline constexpr int leaderboard_places = 10;
inline constexpr int waves = 1000;
inline constexpr int editions = 100;
/// These limit the entries of one wave and the enemies of one entry. Their product stays below
/// `max_wave_enemies`.
inline constexpr std::size_t entries = 8;
inline constexpr int amount = 500;

}  // namespace etd::content::limits
