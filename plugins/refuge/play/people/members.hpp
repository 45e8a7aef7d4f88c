#pragma once

#include "plugins/refuge/play/common/crew.hpp"

namespace rampart::refuge {

/// Keeps who may enter a world. Only its owner changes that.
class Members {
 public:
  static constexpr int most = 4;

  Members(World& world, const Messages& words, WorldState& state)
      : world_(world), words_(words), state_(state) {}

  /// Returns whether it has invited them, and tells `owner` if not.
  bool invite(Player& owner, const std::string& name);
  void remove(Player& owner, const std::string& name);
  /// Makes a member of one who has been invited. Returns why the player may not enter, if so.
  std::optional<Text> admit(const Profile& profile);
  Text list() const;

 private:
  bool is_owner(Player& player) const;
  bool is_full() const;

  World& world_;
  const Messages& words_;
  WorldState& state_;
  /// The names are in lower case, and each has the age of the world at which it expires.
  std::map<std::string, Ticks> invitations_;
};

}  // namespace rampart::refuge
