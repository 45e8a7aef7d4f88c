#include "eternaltd/play/saves/coherence.hpp"

#include <algorithm>

namespace etd::detail {
namespace {

using std::ranges::all_of;

/// Returns whether `slots` has each of 0 to `count` - 1 once.
bool is_each_once(std::vector<std::size_t> slots, std::size_t count) {
  std::ranges::sort(slots);
  return slots.size() == count && std::ranges::adjacent_find(slots) == slots.end() &&
         (slots.empty() || slots.back() < count);
}

bool has_coherent_towers(const Match& match) {
  // Every tower slot must be exactly one of these: free, a tower with a reload, or a tower that
  // does not shoot.
  std::vector<std::size_t> slots;
  for (std::size_t slot = 0; slot < match.towers.size(); ++slot) {
    const std::optional<Tower>& tower = match.towers[slot];
    if (!tower) continue;
    if (slot_of(tower->kind) >= tower_table.size() || tower->level < 1 ||
        slot_of(tower->targeting) >= targeting_keys.size() ||
        slot_of(tower->owner) >= match.purses.size() ||
        (tower->target && slot_of(*tower->target) >= match.enemies.size())) {
      return false;
    }
    if (tower->kind != TowerKind::basic) slots.push_back(slot);
  }
  for (const Reload& reload : match.reloads) slots.push_back(slot_of(reload.tower));
  for (const TowerId id : match.free_tower_ids) slots.push_back(slot_of(id));
  const auto stands = [&](TowerId id) { return match.towers[slot_of(id)].has_value(); };
  if (!is_each_once(slots, match.towers.size()) || match.tallies.size() != match.towers.size() ||
      !all_of(match.reloads, stands, &Reload::tower) ||
      std::ranges::any_of(match.free_tower_ids, stands)) {
    return false;
  }
  // The reloads are in the order of the placements, and the next placement comes after them all.
  std::vector<std::uint64_t> serials;
  serials.reserve(match.reloads.size() + 1);
  for (const Reload& reload : match.reloads)
    serials.push_back(tower_of(match, reload.tower).serial);
  serials.push_back(match.placements);
  return std::ranges::adjacent_find(serials, std::greater_equal{}) == serials.end();
}

/// The next wave clears the list of enemies, so nothing may still refer to one between waves.
bool is_at_rest(const Match& match) {
  return match.unspawned == 0 && match.arrows.empty() && match.burns.empty() &&
         all_of(match.towers, [](const auto& tower) { return !tower || !tower->target; });
}

bool is_coherent_squad(const Squad& squad) {
  return 0 <= squad.waiting && squad.waiting <= squad.count && squad.count <= max_wave_enemies &&
         slot_of(squad.element) < element_keys.size() && squad.phases.size() <= max_phases &&
         squad.origin <= Origin::summoned && (squad.origin == Origin::listed || !has_traits(squad));
}

bool has_coherent_enemies(const Match& match) {
  if (match.squads.size() > max_fight_enemies || !all_of(match.squads, is_coherent_squad))
    return false;
  std::int64_t spawned = 0, waiting = 0;
  for (const Squad& squad : match.squads) {
    spawned += squad.count - squad.waiting;
    waiting += squad.waiting;
  }
  const bool fighting = match.phase == Phase::fighting;
  const auto is_coherent_enemy = [&](const Enemy& enemy) {
    return enemy.squad < match.squads.size() && (fighting || !enemy.alive) &&
           (enemy.phase == 0 || enemy.phase < squad_of(match, enemy).phases.size()) &&
           (!enemy.traits.any() || has_traits(squad_of(match, enemy))) &&
           std::ranges::count(four_ways, enemy.heading) == 1;
  };
  if (!all_of(match.enemies, is_coherent_enemy) || match.unspawned != waiting) return false;
  if (!fighting) return is_at_rest(match);
  const auto is_listed = [&](const Enemy& it) {
    return squad_of(match, it).origin == Origin::listed;
  };
  return spawned + waiting > 0 && std::ranges::count_if(match.enemies, is_listed) == spawned &&
         has_room_for(match, 0);
}

bool has_coherent_shots(const Match& match) {
  const auto joins = [&](TowerId source, EnemyId target) {
    return slot_of(source) < match.towers.size() && slot_of(target) < match.enemies.size();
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

/// No match comes near these, and no sum of such numbers overflows.
constexpr std::int64_t max_count = 100'000'000'000'000;
constexpr int max_int = 1'000'000'000;
constexpr double max_blow = 100 * max_damage;

constexpr float max_stride = max_enemy_speed / ticks_per_second;

/// Whether each of `values` is from 0 to `most`.
template <class T>
bool up_to(T most, std::initializer_list<std::type_identity_t<T>> values) {
  return all_of(values, [&](T value) { return T{} <= value && value <= most; });
}

bool is_sound_tally(const Tally& it) {
  return up_to(max_damage, {it.damage}) && up_to(max_count, {it.kills});
}

bool is_sound_tower(const std::optional<Tower>& it) {
  return !it || (up_to(max_int, {it->level}) &&
                 up_to(max_gold, {it->stored_cost, it->paid, it->paid_for_upgrades}) &&
                 up_to(Ticks{max_count}, {it->placed_at, it->warmth}));
}

bool is_sound_purse(const Purse& it) {
  return it.gold >= Gold{} && up_to(Ticks{max_count}, {it.left_at, it.missed.value_or(Ticks{})});
}

bool is_sound_squad(const Squad& it) {
  return up_to(max_int, {it.leak_cost, it.wave}) && up_to(max_damage, {it.max_health, it.armor}) &&
         up_to(max_gold, {it.bounty}) && up_to(Ticks{max_count}, {it.spawn_interval}) &&
         up_to(max_stride, {it.stride});
}

bool is_sound_enemy(const Enemy& it) {
  return up_to(max_damage, {it.health, it.armor}) && up_to(float{cell_size}, {it.way_left}) &&
         up_to(max_stride, {it.stride}) && up_to(100, {it.slow_percent});
}

bool is_sound_strike(const Strike& it) {
  return up_to(max_blow, {it.damage}) && up_to(max_int, {it.gold_percent}) &&
         up_to(100,
               {it.slow_percent, it.crusher_percent, it.critical_percent, it.napalm_percent}) &&
         slot_of(it.element) < element_keys.size();
}

bool is_sound_burn(const Burn& it) {
  return up_to(max_blow, {it.pulse_damage}) && up_to(max_int, {it.gold_percent}) &&
         up_to(100, {it.slow_percent});
}

bool is_sound_match(const Match& match) {
  return up_to(Ticks{max_count}, {match.now, match.next_spawn, match.play_time,
                                  match.wave_started_at, match.fought, match.overcharged_until}) &&
         all_of(match.ready_at, [](Ticks it) { return up_to(Ticks{max_count}, {it}); }) &&
         match.difficulty <= Difficulty::hard && std::ranges::count(speeds, match.speed) == 1 &&
         match.placements <= max_count && up_to(max_int, {match.lives}) &&
         up_to(max_wave, {match.cleared_wave}) && up_to(99, {match.gold_fraction}) &&
         all_of(match.purses, is_sound_purse) && all_of(match.towers, is_sound_tower) &&
         all_of(match.tallies, is_sound_tally) && is_sound_tally(match.sold) &&
         all_of(match.squads, is_sound_squad) && all_of(match.enemies, is_sound_enemy) &&
         all_of(match.arrows, is_sound_strike, &Arrow::strike) &&
         all_of(match.burns, is_sound_burn);
}

}  // namespace

bool is_coherent(const Save& save) {
  const Match& match = save.match;
  const std::size_t seats = match.purses.size();
  return seats == save.members.size() && seats <= max_seats && slot_of(match.next_coin) < seats &&
         match.phase < Phase::lost && match.wave >= 0 && match.wave <= max_wave &&
         has_coherent_towers(match) && has_coherent_enemies(match) && has_coherent_shots(match);
}

bool is_in_range(const Save& save) {
  const auto is_sound_member = [](const Member& it) { return up_to(max_wave, {it.owed_score}); };
  return is_sound_match(save.match) && all_of(save.members, is_sound_member) && save.edition >= 1 &&
         (!save.history || up_to(max_pages, {save.history->pages}));
}

bool is_in_range(const Replay& replay) {
  return up_to(max_pages, {replay.history.pages}) && replay.difficulty <= Difficulty::hard &&
         !replay.members.empty() && replay.score >= 1 && up_to(Ticks{max_count}, {replay.ends_at});
}

bool is_in_range(const Command& command) {
  const auto* place = std::get_if<PlaceTower>(&command);
  const auto* grant = std::get_if<GrantGold>(&command);
  const auto* aim = std::get_if<SetTargeting>(&command);
  const auto* use = std::get_if<UseAbility>(&command);
  return (aim == nullptr || slot_of(aim->targeting) < targeting_keys.size()) &&
         (use == nullptr || slot_of(use->ability) < ability_table.size()) &&
         (place == nullptr || slot_of(place->kind) < tower_table.size()) &&
         (grant == nullptr || grant->amount >= Gold{});
}

}  // namespace etd::detail
