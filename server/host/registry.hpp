#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <variant>
#include <vector>

#include "plugins/api/command.hpp"
#include "plugins/api/listener.hpp"

namespace rampart::server {

/// One run of a plugin, from its construction to a reload. Its code is called only while `active`.
struct Owner {
  std::string name;
  std::atomic<bool> active = false;
};

/// The commands and listeners in force at one time. Immutable, so workers read it without a lock.
struct Registrations {
  std::vector<std::shared_ptr<const Command>> commands;
  std::vector<std::shared_ptr<const Listener>> listeners;
};

/// Collects what the server and its plugins register. Any thread may call it.
class Registry {
 public:
  /// Throws std::invalid_argument if the name or an alias is taken.
  Handle add(std::shared_ptr<const Owner> owner, Command command);
  Handle add(std::shared_ptr<const Owner> owner, Listener listener);
  void set_active(Owner& owner, bool active);

  /// Rises with each change, and takes no lock to read.
  unsigned revision() const { return revision_; }
  std::shared_ptr<const Registrations> current() const;

 private:
  struct Entry {
    std::shared_ptr<const Owner> owner;
    std::shared_ptr<const Command> command;
    std::shared_ptr<const Listener> listener;
  };

  Handle insert(Entry entry);
  void publish();

  mutable std::mutex mutex_;
  std::map<unsigned, Entry> entries_;
  std::shared_ptr<const Registrations> current_ = std::make_shared<Registrations>();
  std::atomic<unsigned> revision_ = 0;
};

}  // namespace rampart::server
