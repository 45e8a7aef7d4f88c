#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "server/maps/environments.hpp"
#include "server/world/registrations.hpp"

namespace rampart::server {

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
  /// Whether the plugin of that name, in any letter case, runs and has registered anything.
  bool is_active(std::string_view plugin) const;

  /// Rises with each change, and takes no lock to read.
  unsigned revision() const { return revision_; }
  std::shared_ptr<const Registrations> current() const;
  /// These outlast their plugins, since clients keep them.
  Environments& environments() { return environments_; }
  const Environments& environments() const { return environments_; }

 private:
  struct Entry {
    std::shared_ptr<const Owner> owner;
    std::function<void(Registrations&)> add_to;
  };

  Handle insert(Entry entry);
  void publish();

  Environments environments_;
  mutable std::mutex mutex_;
  std::map<unsigned, Entry> entries_;
  std::shared_ptr<const Registrations> current_ = std::make_shared<Registrations>();
  std::atomic<unsigned> revision_ = 0;
};

}  // namespace rampart::server
