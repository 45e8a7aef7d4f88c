#include <algorithm>
#include <nlohmann/json.hpp>

#include "plugins/packs/mix/asset.hpp"
#include "plugins/packs/mix/json.hpp"
#include "plugins/packs/mix/json_files.hpp"
#include "protocol/types/string_rules.hpp"

namespace packs {
namespace {

void demand(bool holds, const std::string& fault) {
  if (!holds) throw Malformed(fault);
}

void check_id(const Json& value) {
  demand(rampart::is_identifier(value.get<std::string>()), value.dump() + " is not a valid name");
}

void check_ids(const Json& object, std::initializer_list<const char*> keys) {
  for (const char* key : keys) {
    if (object.contains(key)) check_id(object[key]);
  }
}

const Json& list_in(const Json& file, const char* key) {
  demand(file.contains(key) && file[key].is_array(), std::string{key} + " is not a list");
  return file[key];
}

void check_type(const Json& entry, std::initializer_list<std::string_view> known) {
  const auto type = entry.at("type").get<std::string>();
  demand(std::ranges::count(known, plain_name(type)) > 0,
         "no served release knows the type " + entry["type"].dump());
}

void check_font(const Json& font) {
  constexpr int default_height = 8;
  for (const Json& provider : list_in(font, "providers")) {
    check_type(provider, {"bitmap", "space", "ttf", "unihex", "reference"});
    check_ids(provider, {"file", "hex_file", "id"});
    if (provider["type"] != "bitmap") continue;
    demand(provider.at("ascent") <= provider.value("height", Json(default_height)),
           "a bitmap's ascent is over its height");
    const Json& rows = list_in(provider, "chars");
    const auto width_of = [](const Json& row) { return letters_of(row.get<std::string>()).size(); };
    const std::size_t width = rows.empty() ? 0 : width_of(rows[0]);
    demand(width > 0 && std::ranges::count(rows, width, width_of) == std::ssize(rows),
           "a bitmap's rows of chars are empty or differ in length");
  }
}

void check_atlas(const Json& atlas) {
  for (const Json& source : list_in(atlas, "sources")) {
    check_type(source, {"directory", "single", "filter", "unstitch", "paletted_permutations"});
    check_ids(source, {"resource", "sprite", "palette_key"});
  }
}

void check_sounds(const Json& events) {
  for (const Json& event : events) {
    demand(event.is_object(), "an event is not an object");
    for (const Json& sound : event.value("sounds", Json::array())) {
      check_id(sound.is_object() ? sound.at("name") : sound);
    }
  }
}

void check_language(const Json& phrases) {
  demand(
      std::ranges::none_of(
          phrases, [](const Json& phrase) { return phrase.is_structured() || phrase.is_null(); }),
      "a phrase is not text");
}

}  // namespace

std::optional<std::string> fault_in(std::string_view path, std::string_view content) try {
  const Asset asset{path};
  if (asset.is_json_in("font/")) check_font(parse_object(content));
  if (asset.is_json_in("atlases/")) check_atlas(parse_object(content));
  if (asset.is_json_in("lang/")) check_language(parse_object(content));
  if (asset.is_json_in("blockstates/")) parse_object(content);
  if (asset.name == "sounds.json") check_sounds(parse_object(content));
  return std::nullopt;
} catch (const Malformed& fault) {
  return fault.what();
} catch (const Json::exception& fault) {
  const std::string_view cause = fault.what();
  return std::string{cause.substr(cause.find(' ') + 1)};
} catch (const std::runtime_error&) {
  // The file is past one of our limits, which clients do not have.
  return std::nullopt;
}

}  // namespace packs
