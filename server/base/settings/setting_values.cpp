#include "server/base/settings/setting_values.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "protocol/types/strings.hpp"
#include "server/base/settings/properties.hpp"

namespace rampart::server {
namespace {

std::vector<Property> properties_in(std::string_view text) try {
  if (text.find('\0') != std::string_view::npos) {
    throw std::runtime_error("is not UTF-8 text; save it as UTF-8");
  }
  return parse_properties(text);
} catch (const std::exception& failure) {
  throw std::runtime_error(fmt::format("{}: {}", settings_file, failure.what()));
}

/// A shell makes a line break hard to type, so `\n` stands for one.
std::string with_line_breaks(std::string text) {
  for (std::size_t at = 0; (at = text.find("\\n", at)) != std::string::npos;) {
    text.replace(at, 2, 1, '\n');
  }
  return text;
}

}  // namespace

std::string variable_for(std::string_view key) {
  if (key == "gamemode") return "MODE";
  if (key == "level-name") return "LEVEL";
  if (key == "white-list") return "ENABLE_WHITELIST";
  if (key == "require-resource-pack") return "RESOURCE_PACK_ENFORCE";
  std::string name;
  for (const char letter : key) {
    name += letter == '-' || letter == '.' ? '_' : static_cast<char>(std::toupper(letter));
  }
  return name;
}

std::string SettingValues::Value::complaint(std::string_view expected) const {
  return fmt::format("{} is '{}', but must be {}", origin, text, expected);
}

SettingValues::SettingValues(std::string_view defaults, std::string_view text,
                             const Variables& variables) {
  for (const Property& property : parse_properties(defaults)) {
    values_[property.key] = {property.value, property.value, property.value, property.key};
    if (auto value = variables ? variables(variable_for(property.key)) : std::nullopt) {
      overrides_[property.key] = property.key == "motd" ? with_line_breaks(*value) : *value;
    }
  }
  for (const Property& property : properties_in(text)) {
    set(lower_case(property.key), property.value,
        fmt::format("{}: line {}: {}", settings_file, property.line, property.key));
  }
  for (const auto& [key, value] : overrides_) set(key, value, "the variable " + variable_for(key));
}

void SettingValues::set(const std::string& key, std::string text, std::string origin) {
  Value& value = values_[key];
  value.word = trimmed(text);
  value.text = std::move(text);
  value.origin = std::move(origin);
}

std::vector<std::string> SettingValues::keys_left() const {
  std::vector<std::string> keys;
  keys.reserve(values_.size());
  for (const auto& [key, value] : values_) keys.push_back(key);
  return keys;
}

}  // namespace rampart::server
