#include "server/host/access/access.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "protocol/types/strings.hpp"
#include "server/base/crypto.hpp"
#include "server/base/log.hpp"
#include "server/base/settings/operator_files.hpp"
#include "server/host/access/uuid_hints.hpp"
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

Permissions read_permissions(const std::filesystem::path& folder, bool may_be_blank) {
  const auto file = folder / permissions_file;
  const std::string text = read_operator_file(file);
  try {
    if (is_blank(text) && !may_be_blank) {
      throw std::runtime_error(
          "it is missing or empty; restore it, or write groups: {} in it to do without");
    }
    Permissions permissions{text};
    if (!permissions.unused_keys().empty()) {
      log::warning("{}: only groups and players have an effect, and these have none: {}",
                   permissions_file, fmt::to_string(fmt::join(permissions.unused_keys(), ", ")));
    }
    return permissions;
  } catch (const std::exception& failure) {
    throw std::runtime_error(fmt::format("{}: {}", file.string(), failure.what()));
  }
}

}  // namespace

std::optional<int> offline_op_level(const Settings& settings) {
  return settings.is_offline() ? std::optional{settings.op_permission_level} : std::nullopt;
}

Access::Access(const std::filesystem::path& folder, const Settings& settings, const Messages& say,
               Directory& directory)
    : operators(folder, Kind::operators, offline_op_level(settings)),
      whitelist(folder, Kind::whitelist),
      banned_players(folder, Kind::banned_players),
      banned_ips(folder, Kind::banned_ips),
      whitelist_is_on(settings.whitelist),
      folder_(folder),
      settings_(settings),
      say_(say),
      directory_(directory),
      permissions_(read_permissions(folder, /*may_be_blank=*/true)) {}

void Access::share(MirroredLists& lists) {
  for (AccessList* list : {&operators, &whitelist, &banned_players, &banned_ips}) {
    MirroredList& mirror = lists.open(AccessList::mirror_name(list->kind()));
    const auto edit = std::bind_front(&MirroredList::edit, &mirror);
    if (const std::size_t missing = list->use({&mirror.entries(), edit}); missing > 0) {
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

struct Access::Reading {
  std::vector<std::pair<AccessList*, AccessList::Reading>> lists;
  std::optional<Permissions> permissions;
  std::exception_ptr failure;
};

void Access::read_again(Files files, Loop& control,
                        std::function<void(const std::function<void()>& apply)> then) {
  auto reading = std::make_shared<Reading>();
  for (AccessList* list : {&operators, &whitelist, &banned_players, &banned_ips}) {
    if (files == Files::all || list == &whitelist) {
      reading->lists.emplace_back(list, list->begin_reading());
    }
  }
  if (!reader_) reader_.emplace("lists");
  reader_->post([this, files, &control, reading = std::move(reading), then = std::move(then),
                 may_be_blank = permissions_.is_empty()]() mutable {
    try {
      for (auto& [list, own] : reading->lists) own.run();
      if (files == Files::all) reading->permissions = read_permissions(folder_, may_be_blank);
    } catch (const std::exception&) {
      reading->failure = std::current_exception();
    }
    control.post([this, reading = std::move(reading), then = std::move(then)]() mutable {
      then([&] { apply(*reading); });
      // Even freeing the old entries takes milliseconds.
      reader_->post([old = std::move(reading)] {});
    });
  });
}

void Access::apply(Reading& reading) {
  if (reading.failure) std::rethrow_exception(reading.failure);
  for (auto& [list, own] : reading.lists) list->adopt(own);
  if (reading.permissions) std::swap(permissions_, *reading.permissions);
  warn_of_foreign_ids();
}

void Access::warn_of_foreign_ids() const {
  // Behind a proxy the mode is the proxy's, so only a login shows it.
  if (settings_.forwarding_secret) return;
  for (const AccessList* list : {&operators, &whitelist, &banned_players}) {
    if (!is_in_use(*list)) continue;
    if (const auto hint = hint_for_list(*list, settings_.online_mode)) log::warning("{}", *hint);
  }
}

void Access::identify(const Profile& player) {
  const auto awaits = [&](const ListEntry& entry) {
    // Offline, a name proves nothing about an account.
    const bool lacks_id = entry.id == Uuid{} && !settings_.is_offline();
    return (lacks_id || entry.name.empty()) && entry.is_for(player);
  };
  for (AccessList* list : {&operators, &whitelist, &banned_players}) {
    if (const ListEntry* entry = is_in_use(*list) ? mistaken_entry(*list, player) : nullptr;
        entry != nullptr && explained_.emplace(list->kind(), entry->id).second) {
      log::warning("{}", hint_for_login(list->kind(), *entry, player));
    }
    const auto own = list->all_for(player);
    if (std::ranges::none_of(own, [&](const ListEntry* entry) { return awaits(*entry); })) continue;
    try {
      list->change(player, [&](AccessList::Entries& entries) {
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
