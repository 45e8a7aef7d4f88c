#pragma once

#include <memory>
#include <vector>

#include "plugins/api/handle.hpp"

namespace rampart::server {

/// Registrations that their handles own. One may add or end others, or itself, while it is called.
template <class Callback>
class Callbacks {
 public:
  Handle add(Callback callback) {
    auto owned = std::make_shared<Callback>(std::move(callback));
    list_.push_back(owned);
    return Handle{std::move(owned)};
  }

  /// Visits those that were there at the start, in the order in which they were added.
  template <class Visitor>
  void for_each(const Visitor& visit) {
    for (std::size_t index = 0, count = list_.size(); index < count; ++index) {
      if (const auto callback = list_[index].lock()) visit(*callback);
    }
  }

  /// Forgets the ended ones. Not during `for_each`.
  void prune() {
    std::erase_if(list_, [](const auto& callback) { return callback.expired(); });
  }

 private:
  std::vector<std::weak_ptr<Callback>> list_;
};

}  // namespace rampart::server
