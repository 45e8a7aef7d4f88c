#include "eternaltd/content/files/wave_entry.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <set>

#include "eternaltd/content/files/fields.hpp"
#include "eternaltd/content/files/limits.hpp"
#include "eternaltd/content/files/mobs.hpp"
#include "eternaltd/content/files/spelling.hpp"
#include "protocol/types/strings.hpp"

namespace etd::content {
namespace {

void read_mob(const YamlNode& node, NumberedEntry& result) {
  const std::optional<rampart::EntityType> type = find_entity_type(node.text);
  if (!type) {
    const std::string advice = same_name(node.text, "minecraft")
                                   ? "; leave out 'minecraft:'"
                                   : suggestion(node.text, mob_names());
    throw Fault(node.line, "no mob is called " + quote(node.text) + advice);
  }
  const rampart::EntityFacts& facts = rampart::facts_of(*type);
  if (!facts.mob)
    throw Fault(node.line, quote(node.text) + " is not a mob, so it cannot be an enemy");
  result.entry.mob = rampart::name_of(*type);
  result.entry.eye_height = facts.eye_height;
}

void read_model(const YamlNode& node, NumberedEntry& result) {
  std::string id = rampart::lower_case(text_of(node));
  if (id.empty() || id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789._-") != id.npos ||
      id.ends_with(".bbmodel") || id.ends_with(".fmmodel")) {
    throw Fault(node.line, quote(node.text) +
                               " is not a model's id, which is its file's name without the "
                               "extension, with _ for each character but a-z, 0-9, . and -");
  }
  result.entry.model = std::move(id);
}

/// A bare flag has an empty node; `fast=false` is understood too.
template <bool WaveEntry::* Flag>
void read_flag(const YamlNode& node, NumberedEntry& result) {
  result.entry.*Flag = node.kind == YamlNode::Kind::empty || boolean_of(node);
}

template <Trait Flag>
void read_trait(const YamlNode& node, NumberedEntry& result) {
  if (node.kind == YamlNode::Kind::empty || boolean_of(node)) {
    result.entry.traits = result.entry.traits | traits_of({Flag});
  }
}

constexpr std::string_view phases_example =
    "put '/' between phases and '+' between traits, as in phases=shield/none/summoner+sprint";

void read_phases(const YamlNode& node, NumberedEntry& result) {
  std::vector<Traits>& phases = result.entry.phases;
  for (const std::string_view phase : trimmed_pieces(node.text, '/')) {
    Traits& traits = phases.emplace_back();
    if (same_name(phase, "none")) continue;
    for (const std::string_view word : trimmed_pieces(phase, '+')) {
      const std::optional<std::size_t> trait = find_name(trait_keys, word);
      if (!trait) {
        throw Fault(node.line, fmt::format("{}; there is no trait {}{}", phases_example,
                                           quote(word), suggestion(word, trait_keys)));
      }
      traits = traits | traits_of({static_cast<Trait>(*trait)});
    }
  }
  if (phases.size() < 2 || phases.size() > max_phases) {
    throw Fault(node.line,
                fmt::format("there must be 2 to {} phases; {}", max_phases, phases_example));
  }
}

struct Part {
  std::string_view name;
  void (*read)(const YamlNode& node, NumberedEntry& result);
};

constexpr Part parts[] = {
    {"wave",
     [](const YamlNode& node, NumberedEntry& result) {
       result.wave = static_cast<int>(integer_of(node, 1, limits::waves));
     }},
    {"entityType", read_mob},
    {"healthMultiplier",
     [](const YamlNode& node, NumberedEntry& result) {
       result.entry.health_multiplier = number_of(node, 0.001, 1e9);
     }},
    {"amount",
     [](const YamlNode& node, NumberedEntry& result) {
       result.entry.amount = static_cast<int>(integer_of(node, 1, limits::amount));
     }},
    {"name",
     [](const YamlNode& node, NumberedEntry& result) { result.entry.name = text_of(node); }},
    {"model", read_model},
    {"element",
     [](const YamlNode& node, NumberedEntry& result) {
       result.entry.element = static_cast<Element>(choice_of(node, element_keys));
     }},
    {"resist", read_flag<&WaveEntry::resist>},
    {"fast", read_flag<&WaveEntry::fast>},
    {"treasure", read_flag<&WaveEntry::treasure>},
    {"boss", read_flag<&WaveEntry::boss>},
    {"horde", read_flag<&WaveEntry::horde>},
    {"air", read_flag<&WaveEntry::air>},
    {"phases", read_phases},
    {key_of(Trait::healer), read_trait<Trait::healer>},
    {key_of(Trait::splitter), read_trait<Trait::splitter>},
    {key_of(Trait::shield), read_trait<Trait::shield>},
    {key_of(Trait::regen), read_trait<Trait::regen>},
    {key_of(Trait::summoner), read_trait<Trait::summoner>},
    {key_of(Trait::sprint), read_trait<Trait::sprint>},
    {key_of(Trait::beamproof), read_trait<Trait::beamproof>},
    {key_of(Trait::waterproof), read_trait<Trait::waterproof>},
    {key_of(Trait::fireproof), read_trait<Trait::fireproof>},
    {key_of(Trait::earthproof), read_trait<Trait::earthproof>},
    {key_of(Trait::airproof), read_trait<Trait::airproof>},
};

YamlNode node_of(std::string_view piece, int line) {
  const std::size_t equals = piece.find('=');
  YamlNode node{.line = line, .key = std::string{trimmed(piece.substr(0, equals))}};
  if (equals != std::string_view::npos) {
    node.kind = YamlNode::Kind::text;
    node.text = trimmed(piece.substr(equals + 1));
  }
  return node;
}

const Part& part_for(const YamlNode& node) {
  for (const Part& part : parts) {
    if (same_name(part.name, node.key)) return part;
  }
  std::vector<std::string_view> names;
  std::ranges::transform(parts, std::back_inserter(names), &Part::name);
  throw Fault(node.line, "unknown key or flag " + quote(node.key) + suggestion(node.key, names));
}

}  // namespace

NumberedEntry read_wave_entry(const YamlNode& item) {
  NumberedEntry result;
  std::set<std::string_view> seen;
  const std::string text = text_of(item);
  for (const std::string_view piece : trimmed_pieces(text, ':')) {
    if (piece.empty()) continue;
    const YamlNode node = node_of(piece, item.line);
    const Part& part = part_for(node);
    if (!seen.insert(part.name).second) {
      throw Fault(item.line, quote(part.name) + " is given twice in this entry");
    }
    part.read(node, result);
  }
  if (!seen.contains("entityType")) throw Fault(item.line, "this entry has no 'entityType='");
  if (!seen.contains("element"))
    result.entry.element = natural_element(entity_type_of(result.entry));
  return result;
}

}  // namespace etd::content
