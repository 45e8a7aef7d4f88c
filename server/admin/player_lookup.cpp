#include "server/admin/player_lookup.hpp"

#include "server/admin/timely_query.hpp"
#include "server/base/crypto.hpp"
#include "server/host/travel/directory.hpp"

namespace rampart::server {

std::optional<Profile> PlayerLookup::online(const std::string& name) const {
  return directory_.find_anywhere(name);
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
    auto found = stranger.id != Uuid{} ? database.find_player(stranger.id) : std::nullopt;
    if (found || stranger.name.empty()) return found;
    found = database.find_player(stranger.name);
    // A UUID that was stored in offline mode belongs to no account.
    if (found && online_mode && found->id == offline_uuid(found->name)) found.reset();
    return found;
  };
  ask_in_time(storage_, "look up " + name, read, control_,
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
