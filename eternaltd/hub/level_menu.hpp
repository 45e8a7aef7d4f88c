#pragma once

#include "eternaltd/hub/standings.hpp"

namespace etd {

/// Levels to choose from. It must outlive the menus that it opens.
struct LevelMenu {
  const rampart::Messages& words;
  const Catalog& catalog;
  const Standings& standings;
  rampart::Text title;
  std::vector<const Venue*> venues;

  /// Pages count from 0.
  void open(rampart::Player& player, std::size_t page = 0) const;
};

}  // namespace etd
