#include "server/admin/settings.hpp"

#include <fmt/core.h>

#include <map>
#include <stdexcept>
#include <thread>

#include "server/admin/properties.hpp"
#include "server/login/crypto.hpp"
#include "server/player/game_modes.hpp"
#include "server/runtime/strings.hpp"

namespace rampart::server {
namespace {

[[noreturn]] void reject(const Property& property, std::string_view expected) {
  throw std::runtime_error(fmt::format("line {}: {} is '{}', but must be {}", property.line,
                                       property.key, property.value, expected));
}

template <class Value>
Value required(const Property& property, std::optional<Value> value, std::string_view expected) {
  if (!value) reject(property, expected);
  return *value;
}

template <class Number>
Number number(const Property& property, Number min, Number max) {
  const auto value = parse_number<Number>(trimmed(property.value));
  if (value && *value >= min && *value <= max) return *value;
  reject(property, fmt::format("a {}number from {} to {}",
                               std::is_integral_v<Number> ? "whole " : "", min, max));
}

// Vanilla reads anything else as false, which would let a typo turn online mode off.
bool boolean(const Property& property) {
  const std::string value = lower_case(trimmed(property.value));
  if (value != "true" && value != "false") reject(property, "true or false");
  return value == "true";
}

std::string web_address(const Property& property) {
  const std::string_view value = trimmed(property.value);
  if (!value.starts_with("https://") && !value.starts_with("http://")) {
    reject(property, "an address that starts with https:// or http://");
  }
  return std::string{value};
}

GameMode game_mode(const Property& property) {
  const std::string value = lower_case(trimmed(property.value));
  const auto index = parse_number<std::size_t>(value);
  if (index && *index < game_mode_names.size()) return static_cast<GameMode>(*index);
  return required(property, find_game_mode(value), "survival, creative, adventure or spectator");
}

std::string sha1(const Property& property) {
  std::string digits = lower_case(trimmed(property.value));
  const bool hexadecimal = digits.find_first_not_of("0123456789abcdef") == std::string::npos;
  if (!digits.empty() && (digits.size() != 40 || !hexadecimal)) {
    reject(property, "empty or 40 hexadecimal digits");
  }
  return digits;
}

/// Hands out each property once, so that what is left is what nobody asked for.
class Properties {
 public:
  void overlay(std::string_view text) {
    for (Property& property : parse_properties(text)) {
      const std::string key = lower_case(property.key);
      by_key_[key] = std::move(property);
    }
  }
  Property take(const std::string& key) { return std::move(by_key_.extract(key).mapped()); }
  std::vector<std::string> keys() const {
    std::vector<std::string> keys;
    keys.reserve(by_key_.size());
    for (const auto& [key, property] : by_key_) keys.push_back(property.key);
    return keys;
  }

 private:
  std::map<std::string, Property> by_key_;
};

std::optional<ResourcePack> resource_pack(Properties& properties) {
  const Property url = properties.take("resource-pack");
  const Property id = properties.take("resource-pack-id");
  ResourcePack pack{.sha1 = sha1(properties.take("resource-pack-sha1")),
                    .required = boolean(properties.take("require-resource-pack"))};
  if (trimmed(url.value).empty()) return std::nullopt;
  pack.url = web_address(url);
  pack.id = trimmed(id.value).empty()
                ? uuid_from_name(pack.url)
                : required(id, Uuid::parse(trimmed(id.value)), "empty or a UUID");
  return pack;
}

}  // namespace

Settings parse_settings(std::string_view defaults, std::string_view text) {
  if (text.find('\0') != std::string_view::npos) {
    throw std::runtime_error("is not UTF-8 text; save it as UTF-8");
  }
  Properties properties;
  properties.overlay(defaults);
  properties.overlay(text);

  Settings settings;
  settings.server_ip = trimmed(properties.take("server-ip").value);
  settings.server_port = number(properties.take("server-port"), 0, 65535);
  settings.motd = properties.take("motd").value;
  settings.max_players = number(properties.take("max-players"), 0, INT32_MAX);
  settings.online_mode = boolean(properties.take("online-mode"));
  settings.session_server = web_address(properties.take("session-server"));
  settings.compression_threshold =
      number(properties.take("network-compression-threshold"), -1, INT32_MAX);
  settings.view_distance = number(properties.take("view-distance"), 2, 32);
  settings.game_mode = game_mode(properties.take("gamemode"));
  settings.workers = number(properties.take("workers"), 0, 256);
  if (settings.workers == 0) {
    settings.workers = std::max(2, static_cast<int>(std::thread::hardware_concurrency()));
  }
  settings.tick_rate = number(properties.take("tick-rate"), min_tick_rate, max_tick_rate);
  settings.resource_pack = resource_pack(properties);
  settings.unused_keys = properties.keys();
  return settings;
}

}  // namespace rampart::server
