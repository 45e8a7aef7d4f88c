#pragma once

#include "eternaltd/match/catalog.hpp"

namespace etd {

/// `/etd` with all its forms. It refers to both arguments.
rampart::Command etd_command(rampart::Host& host, const Catalog& catalog);

}  // namespace etd
