#include "eternaltd/rules/match.hpp"

#include <utility>

namespace etd {

Match new_match(std::shared_ptr<const Level> level, std::uint64_t seed) {
  const Field& field = level->field;
  Match match{
      .lives = level->balance.lives,
      .random = {seed},
      .distances = field.distances(),
      .purses = {{level->balance.starting_gold}},
      .tiles = field.tiles(),
      .tower_ids = {field.columns(), field.rows(), TowerId{}},
  };
  match.level = std::move(level);
  return match;
}

bool is_over(const Match& match) {
  if (match.phase == Phase::fighting) return false;
  return match.phase == Phase::lost || !has_wave(*match.level, match.wave + 1);
}

}  // namespace etd
