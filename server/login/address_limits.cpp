#include "server/login/address_limits.hpp"

#include <algorithm>

namespace rampart::server {
namespace {

constexpr std::chrono::seconds attempt_cost{1};
constexpr int attempts_for_each_player = 2;

}  // namespace

bool AddressLimits::applies_to(const Network& address) const {
  return !any_contains(shared_, address);
}

bool AddressLimits::allows_attempt(const Network& address, Clock::time_point now) {
  if (!applies_to(address)) return true;
  // Idle addresses are removed only when the table has doubled, which keeps the cost of an attempt
  // constant.
  if (uses_.size() > 2 * size_after_forgetting_) forget_the_idle(now);
  Use& use = uses_[address.subscriber()];
  const auto clear_at = std::max(use.clear_at, now) + attempt_cost;
  if (clear_at - now > attempt_cost * attempts_for_each_player * most_players_) return false;
  use.clear_at = clear_at;
  return true;
}

bool AddressLimits::has_room(const Network& address) const {
  const auto use = uses_.find(address.subscriber());
  return use == uses_.end() || use->second.slots.use_count() < most_players_;
}

Handle AddressLimits::take_slot(const Network& address) {
  if (!applies_to(address)) return {};
  std::weak_ptr<void>& slots = uses_[address.subscriber()].slots;
  std::shared_ptr<void> slot = slots.lock();
  if (!slot) slots = slot = std::make_shared<bool>();
  return Handle{std::move(slot)};
}

void AddressLimits::forget_the_idle(Clock::time_point now) {
  std::erase_if(uses_, [now](const auto& each) {
    return each.second.slots.expired() && each.second.clear_at <= now;
  });
  size_after_forgetting_ = uses_.size();
}

}  // namespace rampart::server
