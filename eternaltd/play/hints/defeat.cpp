#include "eternaltd/play/hints/defeat.hpp"

#include <algorithm>
#include <cmath>

#include "eternaltd/content/files/mobs.hpp"
#include "eternaltd/play/hints/advice.hpp"
#include "eternaltd/play/hints/needs.hpp"
#include "eternaltd/play/view/wording.hpp"
#include "eternaltd/rules/basic_towers.hpp"
#include "eternaltd/rules/leaks.hpp"

namespace etd::hints {
namespace {

/// Armor or an element is to blame if it cost the towers this share of their damage.
constexpr double telling_armor_loss = 0.25, telling_element_loss = 0.125;
/// A path that is not this many times as long as the open one is hardly a maze.
constexpr double least_maze = 1.5;

/// Both are shares of the damage that the Basic Towers would otherwise deal to a squad.
struct Losses {
  double to_armor = 0, to_element = 0;
};

Losses losses_against(const Match& match, const Squad& squad) {
  Losses sum;
  double total = 0;
  for (const Reload& reload : match.reloads) {
    const TowerStats& stats = tower_of(match, reload.tower).stats;
    const double weight = stats.damage / reload.interval;
    const double factor = element_factor(stats.element, squad.element);
    const double hit =
        factor * (stats.explosion_radius > 0 ? explosion_damage(stats) : stats.damage);
    const double unburnt = 1 - stats.napalm_percent / 100.0;
    if (stats.crusher_percent == 0) sum.to_armor += weight * std::min(unburnt, squad.armor / hit);
    sum.to_element += weight * (1 - factor);
    total += weight;
  }
  return {sum.to_armor / total, sum.to_element / total};
}

bool lacks_maze(const Match& match) {
  const Field& field = match.level->field;
  return std::ranges::any_of(field.starts(), [&](Cell start) {
    return match.distances[start] < least_maze * field.distances()[start];
  });
}

const char* weakness(const Match& match, const WaveEntry& entry, const Squad& squad,
                     const GeneratedLevel& level) {
  if (match.reloads.empty()) return "defeat.no_towers";
  const Losses losses = losses_against(match, squad);
  if (losses.to_armor >= telling_armor_loss) return "defeat.armor";
  if (losses.to_element >= telling_element_loss) return "defeat.element";
  if (squad.air) return "defeat.fliers";
  if (lacks_beam(match, level)) return "defeat.beam";
  if (lacks_maze(match)) return "defeat.maze";
  const auto explodes = [](const Tower& tower) { return tower.stats.explosion_radius > 0; };
  return entry.horde && !any_basic_tower(match, explodes) ? "defeat.horde" : "defeat.damage";
}

/// Returns whether the tower does what helps against the trait.
bool answers(const Tower& tower, Trait trait) {
  const TowerStats& stats = tower.stats;
  if (trait == Trait::healer || trait == Trait::regen) return stats.napalm_percent > 0;
  if (trait == Trait::splitter) return stats.explosion_radius > 0;
  if (stopped_by_daze.has(trait)) return stats.critical_percent > 0;
  return !immunities_to(stats.element, has_beam(tower)).has(trait);
}

std::optional<Trait> unanswered_trait(const Match& match, Traits traits) {
  std::optional<Trait> unanswered;
  for_each_trait(traits, [&](Trait trait) {
    const auto is_answer = [trait](const Tower& tower) { return answers(tower, trait); };
    if (!match.reloads.empty() && !any_basic_tower(match, is_answer)) unanswered = trait;
  });
  return unanswered;
}

Element winner_against(Element loser) {
  for (const Element element : {Element::water, Element::fire, Element::earth, Element::air}) {
    if (beats(element, loser)) return element;
  }
  return Element::unattuned;
}

std::size_t costliest_squad(const Match& match, const std::vector<Leaks>& leaks) {
  const auto blame = [&](std::size_t squad) {
    const bool decided = is_last_boss(match, match.squads[squad]);
    return std::pair{decided && leaks[squad].enemies > 0, leaks[squad].lives};
  };
  std::size_t costliest = 0;
  for (std::size_t squad = 1; squad < leaks.size(); ++squad) {
    if (blame(squad) > blame(costliest)) costliest = squad;
  }
  return costliest;
}

}  // namespace

std::vector<rampart::Text> explain_defeat(const rampart::Messages& words, const Match& match,
                                          const GeneratedLevel& level) {
  const std::vector<Leaks> leaks = leaks_by_squad(match);
  const std::size_t index = costliest_squad(match, leaks);
  const Squad& squad = match.squads[index];
  const WaveEntry& entry = entry_of(match, squad);
  const std::optional<Trait> trait = unanswered_trait(match, all_traits_of(entry));
  const long percent = std::max(1L, std::lround(100 * leaks[index].health_left));
  const std::string advice =
      trait ? "hint." + std::string{key_of(*trait)} : weakness(match, entry, squad, level);
  return {words("defeat.cause", {{"count", leaks[index].enemies},
                                 {"mob", content::enemy_name(entry)},
                                 {"percent", percent}}),
          with_advice(words, level, advice,
                      {{"armor", format_vital(squad.armor)},
                       {"element", element_name(words, squad.element)},
                       {"winner", element_name(words, winner_against(squad.element))}})};
}

}  // namespace etd::hints
