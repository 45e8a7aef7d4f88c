#include "server/base/settings/settings.hpp"

#include <fmt/core.h>

#include <stdexcept>
#include <thread>

#include "plugins/api/files.hpp"
#include "protocol/types/split.hpp"
#include "protocol/types/strings.hpp"
#include "protocol/types/utf8.hpp"
#include "server/base/crypto.hpp"
#include "server/base/game_modes.hpp"
#include "server/base/json_text.hpp"
#include "server/base/player_names.hpp"
#include "server/base/settings/operator_files.hpp"
#include "server/base/settings/setting_values.hpp"

namespace rampart::server {
namespace {

using Value = SettingValues::Value;

constexpr std::size_t longest_motd = 4096;
constexpr int most_log_days = 36500;

template <class Result>
Result required(const Value& value, std::optional<Result> result, std::string_view expected) {
  if (!result) throw std::runtime_error(value.complaint(expected));
  return *result;
}

template <class Number>
Number required_number(const Value& value, Number min, Number max) {
  auto number = parse_number<Number>(value.word);
  if (number && !(*number >= min && *number <= max)) number.reset();
  const char* whole = std::is_integral_v<Number> ? "whole " : "";
  return required(value, number, fmt::format("a {}number from {} to {}", whole, min, max));
}

int port(const Value& value) {
  return required_number(value, 0, highest_port);
}

std::optional<bool> parse_boolean(std::string_view text) {
  const std::string word = lower_case(text);
  return word == "true" || word == "false" ? std::optional{word == "true"} : std::nullopt;
}

// Throws unless the value is true or false. Vanilla reads anything else as false, which would let a
// typo turn online mode off.
bool required_boolean(const Value& value) {
  return required(value, parse_boolean(value.word), "true or false");
}

std::optional<std::string> parse_web_address(const std::string& word) {
  const bool valid = word.starts_with("https://") || word.starts_with("http://");
  return valid ? std::optional{word} : std::nullopt;
}

std::optional<GameMode> parse_game_mode(std::string_view word) {
  const auto index = parse_number<std::size_t>(word);
  if (index && *index < game_mode_names.size()) return static_cast<GameMode>(*index);
  return find_game_mode(lower_case(word));
}

std::optional<std::string> parse_sha1(std::string_view word) {
  std::string digits = lower_case(word);
  const bool hexadecimal = digits.find_first_not_of("0123456789abcdef") == std::string::npos;
  return hexadecimal && (digits.empty() || digits.size() == 40) ? std::optional{std::move(digits)}
                                                                : std::nullopt;
}

/// Returns the words between commas or line breaks.
std::vector<std::string_view> words_in(std::string_view list) {
  std::vector<std::string_view> words;
  for (const std::string_view line : split(list, '\n')) {
    for (const std::string_view word : split(line, ',')) {
      if (!trimmed(word).empty()) words.push_back(trimmed(word));
    }
  }
  return words;
}

std::vector<Network> networks_in(const Value& value) {
  std::vector<Network> networks;
  for (const std::string_view word : words_in(value.word)) {
    networks.push_back(
        required(value, Network::parse(word), "a list such as 203.0.113.7, 2001:db8::/32"));
  }
  return networks;
}

std::vector<std::string> players_in(const Variables& variables, const std::string& name) {
  const std::string list = variables ? variables(name).value_or("") : "";
  std::vector<std::string> players;
  for (const std::string_view player : words_in(list)) {
    if (!is_player_name(player) && !Uuid::parse(player)) {
      throw std::runtime_error(
          fmt::format("the variable {} has '{}', which is no player name or UUID", name, player));
    }
    players.emplace_back(player);
  }
  return players;
}

class Reader {
 public:
  Reader(SettingValues values, std::filesystem::path folder)
      : values_(std::move(values)), folder_(std::move(folder)) {}

  Settings read() && {
    read_listing();
    read_forwarding();
    read_admission();
    read_limits();
    read_play();
    read_resource_pack();
    read_network();
    read_rcon();
    read_monitoring();
    read_drain();
    settings_.overrides = values_.overrides();
    settings_.unused_keys = values_.keys_left();
    return std::move(settings_);
  }

 private:
  void read_listing() {
    settings_.server_ip = take("server-ip").word;
    settings_.server_port = port(take("server-port"));
    settings_.max_players = number("max-players", 0, INT32_MAX);
    settings_.enable_status = boolean("enable-status");
    settings_.hide_online_players = boolean("hide-online-players");
    const Value query_port = take("query.port");
    if (boolean("enable-query")) settings_.query_port = port(query_port);
    const Value motd = take("motd");
    settings_.motd = motd.text.substr(0, longest_motd);
    if (motd.text.size() > longest_motd) {
      settings_.warnings.push_back(fmt::format("{} is cut at {} bytes", motd.origin, longest_motd));
    } else if (!is_utf8(motd.text)) {
      settings_.warnings.push_back(motd.origin + " is not UTF-8");
    }
  }

  void read_forwarding() {
    read_forwarding(Settings::Forwarding::velocity, "velocity-forwarding", "velocity-secret",
                    "the proxy's forwarding secret");
    read_forwarding(Settings::Forwarding::bungeeguard, "bungeeguard-forwarding",
                    "bungeeguard-token", "the proxy's BungeeGuard token");
    settings_.load_balancers = networks_in(take("proxy-protocol-addresses"));
  }

  void read_forwarding(Settings::Forwarding kind, const std::string& key,
                       const std::string& secret_key, std::string_view meaning) {
    const Value turned_on = take(key);
    const bool is_on = required_boolean(turned_on);
    auto text = secret(secret_key, is_on);
    if (!is_on) return;
    if (settings_.forwarding_secret) {
      throw std::runtime_error(turned_on.origin +
                               " is true, and so is velocity-forwarding; turn one of them off");
    }
    if (!text) {
      throw std::runtime_error(fmt::format("{0} is true, so {1} or {1}-file must hold {2}",
                                           turned_on.origin, secret_key, meaning));
    }
    settings_.forwarding = kind;
    settings_.forwarding_secret = std::move(text);
  }

  void read_admission() {
    settings_.online_mode = required_boolean(take("online-mode")) && !settings_.forwarding_secret;
    const Value sessions = take("session-server");
    settings_.session_server = required(sessions, parse_web_address(sessions.word), a_web_address);
    settings_.profile_server = profile_server_beside(sessions);
    settings_.whitelist = required_boolean(take("white-list"));
    settings_.enforce_whitelist = boolean("enforce-whitelist");
    settings_.accepts_transfers = boolean("accepts-transfers");
    settings_.log_ips = boolean("log-ips");
    settings_.op_permission_level = number("op-permission-level", 0, 4);
  }

  // Mojang's UUIDs would mean nothing to another session server, so that is asked for names too.
  std::string profile_server_beside(const Value& sessions) {
    const Value profiles = take("profile-server");
    if (profiles.word.empty()) {
      return sessions.word == sessions.default_text ? "https://api.minecraftservices.com"
                                                    : sessions.word;
    }
    return required(profiles, parse_web_address(profiles.word), a_web_address);
  }

  void read_limits() {
    settings_.max_pending_logins = number("max-pending-logins", 1, INT32_MAX);
    settings_.max_connections_per_address = number("max-connections-per-address", 1, INT32_MAX);
    settings_.max_matches = number("max-matches", 0, INT32_MAX);
    settings_.max_worker_load = number("max-worker-load", 0, 100);
    settings_.max_unsent_bytes =
        static_cast<std::size_t>(number("max-unsent-megabytes", 1, INT32_MAX)) << 20;
    settings_.max_waiting_bytes =
        static_cast<std::size_t>(number("max-waiting-megabytes", 1, INT32_MAX)) << 20;
    std::vector<Network>& shared = settings_.shared_addresses;
    shared = networks_in(take("shared-addresses"));
    // Until its header has come, every connection through a load balancer has that one's address.
    shared.insert(shared.end(), settings_.load_balancers.begin(), settings_.load_balancers.end());
  }

  void read_play() {
    settings_.compression_threshold = number("network-compression-threshold", -1, INT32_MAX);
    settings_.view_distance = number("view-distance", 2, 32);
    settings_.game_mode =
        or_default(take("gamemode"), parse_game_mode, "survival, creative, adventure or spectator");
    settings_.level_name = take("level-name").word;
    settings_.hub_compass = boolean("hub-compass");
    settings_.tab_list_count = boolean("tab-list-count");
    settings_.workers = required_number(take("workers"), 0, 256);
    if (settings_.workers == 0) {
      settings_.workers = std::max(2, static_cast<int>(std::thread::hardware_concurrency()));
    }
    settings_.tick_rate = required_number(take("tick-rate"), min_tick_rate, max_tick_rate);
  }

  void read_resource_pack() {
    const Value url = take("resource-pack");
    const Value id = take("resource-pack-id");
    ResourcePack pack{
        .url = url.word,
        .sha1 = or_default(take("resource-pack-sha1"), parse_sha1, "40 hexadecimal digits"),
        .required = boolean("require-resource-pack")};
    if (!id.word.empty() && !Uuid::parse(id.word)) put_up_with(id, "a UUID", "");
    if (const Value prompt = take("resource-pack-prompt"); !prompt.word.empty()) {
      pack.prompt = read_json_text(prompt.word);
    }
    if (parse_web_address(url.word)) {
      pack.id = Uuid::parse(id.word).value_or(uuid_from_name(url.word));
      settings_.resource_pack = std::move(pack);
    } else if (!url.word.empty()) {
      put_up_with(url, a_web_address, "");
    }
  }

  void read_network() {
    std::string url = take("database-url").word;
    if (const Value file = take("database-url-file"); !file.word.empty()) {
      url = trimmed(read_file(folder_ / file.word, largest_operator_file));
      // The server would start on a database of its own, in which nobody has anything.
      if (url.empty()) throw std::runtime_error(file.origin + " names a file that is empty");
    }
    if (!url.empty()) settings_.database_url = std::move(url);
    settings_.database_lease = std::chrono::seconds{number("database-lease-seconds", 1, 600)};
    settings_.network_name = take("network-name").word;
    if (const Value address = take("network-address"); !address.word.empty()) {
      required(address, HostAndPort::parse(address.word), "a host, with or without a port");
      settings_.network_address = address.word;
    }
  }

  void read_rcon() {
    const bool enabled = boolean("enable-rcon");
    const std::string ip = take("rcon.ip").word;
    const Value rcon_port = take("rcon.port");
    if (const auto password = secret("rcon.password", enabled)) {
      settings_.rcon = {ip.empty() ? settings_.server_ip : ip, port(rcon_port), *password};
    } else if (enabled) {
      settings_.warnings.emplace_back("RCON stays off, since rcon.password is empty");
    }
  }

  void read_monitoring() {
    const std::string ip = take("metrics.ip").word;
    const Value metrics_port = take("metrics.port");
    if (boolean("enable-metrics")) {
      settings_.metrics = {ip.empty() ? "127.0.0.1" : ip, port(metrics_port)};
    }
    settings_.max_tick_time = std::chrono::milliseconds{number("max-tick-time", -1, INT32_MAX)};
    settings_.max_log_days = number("max-log-days", 0, most_log_days);
  }

  void read_drain() {
    settings_.drain_on_sigterm = boolean("drain-on-sigterm");
    settings_.drain_timeout =
        std::chrono::seconds{number("drain-timeout", 0, longest_drain_seconds)};
    const Value server = take("drain-to-server");
    if (server.word.size() > longest_host) {
      put_up_with(server, "a name of at most 255 bytes", "");
    } else if (!server.word.empty() && !settings_.forwarding_secret) {
      put_up_with(server, "empty unless a proxy forwards the players", "");
    } else {
      settings_.drain_to_server = server.word;
    }
    const Value address = take("drain-to-address");
    settings_.drain_to_address = HostAndPort::parse(address.word);
    if (!address.word.empty() && !settings_.drain_to_address) {
      put_up_with(address, "an address such as play.example.org or [2001:db8::7]:25566", "");
    }
  }

  /// Reads a secret from the file that `key`-file names, or else from `key`. Returns nothing if it
  /// is empty or not `wanted`.
  std::optional<std::string> secret(const std::string& key, bool wanted) {
    std::string text = take(key).word;
    const Value file = take(key + "-file");
    if (wanted && !file.word.empty())
      text = trimmed(read_file(folder_ / file.word, largest_operator_file));
    return wanted && !text.empty() ? std::optional{text} : std::nullopt;
  }

  bool boolean(const std::string& key) {
    return or_default(take(key), parse_boolean, "true or false");
  }

  int number(const std::string& key, std::int64_t min, std::int64_t max) {
    const Value value = take(key);
    const auto expected = fmt::format("a whole number from {} to {}", min, max);
    const auto read = or_default(
        value, +[](std::string_view word) { return parse_number<std::int64_t>(word); }, expected);
    const auto nearest = std::clamp(read, min, max);
    if (nearest != read) put_up_with(value, expected, std::to_string(nearest));
    return static_cast<int>(nearest);
  }

  template <class Result>
  Result or_default(const Value& value, std::optional<Result> (*parse)(std::string_view),
                    std::string_view expected) {
    if (const auto result = parse(value.word)) return *result;
    put_up_with(value, expected, value.default_text);
    return parse(value.default_text).value();
  }

  void put_up_with(const Value& value, std::string_view expected, const std::string& instead) {
    settings_.warnings.push_back(value.complaint(expected) +
                                 (instead.empty() ? "; ignoring it" : "; using " + instead));
  }

  Value take(const std::string& key) { return values_.take(key); }

  static constexpr std::string_view a_web_address =
      "an address that starts with https:// or http://";

  SettingValues values_;
  std::filesystem::path folder_;
  Settings settings_;
};

}  // namespace

Settings parse_settings(std::string_view defaults, std::string_view text,
                        const Variables& variables, const std::filesystem::path& folder) {
  Settings settings = Reader{{defaults, text, variables}, folder}.read();
  settings.added_operators = players_in(variables, "OPS");
  settings.added_to_whitelist = players_in(variables, "WHITELIST");
  if (!settings.added_to_whitelist.empty()) settings.whitelist = true;
  return settings;
}

}  // namespace rampart::server
