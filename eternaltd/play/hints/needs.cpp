#include "eternaltd/play/hints/needs.hpp"

#include <algorithm>
#include <iterator>

#include "eternaltd/play/hints/advice.hpp"
#include "eternaltd/rules/basic_towers.hpp"

namespace etd::hints {
namespace {

/// By the end of this wave, the bounties of a usual level have paid for a Beam Generator.
constexpr int last_wave_for_arrows = 3;
/// These come once a newcomer has had time for the towers.
constexpr int first_wave_for_abilities = 3, first_wave_for_calls = 12;

}  // namespace

std::vector<std::string_view> needed_for_next_wave(const Match& match,
                                                   const GeneratedLevel& level) {
  if (match.phase == Phase::fighting || is_over(match)) return {};
  const int wave = match.wave + 1;
  const auto brings = [&](auto trait) {
    return std::ranges::any_of(wave_of(*match.level, wave), trait);
  };
  const auto is_attuned = [](const WaveEntry& it) { return it.element != Element::unattuned; };
  std::vector<std::string_view> keys;
  const auto add = [&keys](bool is_needed, std::string_view key) {
    if (is_needed) keys.push_back(key);
  };
  add(brings(&WaveEntry::air), "fliers");
  add(brings(is_attuned), "elements");
  std::ranges::copy(about_traits_of(wave_of(*match.level, wave)), std::back_inserter(keys));
  add(brings(&WaveEntry::boss), "boss");
  add(brings(&WaveEntry::horde), "horde");
  add(lacks_beam(match, level), "beam");
  add(wave >= first_armored_wave, "armor");
  add(wave >= first_wave_for_abilities && !level.forbids_building_in_waves, "abilities");
  add(wave >= first_wave_for_calls, "call");
  return keys;
}

std::vector<std::string_view> about_traits_of(const Wave& wave) {
  std::vector<std::string_view> keys;
  Traits traits;
  for (const WaveEntry& entry : wave) traits = traits | all_traits_of(entry);
  if (std::ranges::any_of(wave, [](const WaveEntry& it) { return !it.phases.empty(); })) {
    keys.emplace_back("phases");
  }
  for_each_trait(traits, [&](Trait trait) { keys.push_back(key_of(trait)); });
  return keys;
}

bool lacks_beam(const Match& match, const GeneratedLevel& level) {
  return allows(level, TowerKind::beam) && match.wave >= last_wave_for_arrows &&
         !any_basic_tower(match, has_beam);
}

}  // namespace etd::hints
