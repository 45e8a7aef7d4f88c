#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "eternaltd/rules/level.hpp"
#include "protocol/types/gameplay.hpp"

namespace etd::content {

enum class Theme : std::uint8_t { meadow, caves, nether };
/// It is indexed by Theme.
inline constexpr std::array<std::string_view, 3> theme_names{"meadow", "caves", "nether"};

/// The places that an arena can be drawn as. Each theme has three, in the order of the themes.
enum class SceneId : std::uint8_t {
  meadow,
  millpond,
  highlands,
  geode,
  mineshaft,
  deep_dark,
  crimson_pass,
  ghast_valley,
  fortress
};
/// It is indexed by SceneId.
inline constexpr std::array<std::string_view, 9> scene_names{
    "meadow",    "millpond",     "highlands",    "geode",   "mineshaft",
    "deep_dark", "crimson_pass", "ghast_valley", "fortress"};

/// The origin of every level that is drawn from a layout.
inline constexpr rampart::BlockPos layout_origin{0, 65, 0};
inline constexpr int max_difficulty = 10;

struct HighScore {
  int wave = 0;
  std::string player = "no one";

  bool operator==(const HighScore&) const = default;
};

/// Lines of chat, by wave number.
using WaveMessages = std::map<int, std::vector<rampart::Text>>;

/// A level with its waves: what the rules play, and what players are shown of it.
struct LevelFile {
  /// The file's name in lower case, without `.yml`.
  std::string id;
  rampart::Text name;
  /// It still has its placeholders; see `describe`.
  std::vector<rampart::Text> description;
  Theme theme = Theme::meadow;
  SceneId scene = SceneId::meadow;
  rampart::Environment environment = rampart::Environment::overworld;
  /// The path of a saved world, from `worlds/`. It is empty if the arena is drawn.
  std::string world;
  /// Where the rules' point (0, 0, 0) is. The floor's blocks are one below.
  rampart::BlockPos origin = layout_origin;
  /// The level is played with the tutorial's steps, and is offered to newcomers.
  bool tutorial = false;
  /// It is a day's challenge, which has no file.
  bool is_daily = false;
  /// From 1 to `max_difficulty`, or 0 if it is not rated.
  int difficulty = 0;
  rampart::Item icon = rampart::Item::grass_block;
  /// It counts the reworks of the level's waves. Each edition has records of its own.
  int edition = 1;
  /// The record that stands until a player beats it.
  HighScore high_score;
  /// The first are shown when their wave is the next to come, and the second as it begins.
  WaveMessages prewave_messages, wave_messages;
  std::shared_ptr<const Level> rules;
};

/// Returns the description, with `$highscoreWave` and `$highscorePlayer` filled in.
std::vector<rampart::Text> describe(const LevelFile& level, const HighScore& record);

}  // namespace etd::content
