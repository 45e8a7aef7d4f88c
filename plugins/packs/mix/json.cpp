#include "plugins/packs/mix/json.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "plugins/api/json.hpp"

namespace packs {

Json parse_object(std::string_view text) {
  Json json;
  try {
    json = rampart::parse_json(text);
  } catch (const Json::parse_error& failure) {
    const auto line = std::ranges::count(text.substr(0, failure.byte - 1), '\n') + 1;
    throw std::runtime_error("line " + std::to_string(line) + " is not valid JSON");
  }
  if (!json.is_object()) throw std::runtime_error("it is not a JSON object");
  return json;
}

void unite(Json& higher, const Json& lower, Json (*key_of)(const Json&)) {
  std::set<Json> taken;
  for (const Json& entry : higher) taken.insert(key_of(entry));
  for (const Json& entry : lower) {
    if (!taken.contains(key_of(entry))) higher.push_back(entry);
  }
}

Asset::Asset(std::string_view path) {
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

}  // namespace packs
