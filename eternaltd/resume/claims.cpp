#include "eternaltd/resume/claims.hpp"

#include <fmt/core.h>

#include <random>

#include "eternaltd/resume/sweep.hpp"

namespace etd {

Claims::Attempt Claims::take(const MatchId& id) {
  const std::scoped_lock lock{mutex_};
  sweep(holders_, holders_after_sweep_, [](const Holder& it) { return it.claim.expired(); });
  Holder& holder = holders_[id];
  if (!holder.claim.expired()) return {.world = holder.world};
  auto claim = std::make_shared<const Claim>(Claim{id});
  holder = {.claim = claim};
  return {.claim = std::move(claim)};
}

std::shared_ptr<const Claim> Claims::take_new() {
  // Making one asks the processor what it can do, which is slow in a virtual machine.
  thread_local std::random_device random;
  return take(fmt::format("{:08x}{:08x}", random(), random())).claim;
}

void Claims::opened(const Claim& claim, std::shared_ptr<const rampart::WorldLink> world) {
  const std::scoped_lock lock{mutex_};
  holders_.at(claim.id).world = std::move(world);
}

bool Claims::is_taken(const MatchId& id) const {
  const std::scoped_lock lock{mutex_};
  const auto holder = holders_.find(id);
  return holder != holders_.end() && !holder->second.claim.expired();
}

}  // namespace etd
