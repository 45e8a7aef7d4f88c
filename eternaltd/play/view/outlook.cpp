#include "eternaltd/play/view/outlook.hpp"

#include <algorithm>

#include "eternaltd/content/files/mobs.hpp"
#include "eternaltd/play/view/text_width.hpp"
#include "eternaltd/play/view/wording.hpp"
#include "eternaltd/rules/enemies.hpp"

namespace etd {
namespace {

using rampart::Text;

/// A squad takes two lines or more, so a sidebar has room for no more than these.
constexpr std::size_t most_described = 5;

std::vector<Text> traits_of(const rampart::Messages& words, const WaveEntry& entry,
                            const Squad& squad) {
  std::vector<Text> traits{words("sidebar.health", {{"health", format_vital(squad.max_health)}})};
  if (squad.armor > 0) {
    traits.push_back(words("sidebar.armor", {{"armor", format_vital(squad.armor)}}));
  }
  const std::size_t figures = traits.size();
  if (entry.element != Element::unattuned) traits.push_back(element_name(words, entry.element));
  for (const auto& [is_set, key] : {std::pair{entry.boss, "flag.boss"},
                                    {entry.air, "flag.air"},
                                    {entry.fast, "flag.fast"},
                                    {entry.horde, "flag.horde"},
                                    {entry.resist, "flag.resist"},
                                    {entry.treasure, "flag.treasure"}}) {
    if (is_set) traits.push_back(words(key));
  }
  for_each_trait(squad.traits, [&](Trait trait) { traits.push_back(trait_name(words, trait)); });
  if (!squad.phases.empty())
    traits.push_back(words("flag.phases", {{"phases", squad.phases.size()}}));
  // A figure ends in its symbol, but words would run together.
  for (std::size_t index = figures; index + 1 < traits.size(); ++index) {
    traits[index] = words("sidebar.listed", {{"trait", traits[index]}});
  }
  return traits;
}

std::vector<Text> describe_squad(const rampart::Messages& words, const WaveEntry& entry,
                                 const Squad& squad, int width) {
  const Text count = words("sidebar.count", {{"count", squad.count}});
  const Text name = content::enemy_name(entry);
  std::vector<Text> lines{count + " " + name};
  std::vector<Text> traits = traits_of(words, entry, squad);
  if (width_of(words, lines.front()) > width) {
    lines.front() = clipped(name, width);
    traits.insert(traits.begin(), count);
  }
  for (int room = 0; Text & trait : traits) {
    Text spaced = " " + std::move(trait);
    const int needed = width_of(words, spaced);
    if (needed > room) {
      lines.emplace_back();
      room = width;
    }
    lines.back() += std::move(spaced);
    room -= needed;
  }
  return lines;
}

}  // namespace

Outlook::Outlook(const rampart::Messages& words, const Match& match, int width)
    : wave_(match.wave + 1) {
  if (!has_wave(*match.level, wave_)) return;
  const std::vector<Squad> squads = squads_of(*match.level, wave_, scaling_of(match));
  squads_ = squads.size();
  for (std::size_t index = 0; index < std::min(squads_, most_described); ++index) {
    described_.push_back(
        describe_squad(words, entry_of(match, squads[index]), squads[index], width));
  }
}

void Outlook::add_to(std::vector<Text>& lines, std::size_t most_lines,
                     const rampart::Messages& words) const {
  if (squads_ == 0) return;
  lines.push_back(words("sidebar.next", {{"wave", wave_}}));
  std::size_t left = squads_;
  for (const std::vector<Text>& squad : described_) {
    const std::size_t line_for_the_rest = left > 1 ? 1 : 0;
    if (lines.size() + squad.size() + line_for_the_rest > most_lines) break;
    lines.insert(lines.end(), squad.begin(), squad.end());
    --left;
  }
  if (left > 0) lines.push_back(words("sidebar.more", {{"count", left}}));
}

}  // namespace etd
