#pragma once

#include "eternaltd/play/match/generated_level.hpp"
#include "plugins/api/messages.hpp"

namespace etd::hints {

bool allows(const GeneratedLevel& level, TowerKind tower);

/// Returns the phrase `key`, and after it the phrase `<key>.<tower>` of each tower that has one and
/// may be built.
rampart::Text with_advice(const rampart::Messages& words, const GeneratedLevel& level,
                          const std::string& key,
                          std::vector<rampart::TextArgument> arguments = {});

}  // namespace etd::hints
