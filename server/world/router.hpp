#pragma once

#include <functional>
#include <memory>

#include "server/base/task.hpp"
#include "server/world/map.hpp"

namespace rampart::server {

class Session;

/// Takes players and tasks to the worlds that they are meant for. The host implements it. Any
/// thread may call it.
class Router {
 public:
  virtual void forward(std::unique_ptr<Session> session) = 0;
  /// Runs `task` on the world's worker, with null if the world has closed. What it throws ends the
  /// world.
  virtual void post(std::shared_ptr<const WorldLink> world, std::function<void(World*)> task) = 0;
  /// Runs `task` on the thread that prepares maps.
  virtual void in_background(Task task) = 0;
  /// The map that players who go home are taken to.
  virtual std::shared_ptr<Map> hub() const = 0;
  virtual bool is_draining() const = 0;

 protected:
  ~Router() = default;
};

}  // namespace rampart::server
