#pragma once

#include <memory>
#include <utility>
#include <vector>

namespace rampart {

/// Owns something that a plugin registered: a listener, a task, a command, an open menu. The
/// registration ends when the handle goes, which is safe even from inside its own callback.
class [[nodiscard]] Handle {
 public:
  Handle() = default;
  explicit Handle(std::shared_ptr<void> registration) : registration_(std::move(registration)) {}
  Handle(Handle&&) = default;
  Handle& operator=(Handle&&) = default;

 private:
  // The server holds it weakly, and strongly only during a call.
  std::shared_ptr<void> registration_;
};

/// Handles that end together: `handles_ += world.on(...)`.
class Handles {
 public:
  void operator+=(Handle handle) { handles_.push_back(std::move(handle)); }

 private:
  std::vector<Handle> handles_;
};

}  // namespace rampart
