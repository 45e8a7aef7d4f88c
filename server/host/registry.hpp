#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "plugins/api/host.hpp"

namespace rampart::server {

/// One run of a plugin, from its construction to a reload. Its code is called only while `active`.
struct Owner {
  std::string name;
  std::atomic<bool> active = false;
};

struct Listing;

struct ServedFile {
  std::string path;
  WebFile file;
};

struct ProvidedService {
  std::type_index type;
  std::shared_ptr<void> service;
};

/// What is in force at one time. Immutable, so workers read it without a lock.
struct Registrations {
  template <class Item>
  using List = std::vector<std::shared_ptr<const Item>>;

  List<Command> commands;
  List<Listener> listeners;
  List<Listing> games;
  List<GameFactory> hub_furnishers;
  /// The last counts.
  List<std::shared_ptr<Map>> hubs;
  List<ServedFile> files;
  List<ProvidedService> services;
};

/// Collects what the server and its plugins register. Any thread may call it.
class Registry {
 public:
  /// Puts `item` in `list` while the handle lives and `owner` is active.
  template <class Item>
  Handle add(std::shared_ptr<const Owner> owner, Registrations::List<Item> Registrations::* list,
             Item item) {
    return insert({std::move(owner), [list, shared = std::make_shared<const Item>(std::move(item))](
                                         Registrations& all) { (all.*list).push_back(shared); }});
  }
  /// Throws std::invalid_argument if the name or an alias is taken.
  Handle add(std::shared_ptr<const Owner> owner, Command command);
  void set_active(Owner& owner, bool active);

  /// Rises with each change, and takes no lock to read.
  unsigned revision() const { return revision_; }
  std::shared_ptr<const Registrations> current() const;

 private:
  struct Entry {
    std::shared_ptr<const Owner> owner;
    std::function<void(Registrations&)> add_to;
  };

  Handle insert(Entry entry);
  void publish();

  mutable std::mutex mutex_;
  std::map<unsigned, Entry> entries_;
  std::shared_ptr<const Registrations> current_ = std::make_shared<Registrations>();
  std::atomic<unsigned> revision_ = 0;
};

}  // namespace rampart::server
