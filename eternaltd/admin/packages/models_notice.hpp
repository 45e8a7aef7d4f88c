#pragma once

#include "eternaltd/content/files/content.hpp"
#include "plugins/api/host.hpp"

namespace etd::packages {

/// Says in the log, at one start only, that the towers have models and how to turn them on. Call it
/// after `Packages::start`, whose job finds out whether they are installed already.
void announce_models(rampart::Host& host);

/// Warns of each model that a wave names and that is missing. It is for `--check`, since a running
/// server loads its models later.
void check_wave_models(rampart::Host& host, const content::Content& content);

}  // namespace etd::packages
