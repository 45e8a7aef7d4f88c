#include "eternaltd/saves/coherence.hpp"

#include <algorithm>

namespace etd::detail {
namespace {

using std::ranges::all_of;

/// Whether `slots` has each of 0 to `count` - 1 once.
bool is_each_once(std::vector<std::size_t> slots, std::size_t count) {
  std::ranges::sort(slots);
  return slots.size() == count && std::ranges::adjacent_find(slots) == slots.end() &&
         (slots.empty() || slots.back() < count);
}

bool has_coherent_towers(const Match& match) {
  // Each slot is free, or reloads, or holds a tower that does not shoot.
  std::vector<std::size_t> slots;
  for (std::size_t slot = 0; slot < match.towers.size(); ++slot) {
    const std::optional<Tower>& tower = match.towers[slot];
    if (!tower) continue;
    if (slot_of(tower->kind) >= tower_table.size() || tower->level < 1 ||
        slot_of(tower->owner) >= match.purses.size() ||
        (tower->target && slot_of(*tower->target) >= match.enemies.size())) {
      return false;
    }
    if (tower->kind != TowerKind::basic) slots.push_back(slot);
  }
  for (const Reload& reload : match.reloads) slots.push_back(slot_of(reload.tower));
  for (const TowerId id : match.free_tower_ids) slots.push_back(slot_of(id));
  const auto stands = [&](TowerId id) { return match.towers[slot_of(id)].has_value(); };
  return is_each_once(slots, match.towers.size()) && match.tallies.size() == match.towers.size() &&
         all_of(match.reloads, stands, &Reload::tower) &&
         std::ranges::none_of(match.free_tower_ids, stands);
}

bool has_coherent_enemies(const Match& match) {
  std::int64_t total = 0;
  for (const Squad& squad : match.squads) {
    if (squad.count < 0 || slot_of(squad.element) >= element_keys.size()) return false;
    total += squad.count;
  }
  const bool fighting = match.phase == Phase::fighting;
  const bool counted = fighting ? std::ssize(match.enemies) + match.unspawned == total
                                : match.unspawned == 0 && match.arrows.empty();
  return counted && match.unspawned >= 0 && total <= max_wave_enemies &&
         all_of(match.enemies, [&](const Enemy& enemy) {
           return enemy.squad < match.squads.size() && (fighting || !enemy.alive) &&
                  std::ranges::count(four_ways, enemy.heading) == 1;
         });
}

bool has_coherent_shots(const Match& match) {
  const auto joins = [&](TowerId source, EnemyId target) {
    return (source == sold_tower || slot_of(source) < match.towers.size()) &&
           slot_of(target) < match.enemies.size();
  };
  std::vector<std::size_t> slots;
  for (const Arrow& arrow : match.arrows) {
    if (!joins(arrow.strike.source, arrow.target)) return false;
    slots.push_back(slot_of(arrow.id));
  }
  for (const ArrowId id : match.free_arrow_ids) slots.push_back(slot_of(id));
  return is_each_once(slots, slots.size()) && match.spent_burns <= match.burns.size() &&
         all_of(match.burns, [&](const Burn& burn) { return joins(burn.source, burn.enemy); });
}

}  // namespace

bool is_coherent(const Save& save) {
  const Match& match = save.match;
  const std::size_t seats = match.purses.size();
  return seats == save.members.size() && seats <= max_seats && slot_of(match.next_coin) < seats &&
         match.phase < Phase::lost && match.wave >= 0 && match.wave <= max_wave &&
         has_coherent_towers(match) && has_coherent_enemies(match) && has_coherent_shots(match);
}

}  // namespace etd::detail
