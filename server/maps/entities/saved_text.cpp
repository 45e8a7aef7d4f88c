#include "server/maps/entities/saved_text.hpp"

#include <nlohmann/json.hpp>

namespace rampart::server::saved {
namespace {

nlohmann::json as_json(const Nbt& tag) {
  if (tag.type() == Tag::string) return tag.text();
  if (const auto integer = tag.integer()) return *integer;
  if (const auto number = number_of(tag)) return *number;
  nlohmann::json json;
  for (const Nbt& child : tag) {
    if (tag.type() == Tag::list) {
      json.push_back(as_json(child.unwrapped()));
    } else {
      json[std::string(child.name())] = as_json(child);
    }
  }
  return json;
}

}  // namespace

Text read_nbt_text(const Nbt& tag, TextReading& reading) {
  return read_text_component(as_json(tag.unwrapped()), reading);
}

Text read_text(const Nbt& tag, const Source& source) {
  const bool is_json = tag.type() == Tag::string && source.data_version >= json_names &&
                       source.data_version < nbt_text;
  constexpr int most_parts = 2'000;
  TextReading reading{.parts_left = most_parts, .bytes_left = 32 << 10};
  Text text = is_json ? read_json_text(tag.text(), reading) : read_nbt_text(tag, reading);
  source.text_parts += most_parts - std::max<int>(reading.parts_left, 0);
  for (const std::string_view lost : reading.lost) source.left_out.add("parts of texts", lost);
  return text;
}

}  // namespace rampart::server::saved
