#include "server/admin/player_lookup.hpp"

#include "server/base/crypto.hpp"
#include "server/host/network/roster.hpp"
#include "server/host/travel/directory.hpp"
#include "server/storage/storage.hpp"

namespace rampart::server {
namespace {

std::optional<Profile> stored_player(Database& database, Uuid id) {
  const auto rows =
      database.backend().sql().query("SELECT name FROM players WHERE uuid = ?", {id.to_string()});
  return rows.empty() ? std::nullopt : std::optional{Profile{id, rows[0][0]}};
}

}  // namespace

std::optional<Profile> PlayerLookup::online(const std::string& name) const {
  const auto* here = directory_.find(name);
  const auto* there = roster_.find(name);
  const bool is_there = there != nullptr && (here == nullptr || there->name == name);
  if (is_there) return Profile{there->id, there->name};
  if (here != nullptr) return Profile{here->claim.id, here->claim.name};
  return std::nullopt;
}

std::optional<std::string> PlayerLookup::ip_of_online(const std::string& name) const {
  const auto* entry = directory_.find(name);
  if (entry == nullptr) return std::nullopt;
  return entry->claim.ip;
}

std::vector<std::string> PlayerLookup::expand(const std::string& name) const {
  return directory_.expand(name);
}

void PlayerLookup::search(const std::string& name,
                          const std::function<void(const Found&)>& then) const {
  if (const auto player = online(name)) return then({*player, true});
  const auto id = Uuid::parse(name);
  const Profile stranger =
      id ? Profile{*id} : Profile{settings_.is_offline() ? offline_uuid(name) : Uuid{}, name};
  const auto read = [stranger, online_mode = settings_.online_mode](Database& database) {
    auto found = stranger.id != Uuid{} ? stored_player(database, stranger.id) : std::nullopt;
    if (found || stranger.name.empty()) return found;
    found = database.find_player(stranger.name);
    // A UUID that was stored in offline mode belongs to no account.
    if (found && online_mode && found->id == offline_uuid(found->name)) found.reset();
    return found;
  };
  storage_.ask("look up " + name, read, control_,
               [stranger, then](const std::optional<std::optional<Profile>>& found) {
                 if (!found) return then({.player = stranger, .has_failed = true});
                 then({found->value_or(stranger), found->has_value()});
               });
}

void PlayerLookup::find(const std::string& name,
                        const std::function<void(const Profile&)>& then) const {
  for (const std::string& each : expand(name)) {
    if (settings_.is_offline() && !Uuid::parse(each) && !online(each)) {
      then({offline_uuid(each), each});
    } else {
      search(each, [then](const Found& found) { then(found.player); });
    }
  }
}

}  // namespace rampart::server
