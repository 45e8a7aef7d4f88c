#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "eternaltd/rules/towers.hpp"

namespace etd {

class MatchSession;
class Observer;

/// What sets a level apart that has no file. All of it is empty for the others.
struct GeneratedLevel {
  /// Whatever refers to the level's context for longer than a call must `hold` it.
  std::weak_ptr<const void> owner;
  /// Every match has this seed.
  std::optional<std::uint64_t> seed;
  /// It starts a new match, in place of `/etd join`.
  std::optional<std::string> command;
  /// These say what the observer refuses, so that no hint recommends it.
  std::vector<TowerKind> forbidden_towers;
  bool forbids_building_in_waves = false;
  std::function<std::unique_ptr<Observer>(MatchSession&)> make_observer;
};

}  // namespace etd
