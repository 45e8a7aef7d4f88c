#include "plugins/api/leaderboard.hpp"

namespace rampart {

std::vector<Score> Leaderboard::top() const {
  const std::scoped_lock lock{mutex_};
  return top_;
}

Handle Leaderboard::watch(World& world, std::function<void(const std::vector<Score>&)> show) const {
  const unsigned first = revision();
  show(top());
  return world.every(Ticks{1}, [this, shown = first, show = std::move(show)]() mutable {
    if (const unsigned latest = revision(); std::exchange(shown, latest) != latest) show(top());
  });
}

void Leaderboard::replace(std::vector<Score> top) {
  const std::scoped_lock lock{mutex_};
  if (top == top_) return;
  top_ = std::move(top);
  ++revision_;
}

}  // namespace rampart
