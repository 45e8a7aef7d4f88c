#pragma once

#include <map>
#include <mutex>
#include <string>

#include "plugins/api/events.hpp"
#include "plugins/api/host.hpp"
#include "plugins/packs/plugin/edition.hpp"

namespace packs {

/// Keeps every player on the shelf's latest edition. Any thread may call it.
class Courier {
 public:
  Courier(rampart::Host& host, const Shelf& shelf);

  void deliver_to_all();

 private:
  void meet(rampart::Player& player);
  void deliver(rampart::Player& player);
  void hear(const rampart::PackStatusChanged& change);
  bool take_resend(const rampart::Player& player);

  rampart::Host& host_;
  const Shelf& shelf_;
  std::mutex mutex_;
  /// By name, for everyone online: how often the latest edition was sent again.
  std::map<std::string, int, std::less<>> resends_;
  rampart::Handles handles_;
};

}  // namespace packs
