#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "protocol/types/gameplay.hpp"

namespace rampart::server {

/// `ops.json`, in vanilla's format. For the control thread alone.
class Operators {
 public:
  struct Entry {
    std::string name;
    int level = 4;
    bool bypasses_player_limit = false;
  };

  /// Throws std::runtime_error if the file is there and broken.
  explicit Operators(std::filesystem::path file);

  const Entry* find(Uuid player) const;
  std::optional<Profile> find(std::string_view name) const;

  /// Returns whether that changed anything. Throws, and changes nothing, if it cannot be saved.
  bool set(const Profile& player, bool is_operator);

 private:
  std::filesystem::path file_;
  std::map<Uuid, Entry> entries_;
};

}  // namespace rampart::server
