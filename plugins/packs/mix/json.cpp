#include "plugins/packs/mix/json.hpp"

#include <algorithm>
#include <map>

#include "plugins/api/json.hpp"
#include "protocol/types/strings.hpp"

namespace packs {
namespace {

/// Returns 0xd800 or 0xdc00 if `text` starts with the escape of a high or a low surrogate.
int surrogate_at(std::string_view text) {
  if (!text.starts_with("\\u")) return 0;
  const int unit = rampart::parse_number<int>(text.substr(2, 4), 16).value_or(0);
  return (unit & 0xf800) == 0xd800 ? unit & 0xfc00 : 0;
}

/// Rewrites what Java's decoder and Gson let pass but our parser refuses: bytes that are not UTF-8,
/// lone surrogates, tabs and line breaks in a string, and anything after the object.
std::string as_java_reads(std::string_view raw) {
  constexpr std::size_t escape_size = 6;
  const auto text = Json::parse(Json(raw).dump(-1, ' ', false, Json::error_handler_t::replace))
                        .get<std::string>();
  std::string mended;
  bool is_in_string = false;
  int depth = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const char letter = rest.front();
    std::string_view taken = rest.substr(0, letter == '\\' ? 2 : 1), put = taken;
    if (const int half = surrogate_at(rest); half != 0) {
      const bool is_pair = half == 0xd800 && surrogate_at(rest.substr(escape_size)) == 0xdc00;
      taken = rest.substr(0, is_pair ? 2 * escape_size : escape_size);
      put = is_pair ? taken : "\\ufffd";
    } else if (is_in_string && (letter == '\t' || letter == '\n' || letter == '\r')) {
      put = letter == '\t' ? "\\t" : letter == '\n' ? "\\n" : "\\r";
    }
    mended += put;
    rest.remove_prefix(taken.size());
    if (letter == '"') is_in_string = !is_in_string;
    if (!is_in_string && letter == '{') ++depth;
    if (!is_in_string && letter == '}' && --depth == 0) break;
  }
  return mended;
}

Json parse_leniently(std::string_view text) try {
  return rampart::parse_json(text);
} catch (const Json::parse_error& failure) {
  try {
    return rampart::parse_json(as_java_reads(text));
  } catch (const Json::parse_error&) {
    const auto line = std::ranges::count(text.substr(0, failure.byte - 1), '\n') + 1;
    throw Malformed("line " + std::to_string(line) + " is not valid JSON");
  }
}

}  // namespace

Json parse_object(std::string_view text) {
  Json json = parse_leniently(text);
  if (!json.is_object()) throw Malformed("it is not a JSON object");
  return json;
}

std::string plain_name(const std::string& name) {
  return name.starts_with("minecraft:") ? name.substr(name.find(':') + 1) : name;
}

std::vector<std::string> letters_of(std::string_view text) {
  std::vector<std::string> letters;
  for (const char byte : text) {
    if (letters.empty() || (byte & 0xc0) != 0x80) letters.emplace_back();
    letters.back() += byte;
  }
  return letters;
}

std::vector<Json> unite(Json& higher, const Json& lower, Json (*key_of)(const Json&)) {
  std::map<Json, std::size_t> taken;
  for (std::size_t place = 0; place < higher.size(); ++place) {
    taken.emplace(key_of(higher.at(place)), place);
  }
  std::vector<Json> lost;
  for (const Json& entry : lower) {
    const auto own = taken.find(key_of(entry));
    if (own == taken.end()) {
      higher.push_back(entry);
    } else if (higher[own->second] != entry) {
      lost.push_back(own->first);
    }
  }
  return lost;
}

}  // namespace packs
