#include "eternaltd/resume/claims.hpp"

#include <fmt/core.h>

#include <random>

namespace etd {

Claims::Attempt Claims::take(const MatchId& id) {
  const std::scoped_lock lock{mutex_};
  std::erase_if(holders_, [](const auto& entry) { return entry.second.claim.expired(); });
  const auto [holder, is_free] = holders_.try_emplace(id);
  if (!is_free) return {.world = holder->second.world};
  auto claim = std::make_shared<const Claim>(Claim{id});
  holder->second.claim = claim;
  return {.claim = std::move(claim)};
}

std::shared_ptr<const Claim> Claims::take_new() {
  std::random_device random;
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
