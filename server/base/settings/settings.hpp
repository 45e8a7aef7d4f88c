#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/types/gameplay.hpp"
#include "server/base/network.hpp"

namespace rampart::server {

inline constexpr float min_tick_rate = 1, max_tick_rate = 10000;
inline constexpr int longest_drain_seconds = 7 * 24 * 60 * 60;
inline constexpr std::string_view settings_file = "server.properties";

/// Looks up a variable of the environment.
using Variables = std::function<std::optional<std::string>(const std::string& name)>;

/// Holds `server.properties`, overridden by the environment. It is immutable once the server runs.
struct Settings {
  struct Rcon {
    std::string ip;
    int port = 0;
    std::string password;
  };
  struct Metrics {
    std::string ip;
    int port = 0;
  };
  /// Says how a proxy vouches for its players.
  enum class Forwarding : std::uint8_t { none, velocity, bungeeguard };

  std::string server_ip;
  int server_port = 0;
  int max_players = 0;
  std::string motd;
  bool enable_status = true, hide_online_players = false;
  /// The UDP port of the query protocol, if that is on.
  std::optional<int> query_port;

  /// In online mode the server itself verifies who a player is. Behind a proxy it does not.
  bool online_mode = true;
  std::string session_server;
  /// It tells the UUID of a name, for the skins of NPCs.
  std::string profile_server;
  Forwarding forwarding = Forwarding::none;
  /// The secret is set only behind a proxy. For BungeeGuard it holds one token a line.
  std::optional<std::string> forwarding_secret;
  /// Each connection from these addresses must begin with a PROXY header.
  std::vector<Network> load_balancers;
  /// This is the value at the start. `Access` has the current one.
  bool whitelist = false;
  bool enforce_whitelist = false, accepts_transfers = false, log_ips = true;
  int op_permission_level = 0;
  /// The environment adds these names and UUIDs to the lists.
  std::vector<std::string> added_operators, added_to_whitelist;

  int max_pending_logins = 0, max_connections_per_address = 0, max_matches = 0;
  /// It is a percentage, or 0 for no limit.
  int max_worker_load = 0;
  std::size_t max_unsent_bytes = 0, max_waiting_bytes = 0;
  /// Many players may be behind each of these addresses, so the limits for one address do not
  /// apply.
  std::vector<Network> shared_addresses;

  /// A negative threshold turns compression off.
  int compression_threshold = 0;
  int view_distance = 0;
  GameMode game_mode{};
  /// The saved world that is the hub, if there is one of that name.
  std::string level_name;
  bool hub_compass = true, tab_list_count = true;
  int workers = 0;
  float tick_rate = 0;
  std::optional<ResourcePack> resource_pack;

  /// It is set only in a network, and may hold a password.
  std::optional<std::string> database_url;
  std::chrono::seconds database_lease{};
  std::string network_name, network_address;

  std::optional<Rcon> rcon;
  std::optional<Metrics> metrics;
  /// A time that is not positive means no limit.
  std::chrono::milliseconds max_tick_time{};
  /// 0 keeps them all.
  int max_log_days = 0;

  bool drain_on_sigterm = false;
  std::chrono::seconds drain_timeout{};
  /// A drain sends its players to this server of the proxy, or else to this address.
  std::string drain_to_server;
  std::optional<HostAndPort> drain_to_address;

  /// These are the values that came from the environment, by key.
  std::map<std::string, std::string> overrides;
  /// These keys of the file mean nothing here, such as those of terrain generation.
  std::vector<std::string> unused_keys;
  /// Each warning names an invalid value, and the value that is used instead.
  std::vector<std::string> warnings;

  /// Returns whether a player's UUID is made from their name.
  bool is_offline() const { return !online_mode && !forwarding_secret; }
};

/// Takes each setting from `variables`, or else from `text`, or else from `defaults`, which has
/// every key. The paths of secrets' files are relative to `folder`. An invalid value is replaced,
/// as vanilla does, unless a guess could open the server up or hide it: then this throws
/// std::runtime_error with the line, the value and what is allowed.
Settings parse_settings(std::string_view defaults, std::string_view text,
                        const Variables& variables = {}, const std::filesystem::path& folder = {});

}  // namespace rampart::server
