#pragma once

#include <algorithm>
#include <vector>

#include "plugins/api/entity.hpp"
#include "plugins/bunny/rules/forecast.hpp"

namespace bunny {

/// The entities of things that come and go. Each picture names those that are in it.
class Troupe {
 public:
  /// Moves the entity of `key`, or has `spawn` make it.
  void show(std::ptrdiff_t key, const rampart::Location& location, const auto& spawn) {
    const auto found = std::ranges::find(members_, key, &Member::key);
    if (found == members_.end()) return members_.push_back({key, spawn()});
    found->entity.move_to(location);
    found->absent = 0;
  }

  /// Ends a picture that stays for `ticks`. Those that it lacks go once the client has glided them
  /// to their last place, so a coin vanishes as the Bunny is seen to touch it.
  void end_picture(int ticks) {
    std::erase_if(members_, [](const Member& member) { return member.absent >= glide_ticks; });
    for (Member& member : members_) member.absent += ticks;
  }

 private:
  struct Member {
    std::ptrdiff_t key;
    rampart::Entity entity;
    int absent = 0;
  };

  std::vector<Member> members_;
};

}  // namespace bunny
