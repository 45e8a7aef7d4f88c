#include "plugins/packs/mix/metadata.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "plugins/packs/mix/json.hpp"

namespace packs {
namespace {

/// A range that starts at this format or later must not have the keys that older clients read.
constexpr Format first_modern_format{65, 0};

/// Authors write any large number to mean "every release to come", so the number is capped.
int number_of(const Json& value) {
  if (!value.is_number()) throw std::runtime_error("a format is not a number");
  return static_cast<int>(std::clamp<double>(value.get<double>(), 0, any_version));
}

Format format_of(const Json& value, int minor) {
  if (!value.is_array() || value.empty()) return {number_of(value), minor};
  return {number_of(value[0]), value.size() > 1 ? number_of(value[1]) : minor};
}

/// Reads the range from `min_format` and `max_format`, or else from the key that older clients
/// read.
FormatRange range_of(const Json& object, const Json& old) {
  if (object.contains("min_format")) {
    return {format_of(object.at("min_format"), 0), format_of(object.at("max_format"), any_version)};
  }
  const Json& low = old.is_object() ? old.at("min_inclusive") : old.front();
  const Json& high = old.is_object() ? old.at("max_inclusive") : old.back();
  return {format_of(low, 0), format_of(high, any_version)};
}

Json with_range(Json object, FormatRange formats) {
  object["min_format"] = std::max(formats.min, first_modern_format);
  object["max_format"] = formats.max;
  return object;
}

/// Objects merge key by key and lists are united. Otherwise `higher` stays.
void merge_deeply(Json& higher, const Json& lower) {
  if (higher.is_array() && lower.is_array()) {
    unite(higher, lower, [](const Json& entry) { return entry; });
  } else if (higher.is_object() && lower.is_object()) {
    for (const auto& [key, value] : lower.items()) {
      if (const auto [place, is_new] = higher.emplace(key, value); !is_new) {
        merge_deeply(*place, value);
      }
    }
  }
}

}  // namespace

void Metadata::include(const Metadata& lower) {
  formats = {std::min(formats.min, lower.formats.min), std::max(formats.max, lower.formats.max)};
  Json merged = Json::parse(others);
  merge_deeply(merged, Json::parse(lower.others));
  others = merged.dump();
}

Metadata read_metadata(std::string_view text) {
  Json json = parse_object(text);
  const auto take = [&](const char* key) {
    Json section = json.value(key, Json::object());
    json.erase(key);
    return section;
  };
  const Json pack = take("pack");
  const Json old = pack.value("supported_formats", pack.value("pack_format", Json{}));
  Metadata metadata{range_of(pack, old.empty() ? Json(oldest_format[0]) : old)};
  for (const Json& entry : take("overlays").value("entries", Json::array())) {
    const Json formats = entry.value("formats", Json{});
    metadata.overlays.push_back({entry.at("directory").get<std::string>(),
                                 range_of(entry, formats.empty() ? Json(0) : formats)});
  }
  for (const Json& entry : take("filter").value("block", Json::array())) {
    metadata.filter.push_back({entry.value("namespace", ""), entry.value("path", "")});
  }
  metadata.others = json.dump();
  return metadata;
}

std::string write_metadata(const Metadata& metadata) {
  Json json = Json::parse(metadata.others);
  json["pack"] = with_range({{"description", "This server's resources"}}, metadata.formats);
  for (const auto& [directory, formats] : metadata.overlays) {
    json["overlays"]["entries"].push_back(with_range({{"directory", directory}}, formats));
  }
  for (const auto& [space, path] : metadata.filter) {
    json["filter"]["block"].push_back({{"namespace", space}, {"path", path}});
  }
  return json.dump();
}

}  // namespace packs
