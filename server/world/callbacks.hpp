#pragma once

#include <memory>
#include <vector>

#include "plugins/api/handle.hpp"
#include "plugins/api/rules/prefetch.hpp"

namespace rampart::server {

/// Registrations that their handles own. One may add or end others, or itself, while it is called.
/// Each has a `Key` beside it, so that passing it over does not touch it.
template <class Key, class Callback>
class Callbacks {
 public:
  Handle add(Key key, Callback callback) {
    untidy_ = true;
    auto owned = std::make_shared<Callback>(std::move(callback));
    list_.push_back({key, owned.get(), owned});
    return Handle{std::move(owned)};
  }

  /// Offers `wanted` the keys that were there at the start, in the order in which they were added,
  /// and visits the callbacks that it picks. It may change a key.
  template <class Filter, class Visitor>
  void for_each(const Filter& wanted, const Visitor& visit) {
    const Visit guard{*this};
    for (std::size_t index = 0, count = list_.size(); index < count; ++index) {
      if (!wanted(list_[index].key)) continue;
      if (const auto callback = list_[index].callback.lock()) {
        visit(*callback);
      } else {
        untidy_ = true;
      }
    }
  }

  void prefetch_keys() const { prefetch_elements(list_); }
  template <class Filter>
  void prefetch_callbacks(const Filter& wanted) const {
    for (const Entry& entry : list_) {
      if (wanted(entry.key)) prefetch(*entry.address);
    }
  }

 private:
  struct Entry {
    Key key;
    /// Its memory lasts as long as the weak pointer.
    const Callback* address;
    std::weak_ptr<Callback> callback;
  };
  struct Visit {
    explicit Visit(Callbacks& all) : all(all) { ++all.visits_; }
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;
    ~Visit() {
      if (--all.visits_ == 0 && all.untidy_) all.forget_ended();
    }

    Callbacks& all;
  };

  void forget_ended() {
    untidy_ = false;
    std::erase_if(list_, [](const Entry& entry) { return entry.callback.expired(); });
  }

  std::vector<Entry> list_;
  int visits_ = 0;
  /// One was added or found ended, so it is time to look for more.
  bool untidy_ = false;
};

}  // namespace rampart::server
