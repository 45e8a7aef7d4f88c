#include "server/storage/stored_text.hpp"

#include <array>
#include <nlohmann/json.hpp>
#include <set>

#include "plugins/api/messages.hpp"
#include "protocol/types/text_fields.hpp"

namespace rampart::server::stored {
namespace {

using Json = nlohmann::json;

constexpr std::array text_kinds{
    std::pair{"text", Text::Kind::literal},
    std::pair{"translate", Text::Kind::vanilla},
    std::pair{"keybind", Text::Kind::keybind},
};

constexpr std::array optional_strings{
    std::pair{"url", &Text::Actions::open_url},
    std::pair{"copy", &Text::Actions::copy_to_clipboard},
    std::pair{"insertion", &Text::Actions::insertion},
    std::pair{"font", &Text::Actions::font},
};

/// One of the sixteen colours is stored as its number, and any other as `#rrggbb`.
Json write_color(TextColor color) {
  return color.is_named() ? Json(static_cast<Color>(color)) : Json(color.to_string());
}

TextColor read_color(const Json& json) {
  if (json.is_string()) return TextColor::parse(json.get<std::string>()).value();
  const int number = json;
  if (number < 0 || number > static_cast<int>(Color::white)) {
    throw std::runtime_error("there is no colour " + json.dump());
  }
  return static_cast<Color>(number);
}

Json write_localized(const Text& text);

void write_actions(Json& json, const Text::Actions& actions) {
  json["run"] = actions.run_command;
  json["suggest"] = actions.suggest_command;
  if (actions.tooltip) json["tooltip"] = write_localized(*actions.tooltip);
  for (const auto& [key, field] : optional_strings) {
    if (!(actions.*field).empty()) json[key] = actions.*field;
  }
  if (actions.change_page != 0) json["page"] = actions.change_page;
  if (actions.shadow) json["shadow"] = *actions.shadow;
}

Text::Actions read_actions(const Json& json) {
  Text::Actions actions{json.at("run"), json.at("suggest")};
  if (json.contains("tooltip")) actions.tooltip = read_text(json.at("tooltip"));
  for (const auto& [key, field] : optional_strings) actions.*field = json.value(key, "");
  actions.change_page = json.value("page", 0);
  if (json.contains("shadow")) actions.shadow = json.at("shadow").get<std::uint32_t>();
  return actions;
}

Json write_localized(const Text& text) {
  Json json;
  for (const auto& [key, kind] : text_kinds) {
    if (kind == text.kind) json[key] = text.content;
  }
  if (text.style.color) json["color"] = write_color(*text.style.color);
  for (const Decoration& decoration : decorations) {
    if (const auto flag = text.style.*decoration.flag) json[decoration.name] = *flag;
  }
  if (text.actions) write_actions(json, *text.actions);
  for (const auto& argument : text.arguments) {
    json["with"].push_back(write_localized(argument.value));
  }
  for (const Text& child : text.children) json["extra"].push_back(write_localized(child));
  return json;
}

std::vector<Text> read_texts(const Json& parent, const char* key) {
  std::vector<Text> texts;
  if (!parent.contains(key)) return texts;
  for (const Json& json : parent.at(key)) texts.push_back(read_text(json));
  return texts;
}

Text read_content(const Json& json) {
  if (json.contains("keybind")) return Text::keybind(json.at("keybind"));
  if (!json.contains("translate")) return json.at("text").get<std::string>();
  return Text::vanilla(json.at("translate"), read_texts(json, "with"));
}

void collect_languages(const Text& text, std::set<std::string>& languages) {
  if (text.phrase) {
    for (const auto& translation : text.phrase->translations)
      languages.insert(translation.language);
  }
  if (text.actions && text.actions->tooltip) collect_languages(*text.actions->tooltip, languages);
  for (const TextArgument& argument : text.arguments) collect_languages(argument.value, languages);
  for (const Text& child : text.children) collect_languages(child, languages);
}

}  // namespace

// The empty language sorts first, and so is the one that a reader falls back to.
std::string write_translations(const Text& text) {
  std::set<std::string> languages{""};
  collect_languages(text, languages);
  Json json;
  for (const std::string& each : languages) json[each] = write_localized(text.localized(each));
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Text read_translations(std::string_view encoded) {
  const auto phrase = std::make_shared<Phrase>();
  const Json json = Json::parse(encoded);
  for (const auto& each : json.items()) {
    phrase->translations.push_back({each.key(), read_text(each.value())});
  }
  if (phrase->translations.empty()) throw std::runtime_error("the text has no language");
  return Messages{Messages::Phrases{{"text", phrase}}}("text");
}

Json write_text(const Text& text) {
  return write_localized(text.localized({}));
}

Text read_text(const Json& json) {
  Text text = read_content(json);
  if (json.contains("color")) text.style.color = read_color(json.at("color"));
  for (const Decoration& decoration : decorations) {
    const auto found = json.find(decoration.name);
    if (found != json.end()) text.style.*decoration.flag = found->get<bool>();
  }
  if (json.contains("run")) text.actions = std::make_shared<Text::Actions>(read_actions(json));
  text.children = read_texts(json, "extra");
  return text;
}

}  // namespace rampart::server::stored
