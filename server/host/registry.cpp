#include "server/host/registry.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "protocol/types/strings.hpp"
#include "server/host/command/grammar.hpp"

namespace rampart::server {
namespace {

bool is_yielding(const Registrations& all, const Command* command) {
  return std::ranges::any_of(all.yielding_commands,
                             [command](const auto& each) { return each.get() == command; });
}

/// Adds each yielding command to the others, under those of its names that are free.
void add_yielding_commands(Registrations& all) {
  for (auto& command : all.yielding_commands) {
    std::vector<std::string> names = names_of(*command);
    const auto taken = std::erase_if(
        names, [&](const std::string& name) { return find_command(all, name) != nullptr; });
    if (names.empty()) continue;
    if (taken > 0) {
      Command renamed = *command;
      renamed.name = names.front();
      renamed.aliases.assign(names.begin() + 1, names.end());
      command = std::make_shared<const Command>(std::move(renamed));
    }
    all.commands.push_back(command);
  }
}

}  // namespace

Handle Registry::add(std::shared_ptr<const Owner> owner, Command command) {
  const auto taken = current();
  for (const std::string& name : names_of(command)) {
    const Command* holder = find_command(*taken, name);
    if (holder != nullptr && !is_yielding(*taken, holder)) {
      throw std::invalid_argument(fmt::format("there is a /{} already", name));
    }
  }
  return add(std::move(owner), &Registrations::commands, std::move(command));
}

void Registry::set_active(Owner& owner, bool active) {
  const std::scoped_lock lock{mutex_};
  owner.active = active;
  publish();
}

bool Registry::is_active(std::string_view plugin) const {
  const std::scoped_lock lock{mutex_};
  return std::ranges::any_of(entries_, [plugin](const auto& each) {
    return each.second.owner->active && same_in_any_case(each.second.owner->name, plugin);
  });
}

std::shared_ptr<const Registrations> Registry::current() const {
  const std::scoped_lock lock{mutex_};
  return current_;
}

Handle Registry::insert(Entry entry) {
  const std::scoped_lock lock{mutex_};
  const unsigned id = revision_;
  entries_[id] = std::move(entry);
  publish();
  const auto remove = [id](Registry* registry) {
    // Destroyed after the lock is gone, since a handler may own further handles.
    decltype(entries_)::node_type removed;
    const std::scoped_lock guard{registry->mutex_};
    removed = registry->entries_.extract(id);
    registry->publish();
  };
  return Handle{std::shared_ptr<Registry>{this, remove}};
}

void Registry::publish() {
  auto next = std::make_shared<Registrations>();
  for (const auto& [id, entry] : entries_) {
    if (entry.owner->active) entry.add_to(*next);
  }
  add_yielding_commands(*next);
  next->heard_events = sort_listeners(next->listeners);
  current_ = std::move(next);
  ++revision_;
}

}  // namespace rampart::server
