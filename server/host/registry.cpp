#include "server/host/registry.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "server/command/grammar.hpp"

namespace rampart::server {

Handle Registry::add(std::shared_ptr<const Owner> owner, Command command) {
  const std::scoped_lock lock{mutex_};
  for (const auto& [id, entry] : entries_) {
    for (const std::string& name : names_of(command)) {
      if (entry.command && answers_to(*entry.command, name)) {
        throw std::invalid_argument(fmt::format("/{} belongs to {}", name, entry.owner->name));
      }
    }
  }
  return insert({std::move(owner), std::make_shared<Command>(std::move(command)), nullptr});
}

Handle Registry::add(std::shared_ptr<const Owner> owner, Listener listener) {
  const std::scoped_lock lock{mutex_};
  return insert({std::move(owner), nullptr, std::make_shared<Listener>(std::move(listener))});
}

void Registry::set_active(Owner& owner, bool active) {
  const std::scoped_lock lock{mutex_};
  owner.active = active;
  publish();
}

std::shared_ptr<const Registrations> Registry::current() const {
  const std::scoped_lock lock{mutex_};
  return current_;
}

Handle Registry::insert(Entry entry) {
  const unsigned id = revision_;
  entries_[id] = std::move(entry);
  publish();
  const auto remove = [id](Registry* registry) {
    // Destroyed after the lock is gone, since a handler may own further handles.
    decltype(entries_)::node_type removed;
    const std::scoped_lock lock{registry->mutex_};
    removed = registry->entries_.extract(id);
    registry->publish();
  };
  return Handle{std::shared_ptr<Registry>{this, remove}};
}

void Registry::publish() {
  auto next = std::make_shared<Registrations>();
  for (const auto& [id, entry] : entries_) {
    if (!entry.owner->active) continue;
    if (entry.command) next->commands.push_back(entry.command);
    if (entry.listener) next->listeners.push_back(entry.listener);
  }
  current_ = std::move(next);
  ++revision_;
}

}  // namespace rampart::server
