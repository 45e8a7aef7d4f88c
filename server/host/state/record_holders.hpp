#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "plugins/api/world.hpp"
#include "server/host/state/executor.hpp"

namespace rampart::server {

class Router;

/// Which of one plugin's records are held on this server, and in which worlds. Any thread may call
/// it.
class RecordHolders {
 public:
  struct Attempt {
    bool is_granted;
    /// This is the world of the other holder, if they have named one.
    std::shared_ptr<const WorldLink> world;
  };

  RecordHolders(Executor executor, Storage& storage, Router& router)
      : executor_(std::move(executor)), storage_(storage), router_(router) {}

  Attempt take(const std::string& id);
  void set_world(const std::string& id, std::shared_ptr<const WorldLink> world);
  /// Its lease goes too, after the writes that the storage has been handed.
  void release(const std::string& id);
  /// A record may outlive its plugin, and the storage, in an answer that is never delivered.
  void release_all();
  /// Closes the record's world, now or as soon as it is named, since it can no longer be saved.
  void lose(const std::string& id);
  bool is_held(const std::string& id) const;

 private:
  struct Holder {
    std::shared_ptr<const WorldLink> world;
    bool is_lost = false;
  };

  void close_if_lost(const Holder& holder) const;
  void release_lease(const std::string& id) const;

  Executor executor_;
  Storage& storage_;
  Router& router_;
  /// It is held while a release is posted too, so that the next holder's read comes after that.
  mutable std::mutex mutex_;
  std::map<std::string, Holder> holders_;
};

}  // namespace rampart::server
