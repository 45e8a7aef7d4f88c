#include "eternaltd/play/hints/advice.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace etd::hints {

bool allows(const GeneratedLevel& level, TowerKind tower) {
  return std::ranges::count(level.forbidden_towers, tower) == 0;
}

rampart::Text with_advice(const rampart::Messages& words, const GeneratedLevel& level,
                          const std::string& key, std::vector<rampart::TextArgument> arguments) {
  rampart::Text text = words(key, std::move(arguments));
  for (const TowerFacts& tower : tower_table) {
    const std::string advice = fmt::format("{}.{}", key, tower.key);
    if (allows(level, tower.kind) && words.has(advice)) text += " " + words(advice);
  }
  return text;
}

}  // namespace etd::hints
