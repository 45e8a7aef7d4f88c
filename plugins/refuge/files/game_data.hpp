#pragma once

#include <filesystem>

#include "plugins/refuge/content/content.hpp"
#include "plugins/refuge/content/limits.hpp"
#include "plugins/refuge/enemies/bestiary.hpp"

namespace rampart::refuge {

/// All that the plugin's folder holds.
struct GameData {
  Limits limits;
  Content content;
  Bestiary bestiary;
};

/// Throws std::runtime_error, which names the file and the line of the first fault.
GameData read_game_data(const std::filesystem::path& folder);

}  // namespace rampart::refuge
