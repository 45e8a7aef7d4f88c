#include "server/base/json_text.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/types/markup/markup.hpp"
#include "protocol/types/string_rules.hpp"

namespace rampart::server {
namespace {

using Json = nlohmann::json;

/// With the parts that `§` codes add, a text this deep is still sent whole.
constexpr int deepest_part = 64;
constexpr std::string_view past_the_limit = "the end of a text that is too long";

/// A client obeys `§` codes here, but neither `&` codes nor tags.
Text literal(std::string content) {
  if (content.find("\u00a7") == std::string::npos) return content;
  Text whole;
  whole.children.push_back(
      markup::parse(content, {.tags = false, .short_codes = false, .rgb_codes = false}));
  return whole;
}

/// Returns null unless the member exists and `has_type` holds for it.
const Json* member(const Json& object, const char* key, bool (Json::*has_type)() const noexcept) {
  const auto found = object.find(key);
  return found != object.end() && ((*found).*has_type)() ? &*found : nullptr;
}

Style style_of(const Json& component) {
  const auto flag = [&](const char* key) {
    const Json* value = member(component, key, &Json::is_primitive);
    return value ? std::optional(*value == true || *value == 1) : std::nullopt;
  };
  const Json* color = member(component, "color", &Json::is_string);
  return {color ? TextColor::parse(color->get<std::string>()) : std::nullopt,
          flag("bold"),
          flag("italic"),
          flag("underlined"),
          flag("strikethrough"),
          flag("obfuscated")};
}

/// Reads 0xAARRGGBB, or a list of red, green, blue and opacity from 0 to 1.
std::optional<std::uint32_t> shadow_of(const Json& component) {
  if (const Json* packed = member(component, "shadow_color", &Json::is_number_integer)) {
    return static_cast<std::uint32_t>(packed->get<std::int64_t>());
  }
  const Json* list = member(component, "shadow_color", &Json::is_array);
  if (!list || list->size() != 4 || !std::ranges::all_of(*list, &Json::is_number)) return {};
  std::uint32_t packed = 0;
  for (const std::size_t channel : {3, 0, 1, 2}) {
    const double share = std::clamp((*list)[channel].get<double>(), 0.0, 1.0);
    packed = packed << 8 | static_cast<std::uint32_t>(share * 255);
  }
  return packed;
}

std::shared_ptr<const Text::Actions> rare_style_of(const Json& component) {
  Text::Actions rare{.shadow = shadow_of(component)};
  const Json* font = member(component, "font", &Json::is_string);
  if (font && is_font(font->get_ref<const std::string&>())) rare.font = font->get<std::string>();
  if (rare == Text::Actions{}) return nullptr;
  return std::make_shared<const Text::Actions>(std::move(rare));
}

class ComponentReader {
 public:
  ComponentReader(TextReading& reading, int depth) : reading_(reading), depth_(depth) {}

  Text read(const Json& component) {
    --reading_.parts_left;
    if (component.is_null()) return {};
    if (component.is_string()) return literal(within_budget(component));
    if (component.is_primitive()) return component.dump();
    if (component.is_array()) return joined(read_each(&component));
    Text text = content_of(component);
    text.style = style_of(component);
    text.actions = rare_style_of(component);
    std::ranges::move(read_each(member(component, "extra", &Json::is_array)),
                      std::back_inserter(text.children));
    return text;
  }

 private:
  /// In a list, the later parts inherit the style of the first.
  static Text joined(std::vector<Text> parts) {
    if (parts.empty()) return {};
    Text first = std::move(parts.front());
    std::move(parts.begin() + 1, parts.end(), std::back_inserter(first.children));
    return first;
  }

  Text content_of(const Json& component) {
    if (const Json* text = member(component, "text", &Json::is_primitive)) {
      return text->is_string() ? literal(within_budget(*text)) : read(*text);
    }
    // `fallback` is shown for a translation key, since only the map's resource pack may have that
    // key. A client fills in the arguments of a key that it lacks as if it were the translation.
    const Json* fallback = member(component, "fallback", &Json::is_string);
    const Json* arguments = member(component, "with", &Json::is_array);
    if (fallback && !arguments) return literal(within_budget(*fallback));
    if (const Json* key = fallback ? fallback : member(component, "translate", &Json::is_string)) {
      return Text::vanilla(within_budget(*key), read_each(arguments));
    }
    if (const Json* action = member(component, "keybind", &Json::is_string)) {
      return Text::keybind(within_budget(*action));
    }
    for (const char* kind : {"sprite", "player", "score", "selector", "nbt"}) {
      if (component.contains(kind)) reading_.lost.insert(kind);
    }
    return {};
  }

  std::vector<Text> read_each(const Json* list) {
    std::vector<Text> parts;
    while (list != nullptr && parts.size() < list->size()) {
      if (reading_.parts_left <= 0 || depth_ == deepest_part) {
        reading_.lost.insert(past_the_limit);
        break;
      }
      parts.push_back(ComponentReader{reading_, depth_ + 1}.read((*list)[parts.size()]));
    }
    return parts;
  }

  std::string within_budget(const Json& string) {
    const auto& whole = string.get_ref<const std::string&>();
    if (whole.size() > reading_.bytes_left) reading_.lost.insert(past_the_limit);
    std::string content = whole.substr(0, reading_.bytes_left);
    reading_.bytes_left -= content.size();
    return content;
  }

  TextReading& reading_;
  int depth_;
};

}  // namespace

Text read_text_component(const Json& component, TextReading& reading) {
  return ComponentReader{reading, 0}.read(component);
}

Text read_json_text(std::string_view source, TextReading& reading) {
  Json json = Json::parse(source, nullptr, /*allow_exceptions*/ false);
  if (json.is_discarded()) json = source;
  return read_text_component(json, reading);
}

Text read_text_component(const Json& component) {
  TextReading reading;
  return read_text_component(component, reading);
}

Text read_json_text(std::string_view source) {
  TextReading reading;
  return read_json_text(source, reading);
}

}  // namespace rampart::server
