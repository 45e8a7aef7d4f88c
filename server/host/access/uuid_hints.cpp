#include "server/host/access/uuid_hints.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "protocol/types/strings.hpp"

namespace rampart::server {
namespace {

/// An account's UUID is a random one, of version 4. An offline one is a hash, of version 3.
bool is_of_mode(Uuid id, bool online_mode) {
  return (id.high >> 12 & 0xf) == (online_mode ? 4U : 3U);
}

std::string_view mode_mismatch(bool online_mode) {
  return online_mode ? "an offline-mode UUID, but in online mode a player has their account's"
                     : "an online account's UUID, but in offline mode a player's UUID is made from "
                       "their name";
}

std::string remedy(ListKind kind, const ListEntry& entry, std::string_view name) {
  const std::string listed = entry.name.empty() ? entry.id.to_string() : entry.name;
  if (kind == ListKind::operators) return fmt::format("`deop {}` and `op {}`", listed, name);
  if (kind == ListKind::banned_players)
    return fmt::format("`pardon {}` and `ban {}`", listed, name);
  return fmt::format("`whitelist remove {}` and `whitelist add {}`", listed, name);
}

}  // namespace

std::optional<std::string> hint_for_list(const AccessList& list, bool online_mode) {
  const auto is_foreign = [&](const ListEntry& entry) {
    return is_of_mode(entry.id, !online_mode);
  };
  if (std::ranges::none_of(list.entries(), is_foreign)) return std::nullopt;
  // A list may have a player under both UUIDs, for a server that changes its mode.
  std::unordered_set<std::string> matched;
  for (const ListEntry& entry : list.entries()) {
    if (!is_foreign(entry) && !entry.name.empty()) matched.insert(lower_case(entry.name));
  }
  const auto is_useless = [&](const ListEntry& entry) {
    return is_foreign(entry) && !matched.contains(lower_case(entry.name));
  };
  const auto first = std::ranges::find_if(list.entries(), is_useless);
  if (first == list.entries().end()) return std::nullopt;
  const auto others = std::count_if(first + 1, list.entries().end(), is_useless);
  const bool has_name = !first->name.empty();
  return fmt::format(
      "{}: the entry of {} matches nobody{}: it has {}. Check online-mode, or run {}{}",
      AccessList::file_name(list.kind()), has_name ? first->name : first->id.to_string(),
      others == 0 ? "" : fmt::format(", like {} more", others), mode_mismatch(online_mode),
      remedy(list.kind(), *first, has_name ? first->name : "<name>"),
      others == 0 ? "" : ", and so on");
}

const ListEntry* mistaken_entry(const AccessList& list, const Profile& player) {
  const ListEntry* entry = list.find(player) == nullptr ? list.find(player.name) : nullptr;
  // Two accounts may well have had one name in turn.
  const bool is_other_account =
      entry != nullptr && !is_of_mode(entry->id, false) && !is_of_mode(player.id, false);
  return is_other_account ? nullptr : entry;
}

std::string hint_for_login(AccessList::Kind kind, const ListEntry& mistaken,
                           const Profile& player) {
  const bool is_online = !is_of_mode(player.id, false);
  const std::string_view cause =
      is_online || is_of_mode(mistaken.id, true)
          ? mode_mismatch(is_online)
          : "another UUID; in offline mode that is made from the name, in its exact letter case";
  return fmt::format(
      "{}: the entry of {} is not for the player {}: it has {}. If it should be, run {}",
      AccessList::file_name(kind), mistaken.name, player.name, cause,
      remedy(kind, mistaken, player.name));
}

}  // namespace rampart::server
