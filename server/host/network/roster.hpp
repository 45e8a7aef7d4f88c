#pragma once

#include <map>
#include <string>
#include <string_view>

#include "server/host/network/peers.hpp"

namespace rampart::server {

class Directory;

/// Who is on the other servers of the network. For the control thread alone.
class Roster {
 public:
  struct Entry {
    Uuid id;
    std::string name;
    ServerId server = 0;
  };

  Roster(Peers& peers, Directory& directory);
  Roster(const Roster&) = delete;

  const std::map<Uuid, Entry>& entries() const { return entries_; }
  const Entry* find(Uuid player) const;
  /// In any letter case, but an exact match first.
  const Entry* find(std::string_view name) const;

 private:
  std::map<Uuid, Entry> entries_;
};

}  // namespace rampart::server
