#include "server/maps/chunks/sign_text.hpp"

#include <nlohmann/json.hpp>

#include "server/base/json_text.hpp"

namespace rampart::server::anvil {
namespace {

using Json = nlohmann::json;

constexpr std::int64_t first_version_with_nbt_text = 4290;

Json json_of(const Nbt& tag) {
  if (tag.type() == Tag::string) return tag.text();
  if (const auto number = tag.integer()) return *number;
  Json json;
  for (const Nbt& child : tag) {
    if (tag.type() == Tag::list) {
      json.push_back(json_of(child.unwrapped()));
    } else {
      json[std::string(child.name())] = json_of(child);
    }
  }
  return json;
}

}  // namespace

Text read_sign_line(const Nbt& line, std::int64_t data_version) {
  if (data_version < first_version_with_nbt_text) return read_json_text(line.text());
  return read_text_component(json_of(line.unwrapped()));
}

}  // namespace rampart::server::anvil
