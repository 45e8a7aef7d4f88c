#include "eternaltd/sim/search/tactics.hpp"

#include <algorithm>

namespace etd::sim {
namespace {

/// Beams that share a target kill it before they are warm, so most of these spread the fire.
constexpr std::array<std::array<Targeting, 2>, 4> targetings{{
    {Targeting::standard, Targeting::standard},
    {Targeting::first, Targeting::last},
    {Targeting::nearest, Targeting::nearest},
    {Targeting::strongest, Targeting::first},
}};
constexpr std::array ability_moments{30, 55};
constexpr int ticks_between_looks = 10;

/// The whole way is that from the first start, wherever the enemy came from.
double share_of_way(const Match& match, const Enemy& enemy) {
  const Field& field = match.level->field;
  const Distances& paths = enemy.air ? field.distances() : match.distances;
  return 1 - static_cast<double>(paths[enemy.goal]) / paths[field.starts().front()];
}

void use_abilities(SimulatedPlayer& player, int percent) {
  const Match& match = player.match();
  if (match.living.empty() || reach_of(match) * 100 < percent) return;
  const Cell middle = cell_of(enemy_of(match, match.living[match.living.size() / 2]));
  for (const AbilityFacts& facts : ability_table) player.give(UseAbility{facts.ability, middle});
}

/// It gives up once fewer than `least_lives` are left.
SimulatedPlayer after_wave(SimulatedPlayer player, const Tactics& tactics, int least_lives,
                           Effort& effort) {
  const Match& match = player.match();
  for (std::size_t index = 0; index < match.reloads.size(); ++index) {
    const Cell cell = tower_of(match, match.reloads[index].tower).cell;
    player.give(SetTargeting{cell, tactics.targeting[index % 2]});
  }
  player.start_wave();
  ++effort.waves;
  for (; match.phase == Phase::fighting && match.lives >= least_lives; ++effort.ticks) {
    if (tactics.abilities_at_percent < 100 && match.now.count % ticks_between_looks == 0) {
      use_abilities(player, tactics.abilities_at_percent);
    }
    player.tick();
  }
  return player;
}

}  // namespace

Effort& Effort::operator+=(const Effort& other) {
  attempts += other.attempts;
  waves += other.waves;
  ticks += other.ticks;
  return *this;
}

double share_dealt(const Match& match) {
  double left = 0, whole = 0;
  for (const Squad& squad : match.squads) {
    left += squad.max_health * squad.waiting;
    whole += squad.max_health * squad.count;
  }
  for (const Enemy& enemy : match.enemies) left += enemy.health;
  return left < whole ? 1 - left / whole : 0;
}

double reach_of(const Match& match) {
  double reach = 0;
  for (const Enemy& enemy : match.enemies) reach = std::max(reach, share_of_way(match, enemy));
  return reach;
}

Tactics fight_well(SimulatedPlayer& player, Tactics tactics, Effort& effort) {
  const Tactics first{tactics.targeting};
  tactics = first;
  SimulatedPlayer best = after_wave(player, tactics, 0, effort);
  const auto merit = [](const Match& it) { return std::pair{it.lives, share_dealt(it)}; };
  const auto try_out = [&](const Tactics& other) {
    if (other == first || best.match().lives == player.match().lives) return;
    SimulatedPlayer tried = after_wave(player, other, best.match().lives, effort);
    if (merit(tried.match()) <= merit(best.match())) return;
    best = std::move(tried);
    tactics = other;
  };
  for (const auto& targeting : targetings) try_out({targeting});
  for (const int percent : ability_moments) try_out({tactics.targeting, percent});
  player = std::move(best);
  return tactics;
}

}  // namespace etd::sim
