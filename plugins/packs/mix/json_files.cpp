#include "plugins/packs/mix/json_files.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <stdexcept>

#include "plugins/packs/api/formats.hpp"

namespace packs {
namespace {

using Json = nlohmann::json;

constexpr int max_depth = 128;
/// A range that starts here or later needs none of the keys of older clients, and may have none.
constexpr Format first_modern_format{65, 0};
constexpr int any_minor = std::numeric_limits<int>::max();

/// Copying and printing JSON recurse, so a deep file could overflow the stack.
void limit_depth(const Json& json, int depth) {
  if (!json.is_structured()) return;
  if (depth > max_depth) throw std::runtime_error("its JSON is nested too deeply");
  for (const Json& child : json) limit_depth(child, depth + 1);
}

Json parse_object(std::string_view text) {
  Json json;
  try {
    json = Json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
  } catch (const Json::parse_error& failure) {
    const auto line = std::ranges::count(text.substr(0, failure.byte - 1), '\n') + 1;
    throw std::runtime_error("line " + std::to_string(line) + " is not valid JSON");
  }
  if (!json.is_object()) throw std::runtime_error("it is not a JSON object");
  limit_depth(json, 0);
  return json;
}

/// Where a `.json` file lies, in the base of the pack or in an overlay.
struct Asset {
  explicit Asset(std::string_view path) {
    const auto take = [&] {
      const std::string_view part = path.substr(0, path.find('/'));
      path.remove_prefix(std::min(path.size(), part.size() + 1));
      return part;
    };
    if (!path.ends_with(".json")) return;
    if (!path.starts_with("assets/")) overlay = take();
    if (take() != "assets") return;
    space = take();
    name = path;
  }

  std::string_view overlay, space, name;
};

/// Objects merge key by key and lists join, the lower one first. Otherwise `higher` stays.
void merge_deeply(Json& higher, const Json& lower) {
  if (higher.is_array() && lower.is_array()) {
    higher.insert(higher.begin(), lower.begin(), lower.end());
  } else if (higher.is_object() && lower.is_object()) {
    for (const auto& [key, value] : lower.items()) {
      if (const auto [place, is_new] = higher.emplace(key, value); !is_new) {
        merge_deeply(*place, value);
      }
    }
  }
}

/// Adds to the list `higher` the entries of `lower` whose key none of its own has.
void unite(Json& higher, const Json& lower, Json (*key_of)(const Json&)) {
  std::set<Json> taken;
  for (const Json& entry : higher) taken.insert(key_of(entry));
  for (const Json& entry : lower) {
    if (!taken.contains(key_of(entry))) higher.push_back(entry);
  }
}

void unite_sorted(Json& higher, const Json& lower, Json (*key_of)(const Json&)) {
  unite(higher, lower, key_of);
  auto& entries = higher.get_ref<Json::array_t&>();
  std::multimap<Json, Json> sorted;
  for (const Json& entry : entries) sorted.emplace(key_of(entry), entry);
  entries.clear();
  for (const auto& [key, entry] : sorted) entries.push_back(entry);
}

bool merge_all(Json& higher, Json& lower) {
  merge_deeply(higher, lower);
  return true;
}

bool merge_sounds(Json& higher, Json& lower) {
  for (const auto& [event, sound] : lower.items()) {
    Json& merged = higher.emplace(event, Json::object()).first.value();
    if (merged.value("replace", false)) continue;
    // Whether the lower pack replaces the game's own sounds still holds.
    merged.erase("replace");
    merge_deeply(merged, sound);
  }
  return true;
}

bool merge_overrides(Json& higher, Json& lower) {
  if (lower["overrides"].empty()) return false;
  unite_sorted(higher["overrides"], lower["overrides"], [](const Json& entry) {
    return entry.at("predicate").value("custom_model_data", Json(0));
  });
  return true;
}

/// A client refuses a definition in which two cases have a value in common.
void unite_cases(Json& higher, const Json& lower) {
  const auto values_of = [](const Json& entry) {
    const Json& when = entry.at("when");
    return when.is_array() ? when : Json::array({when});
  };
  std::set<Json> taken;
  for (const Json& entry : higher) {
    for (const Json& value : values_of(entry)) taken.insert(value);
  }
  for (Json entry : lower) {
    Json free = Json::array();
    for (const Json& value : values_of(entry)) {
      if (!taken.contains(value)) free.push_back(value);
    }
    if (free.empty()) continue;
    if (entry["when"].is_array()) entry["when"] = free;
    higher.push_back(entry);
  }
}

/// What a model of an item definition dispatches on, without its branches.
Json dispatch_of(Json model) {
  for (const char* branches : {"entries", "cases", "fallback"}) model.erase(branches);
  for (const char* key : {"type", "property"}) {
    const std::string name = model.value(key, "");
    model[key] = name.starts_with("minecraft:") ? name.substr(name.find(':') + 1) : name;
  }
  model.emplace("index", 0);
  model.emplace("scale", 1);
  return model;
}

bool merge_definitions(Json& higher, Json& lower) {
  Json &model = higher.at("model"), &other = lower.at("model");
  const Json dispatch = dispatch_of(model);
  if (dispatch != dispatch_of(other)) return false;
  if (dispatch.at("type") == "select") {
    unite_cases(model.at("cases"), other.at("cases"));
  } else if (dispatch.at("type") == "range_dispatch") {
    unite_sorted(model.at("entries"), other.at("entries"),
                 [](const Json& entry) { return entry.at("threshold"); });
  } else {
    return false;
  }
  if (other.contains("fallback")) model.emplace("fallback", other["fallback"]);
  return true;
}

/// For two results of `modern_metadata`.
bool merge_metadata(Json& higher, Json& lower) {
  Json &pack = higher["pack"], &other = lower["pack"];
  pack["min_format"] = std::min(pack["min_format"], other["min_format"]);
  pack["max_format"] = std::max(pack["max_format"], other["max_format"]);
  lower.erase("pack");
  if (higher.contains("overlays") && lower.contains("overlays")) {
    Json &own = higher["overlays"]["entries"], &others = lower["overlays"]["entries"];
    Json united = own;
    unite(united, others, [](const Json& entry) { return entry.at("directory"); });
    // A later overlay wins, so the lower pack's new ones go first, as any list's entries do.
    others = Json::array_t(united.begin() + std::ssize(own), united.end());
  }
  return merge_all(higher, lower);
}

using Rule = bool (*)(Json& higher, Json& lower);

Rule rule_for(std::string_view path) {
  if (path == metadata_file) return merge_metadata;
  const Asset asset{path};
  for (const char* folder : {"lang/", "atlases/", "font/"}) {
    if (asset.name.starts_with(folder)) return merge_all;
  }
  if (asset.name == "sounds.json") return merge_sounds;
  if (asset.name.starts_with("items/")) return merge_definitions;
  if (asset.space == "minecraft" && asset.name.starts_with("models/item/")) return merge_overrides;
  return nullptr;
}

Format format_of(const Json& value, int minor) {
  if (value.empty() || !value.front().is_number())
    throw std::runtime_error("a format is not a number");
  if (!value.is_array()) return {value.get<int>(), minor};
  return {value.at(0).get<int>(), value.size() > 1 ? value.at(1).get<int>() : minor};
}

/// From `min_format` and `max_format`, or else from the key that older clients read.
std::pair<Format, Format> range_of(const Json& object, const Json& old) {
  if (object.contains("min_format")) {
    return {format_of(object.at("min_format"), 0), format_of(object.at("max_format"), any_minor)};
  }
  const Json& low = old.is_object() ? old.at("min_inclusive") : old.front();
  const Json& high = old.is_object() ? old.at("max_inclusive") : old.back();
  return {format_of(low, 0), format_of(high, any_minor)};
}

Json with_range(Json object, Format min, Format max) {
  object["min_format"] = std::max(min, first_modern_format);
  object["max_format"] = max;
  return object;
}

Json modern_overlays(const Json& entries) {
  Json kept = Json::array();
  for (const Json& entry : entries) {
    const Json old = entry.value("formats", Json(0));
    const auto [min, max] = range_of(entry, old.empty() ? Json(0) : old);
    if (max < oldest_format || max < min) continue;
    kept.push_back(with_range({{"directory", entry.at("directory").get<std::string>()}}, min, max));
  }
  return kept;
}

bool clamp_uvs(Json& model) {
  if (!model.contains("elements")) return false;
  bool changed = false;
  for (Json& element : model["elements"]) {
    for (Json& face : element.at("faces")) {
      if (!face.contains("uv")) continue;
      for (Json& coordinate : face["uv"]) {
        const double clamped = std::clamp(coordinate.get<double>(), 0.0, 16.0);
        if (coordinate == clamped) continue;
        coordinate = clamped;
        changed = true;
      }
    }
  }
  return changed;
}

/// A model with a parent may inherit its particle.
bool add_particle(Json& model) {
  const auto textures = model.find("textures");
  if (textures == model.end() || textures->empty() || model.contains("parent")) return false;
  return textures->emplace("particle", '#' + textures->begin().key()).second;
}

void repair_file(const rampart::ZipFiles& pack, std::string_view path, std::string& content) {
  const Asset asset{path};
  if (asset.name.starts_with("models/")) {
    Json model = parse_object(content);
    const bool clamped = clamp_uvs(model);
    if (add_particle(model) || clamped) content = model.dump();
  } else if (asset.name.starts_with("atlases/") && !asset.overlay.empty()) {
    const auto base = pack.find(path.substr(asset.overlay.size() + 1));
    if (base == pack.end()) return;
    Json atlas = parse_object(content);
    unite(atlas.at("sources"), parse_object(base->second).at("sources"),
          [](const Json& source) { return source; });
    content = atlas.dump();
  }
}

}  // namespace

std::optional<std::string> merge_file(std::string_view path, std::string_view higher,
                                      std::string_view lower) {
  const Rule merge = rule_for(path);
  if (merge == nullptr) return std::nullopt;
  Json merged = parse_object(higher), other = parse_object(lower);
  return merge(merged, other) ? std::optional{merged.dump()} : std::nullopt;
}

std::string modern_metadata(std::string_view metadata) {
  Json json = parse_object(metadata);
  const Json pack = json.value("pack", Json::object());
  const Json old = pack.value("supported_formats", pack.value("pack_format", Json{}));
  const auto [min, max] = range_of(pack, old.empty() ? Json(oldest_format[0]) : old);
  json["pack"] = with_range({{"description", "This server's resources"}},
                            std::min(min, oldest_format), std::max(max, newest_format));
  if (json.contains("overlays")) {
    json["overlays"] = {{"entries", modern_overlays(json["overlays"].at("entries"))}};
    if (json["overlays"]["entries"].empty()) json.erase("overlays");
  }
  return json.dump();
}

void repair(rampart::ZipFiles& pack) {
  for (auto& [path, content] : pack) {
    try {
      repair_file(pack, path, content);
    } catch (const std::exception&) {
      // Clients read JSON more leniently, so the file goes to them as it is.
      continue;
    }
  }
}

}  // namespace packs
