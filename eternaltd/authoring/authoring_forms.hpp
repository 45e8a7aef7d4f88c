#pragma once

#include "eternaltd/match/catalog.hpp"

namespace etd {

/// `edit`, `selectfloor`, `selectfloorcoordinates`, `register` and `showselection`. They refer to
/// the host and the catalog.
void add_authoring_forms(rampart::Command& etd, rampart::Host& host, const Catalog& catalog);

}  // namespace etd
