#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "plugins/packs/mix/asset.hpp"
#include "plugins/packs/mix/json.hpp"
#include "plugins/packs/mix/json_files.hpp"

namespace packs {
namespace {

/// A rule changes `higher`, and returns what of `lower` is overridden. It returns nothing if the
/// two cannot be one file.
using Overridden = std::optional<std::vector<Json>>;
using Rule = Overridden (*)(Json& higher, const Json& lower);

void put_before(Json& list, const Json& first) {
  list.insert(list.begin(), first.begin(), first.end());
}

Overridden merge_languages(Json& higher, const Json& lower) {
  std::vector<Json> keys;
  for (const auto& [key, phrase] : lower.items()) {
    if (*higher.emplace(key, phrase).first != phrase) keys.emplace_back(key);
  }
  return keys;
}

/// A client runs the sources in order, and each can replace or remove the sprites of earlier ones.
Overridden merge_atlases(Json& higher, const Json& lower) {
  put_before(higher.at("sources"), lower.at("sources"));
  return std::vector<Json>{};
}

/// Returns the glyphs that the providers list, which those of font files do not.
std::set<std::string> glyphs_of(const Json& providers) {
  std::set<std::string> glyphs;
  for (const Json& provider : providers) {
    const Json advances = provider.value("advances", Json::object());
    for (const auto& [glyph, width] : advances.items()) glyphs.insert(glyph);
    for (const Json& row : provider.value("chars", Json::array())) {
      for (std::string& glyph : letters_of(row.get<std::string>())) glyphs.insert(std::move(glyph));
    }
  }
  // This letter marks a bitmap's empty cells.
  glyphs.erase(std::string(1, '\0'));
  return glyphs;
}

/// A client takes each glyph from the first provider that has it.
Overridden merge_fonts(Json& higher, const Json& lower) {
  Json& providers = higher.at("providers");
  const std::set<std::string> taken = glyphs_of(providers);
  const auto count = std::ssize(providers);
  unite(providers, lower.at("providers"), [](const Json& provider) { return provider; });
  std::vector<Json> glyphs;
  for (const std::string& glyph :
       glyphs_of(Json::array_t(providers.begin() + count, providers.end()))) {
    if (taken.contains(glyph)) glyphs.emplace_back(glyph);
  }
  return glyphs;
}

/// Unless it sets `replace`, a higher pack only adds its sounds to the event as the lower one has
/// it. So the lower pack decides on the subtitle, and on whether the game's own sounds are kept.
Overridden merge_sounds(Json& higher, const Json& lower) {
  std::vector<Json> events;
  for (const auto& [name, event] : lower.items()) {
    const auto [own, is_new] = higher.emplace(name, event);
    if (is_new) continue;
    if (own->value("replace", false)) {
      if (*own != event) events.emplace_back(name);
      continue;
    }
    Json sounds = own->value("sounds", Json::array());
    put_before(sounds, event.value("sounds", Json::array()));
    own->update(event);
    (*own)["sounds"] = std::move(sounds);
  }
  return events;
}

using Properties = std::map<std::string_view, std::string_view>;

/// Reads a variant's name, such as `note=1,powered=true`.
Properties properties_of(std::string_view variant) {
  Properties properties;
  while (!variant.empty()) {
    const std::string_view pair = variant.substr(0, variant.find(','));
    properties.emplace(pair.substr(0, pair.find('=')), pair);
    variant.remove_prefix(std::min(variant.size(), pair.size() + 1));
  }
  return properties;
}

bool share_a_state(const Properties& one, const Properties& other) {
  return std::ranges::all_of(one, [&](const auto& property) {
    const auto found = other.find(property.first);
    return found == other.end() || found->second == property.second;
  });
}

/// A client takes each block state from the highest pack that has a variant for it, but refuses a
/// file with two variants for one state.
Overridden merge_block_states(Json& higher, const Json& lower) {
  constexpr std::size_t most_pairs = 4'000'000;
  if (higher.contains("multipart") || !lower.contains("variants")) return std::nullopt;
  auto& variants = higher.at("variants").get_ref<Json::object_t&>();
  if (variants.size() * lower["variants"].size() > most_pairs) {
    throw std::runtime_error("they have too many variants");
  }
  std::vector<Properties> taken;
  taken.reserve(variants.size());
  for (const auto& [name, model] : variants) taken.push_back(properties_of(name));
  std::vector<Json> names;
  for (const auto& [name, model] : lower["variants"].get_ref<const Json::object_t&>()) {
    if (std::ranges::none_of(taken, std::bind_front(share_a_state, properties_of(name)))) {
      variants.emplace(name, model);
    } else if (const auto own = variants.find(name);
               own == variants.end() || own->second != model) {
      names.emplace_back(name);
    }
  }
  return names;
}

std::vector<Json> unite_sorted(Json& higher, const Json& lower, Json (*key_of)(const Json&)) {
  std::vector<Json> keys = unite(higher, lower, key_of);
  auto& entries = higher.get_ref<Json::array_t&>();
  std::multimap<Json, Json> sorted;
  for (const Json& entry : entries) sorted.emplace(key_of(entry), entry);
  entries.clear();
  for (const auto& [key, entry] : sorted) entries.push_back(entry);
  return keys;
}

Overridden merge_overrides(Json& higher, const Json& lower) {
  if (lower.value("overrides", Json{}).empty()) return std::nullopt;
  return unite_sorted(higher["overrides"], lower["overrides"], [](const Json& entry) {
    return entry.at("predicate").value("custom_model_data", Json(0));
  });
}

/// A client refuses a definition in which two cases have a value in common.
std::vector<Json> unite_cases(Json& higher, const Json& lower, bool has_free_text) {
  const auto values_of = [](const Json& entry) {
    const Json& when = entry.at("when");
    return when.is_array() ? when : Json::array({when});
  };
  const auto key_of = [&](const Json& value) {
    return value.is_string() && !has_free_text ? Json(plain_name(value.get<std::string>())) : value;
  };
  std::set<Json> taken;
  for (const Json& entry : higher) {
    for (const Json& value : values_of(entry)) taken.insert(key_of(value));
  }
  std::vector<Json> values;
  for (Json entry : lower) {
    Json free = Json::array();
    for (const Json& value : values_of(entry)) {
      taken.contains(key_of(value)) ? values.push_back(value) : free.push_back(value);
    }
    if (free.empty()) continue;
    if (entry["when"].is_array()) entry["when"] = free;
    higher.push_back(entry);
  }
  return values;
}

/// Returns what a model of an item definition dispatches on, without its branches.
Json dispatch_of(Json model) {
  for (const char* branches : {"entries", "cases", "fallback"}) model.erase(branches);
  for (const char* key : {"type", "property"}) model[key] = plain_name(model.value(key, ""));
  model.emplace("index", 0);
  model.emplace("scale", 1);
  return model;
}

/// A client would read the higher definition alone. Uniting them lets two packs add items to one
/// base item, which is the chief reason to merge packs.
Overridden merge_definitions(Json& higher, const Json& lower) {
  Json& model = higher.at("model");
  const Json &other = lower.at("model"), dispatch = dispatch_of(model);
  const Json& type = dispatch["type"];
  if (dispatch != dispatch_of(other) || (type != "select" && type != "range_dispatch")) {
    return std::nullopt;
  }
  if (other.contains("fallback")) model.emplace("fallback", other["fallback"]);
  if (type == "select") {
    return unite_cases(model.at("cases"), other.at("cases"),
                       dispatch["property"] == "custom_model_data");
  }
  return unite_sorted(model.at("entries"), other.at("entries"),
                      [](const Json& entry) { return entry.at("threshold"); });
}

Rule rule_for(const Asset& asset) {
  if (asset.name == "sounds.json") return merge_sounds;
  if (asset.is_json_in("lang/")) return merge_languages;
  if (asset.is_json_in("atlases/")) return merge_atlases;
  if (asset.is_json_in("font/")) return merge_fonts;
  if (asset.is_json_in("blockstates/")) return merge_block_states;
  if (asset.is_json_in("items/")) return merge_definitions;
  if (asset.space == "minecraft" && asset.is_json_in("models/item/")) return merge_overrides;
  return nullptr;
}

}  // namespace

std::optional<Merged> merge_file(std::string_view path, std::string_view higher,
                                 std::string_view lower) {
  const Rule merge = rule_for(Asset{path});
  if (merge == nullptr) return std::nullopt;
  const Json before = parse_object(higher);
  Json after = before;
  const Overridden overridden = merge(after, parse_object(lower));
  if (!overridden) return std::nullopt;
  Merged merged{after.dump(), after != before};
  for (const Json& key : std::set<Json>(overridden->begin(), overridden->end())) {
    merged.overridden.push_back(key.dump(-1, ' ', /*ensure_ascii=*/true));
  }
  return merged;
}

}  // namespace packs
