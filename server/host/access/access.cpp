#include "server/host/access/access.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "protocol/types/strings.hpp"
#include "server/base/crypto.hpp"
#include "server/base/log.hpp"
#include "server/base/settings/operator_files.hpp"
#include "server/host/network/mirrored_list.hpp"
#include "server/host/travel/directory.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

using Kind = AccessList::Kind;

Profile profile_for(const std::string& name_or_id, const Settings& settings) {
  if (const auto id = Uuid::parse(name_or_id)) return {*id};
  return {settings.is_offline() ? offline_uuid(name_or_id) : Uuid{}, name_or_id};
}

void add_missing(AccessList& list, const std::vector<std::string>& players,
                 const Settings& settings) {
  if (players.empty()) return;
  list.change([&](AccessList::Entries& entries) {
    const std::size_t before = entries.size();
    std::set<std::string> named;
    for (const std::string& each : players) {
      const Profile player = profile_for(each, settings);
      const std::string key = player.id == Uuid{} ? lower_case(each) : player.id.to_string();
      if (named.insert(key).second && list.find(player) == nullptr) {
        entries.push_back({player.id, player.name, settings.op_permission_level});
      }
    }
    return entries.size() > before;
  });
}

}  // namespace

Access::Access(const std::filesystem::path& folder, const Settings& settings, const Messages& say,
               Directory& directory)
    : operators(folder, Kind::operators),
      whitelist(folder, Kind::whitelist),
      banned_players(folder, Kind::banned_players),
      banned_ips(folder, Kind::banned_ips),
      whitelist_is_on(settings.whitelist),
      folder_(folder),
      settings_(settings),
      say_(say),
      directory_(directory) {
  reload_permissions();
}

void Access::share(MirroredLists& lists) {
  for (AccessList* list : {&operators, &whitelist, &banned_players, &banned_ips}) {
    MirroredList& mirror = lists.open(AccessList::mirror_name(list->kind()));
    const auto replace = [&mirror](const StoredValues& entries) { mirror.replace(entries); };
    if (const std::size_t missing = list->use({&mirror.entries(), replace}); missing > 0) {
      log::warning(
          "{} has no effect with database-url, and the database lacks {} of its entries; "
          "rampart --copy-to-database adds them",
          AccessList::file_name(list->kind()), missing);
    }
    mirror.on_change([this, list] {
      try {
        list->reload();
        enforce();
      } catch (const std::runtime_error& failure) {
        log::error("Could not follow another server's change: {}", failure.what());
      }
    });
  }
}

void Access::add_from_settings() {
  const Settings& settings = settings_;
  add_missing(operators, settings.added_operators, settings);
  add_missing(whitelist, settings.added_to_whitelist, settings);
}

void Access::reload() {
  auto fresh = std::make_tuple(operators, whitelist, banned_players, banned_ips);
  std::apply([](auto&... list) { (list.reload(), ...); }, fresh);
  reload_permissions();
  std::tie(operators, whitelist, banned_players, banned_ips) = std::move(fresh);
}

void Access::reload_permissions() {
  const auto file = folder_ / permissions_file;
  const std::string text = read_operator_file(file);
  try {
    if (is_blank(text) && !permissions_.is_empty()) {
      throw std::runtime_error(
          "it is missing or empty; restore it, or write groups: {} in it to do without");
    }
    permissions_ = Permissions{text};
  } catch (const std::exception& failure) {
    throw std::runtime_error(fmt::format("{}: {}", file.string(), failure.what()));
  }
  if (!permissions_.unused_keys().empty()) {
    log::warning("{}: only groups and players have an effect, and these have none: {}",
                 permissions_file, fmt::to_string(fmt::join(permissions_.unused_keys(), ", ")));
  }
}

void Access::identify(const Profile& player) {
  const auto awaits = [&](const ListEntry& entry) {
    // Offline, a name proves nothing about an account.
    const bool lacks_id = entry.id == Uuid{} && !settings_.is_offline();
    return (lacks_id || entry.name.empty()) && entry.is_for(player);
  };
  for (AccessList* list : {&operators, &whitelist, &banned_players}) {
    const auto own = list->all_for(player);
    if (std::ranges::none_of(own, [&](const ListEntry* entry) { return awaits(*entry); })) continue;
    try {
      list->change([&](AccessList::Entries& entries) {
        for (ListEntry& entry : entries) {
          if (awaits(entry)) std::tie(entry.id, entry.name) = std::tie(player.id, player.name);
        }
        return true;
      });
    } catch (const std::exception& failure) {
      log::error("Could not complete the entry of {}: {}", player.name, failure.what());
    }
  }
}

std::optional<Access::Objection> Access::ban_of(const Profile& player, std::string_view ip) const {
  const ListEntry* by_name = banned_players.find(player);
  const ListEntry* ban = by_name != nullptr ? by_name : banned_ips.find(ip);
  if (ban == nullptr) return std::nullopt;
  const Text until =
      ban->expires == "forever" ? Text{} : say_("login.ban_ends", {{"date", ban->expires}});
  return Objection{by_name != nullptr ? "login.banned" : "login.ip_banned",
                   {{"reason", ban->reason}, {"until", until}}};
}

std::optional<Access::Objection> Access::objection_to(const Profile& player,
                                                      std::string_view ip) const {
  if (auto ban = ban_of(player, ip)) return ban;
  if (!whitelist_is_on || whitelist.find(player) != nullptr || operators.find(player) != nullptr) {
    return std::nullopt;
  }
  return Objection{"login.not_whitelisted"};
}

Grants Access::grants_of(const Profile& player) const {
  const ListEntry* entry = operators.find(player);
  const int level = entry != nullptr ? entry->level : 0;
  return make_grants ? make_grants(player, level) : permissions_.grants_of(player, level);
}

void Access::enforce() const {
  if (after_change) after_change();
  for (const auto& [id, online] : directory_.entries()) {
    const Profile player{id, online.claim.name};
    const auto objection = settings_.enforce_whitelist ? objection_to(player, online.claim.ip)
                                                       : ban_of(player, online.claim.ip);
    if (objection) {
      directory_.kick(id, say_(objection->message, objection->arguments));
    } else {
      online.mailbox->post(
          [grants = grants_of(player)](WorldPlayer& it) { it.set_grants(grants); });
    }
  }
}

}  // namespace rampart::server
