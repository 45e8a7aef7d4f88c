#include "server/login/status.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

namespace rampart::server {

std::string served_releases() {
  std::vector<std::string_view> releases;
  for (const protocol::Version& version : protocol::versions()) {
    releases.insert(releases.end(), version.releases.begin(), version.releases.end());
  }
  return fmt::to_string(fmt::join(releases, ", "));
}

std::string status_json(const protocol::Version& version, const Settings& settings,
                        std::size_t players_online) {
  const auto served = protocol::versions();
  const std::string name =
      fmt::format("Rampart {}-{}", served.front().releases.front(), served.back().releases.back());
  const nlohmann::json status{
      {"version", {{"name", name}, {"protocol", version.protocol}}},
      {"players", {{"max", settings.max_players}, {"online", players_online}}},
      // A bare string, in which the client itself reads § codes, as it does for vanilla.
      {"description", settings.motd},
  };
  return status.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace rampart::server
