#pragma once

#include <mutex>

#include "server/base/loop.hpp"
#include "server/host/hub/file/layout.hpp"
#include "server/world/map.hpp"

namespace rampart::server {

/// Finds the safe ground for the spawn of hub.yml, once for all copies, and logs where that is. Any
/// thread may use it.
class HubSpawn {
 public:
  /// `background` is the thread that prepares maps, where `on_found` runs too.
  HubSpawn(Loop& background, std::function<void()> on_found)
      : background_(background), on_found_(std::move(on_found)) {}

  /// The map must be prepared. Only the background thread can read a streamed one, so for that the
  /// answer is at first the wanted place itself, and `on_found` says when to ask again.
  Location in(const std::shared_ptr<Map>& map, const Placement& wanted);

 private:
  Loop& background_;
  std::function<void()> on_found_;
  std::mutex mutex_;
  std::weak_ptr<Map> map_;
  Placement wanted_;
  Location found_;
};

}  // namespace rampart::server
