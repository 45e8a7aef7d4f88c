#include "plugins/refuge/rules/world_state.hpp"

#include <algorithm>

namespace rampart::refuge {
namespace {

std::string tally_key(Need::Kind kind, const std::string& what) {
  return name_in(need_names, kind) + ":" + what;
}

}  // namespace

bool WorldState::anyone_has(Skill skill) const {
  return std::ranges::any_of(characters, [skill](const auto& each) {
    return each.second.is_member && each.second.skills.contains(skill);
  });
}

std::optional<Ending> WorldState::ending() const {
  if (!broadcast || broadcast->seconds < Broadcast::length) return std::nullopt;
  return broadcast->ending;
}

void WorldState::tally(Need::Kind kind, const std::string& what, int count) {
  int& sum = tallies[tally_key(kind, what)];
  sum = std::min(sum + count, 1'000'000);
}

int WorldState::tally_of(Need::Kind kind, const std::string& what) const {
  const auto found = tallies.find(tally_key(kind, what));
  return found != tallies.end() ? found->second : 0;
}

const ChunkState* ChunkStates::find(BlockPos block) const {
  const auto found = all_.find(chunk_containing(block));
  return found != all_.end() ? &found->second : nullptr;
}

ChunkState& ChunkStates::edit(BlockPos block) {
  changed_.insert(chunk_containing(block));
  return all_[chunk_containing(block)];
}

}  // namespace rampart::refuge
