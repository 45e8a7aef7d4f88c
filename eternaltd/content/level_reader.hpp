#pragma once

#include <functional>
#include <optional>
#include <string>

#include "eternaltd/content/waves_reader.hpp"

namespace etd::content {

/// Gives the waves that a `wavesConfigFile` names, or throws `Fault`.
using FindWaves = std::function<const WavesFile&(const YamlNode& name)>;

/// Empty if the level or its waves are disabled. Throws `Fault`.
std::optional<LevelFile> read_level(const std::string& id, const YamlNode& root, Balance balance,
                                    const FindWaves& find_waves, const Report& report);

}  // namespace etd::content
