#pragma once

#include <filesystem>

#include "plugins/api/messages.hpp"
#include "server/base/settings/settings.hpp"
#include "server/host/access/access_list.hpp"
#include "server/host/access/permissions.hpp"

namespace rampart::server {

class Directory;
class MirroredLists;

/// Who may join, and what they may do. For the control thread alone.
class Access {
 public:
  /// Why a player may not be here: a message's key and arguments.
  struct Objection {
    std::string_view message;
    std::vector<TextArgument> arguments;
  };

  /// Throws std::runtime_error if a file is broken.
  Access(const std::filesystem::path& folder, const Settings& settings, const Messages& say,
         Directory& directory);

  /// Takes the four lists from a network's database in place of their files, and follows the other
  /// servers' changes to them.
  void share(MirroredLists& lists);
  /// Adds those whom the environment names to the operators and the whitelist.
  void add_from_settings();
  /// Reads every file again. If one is broken, it throws and nothing has changed.
  void reload();
  /// Completes the player's entries that have only their name, or only their UUID.
  void identify(const Profile& player);

  std::optional<Objection> ban_of(const Profile& player, std::string_view ip) const;
  /// A ban, or else the whitelist.
  std::optional<Objection> objection_to(const Profile& player, std::string_view ip) const;
  Grants grants_of(const Profile& player) const;
  const Permissions& permissions() const { return permissions_; }
  /// After a change: disconnects who may not stay, and tells the others what they may do now.
  void enforce() const;

  AccessList operators, whitelist, banned_players, banned_ips;
  bool whitelist_is_on;
  /// If it is set, `enforce` calls it.
  std::function<void()> after_change;
  /// If it is set, `grants_of` leaves it to this, which knows more than the files.
  std::function<Grants(const Profile&, int level)> make_grants;

 private:
  void reload_permissions();

  const std::filesystem::path& folder_;
  const Settings& settings_;
  const Messages& say_;
  Directory& directory_;
  Permissions permissions_;
};

}  // namespace rampart::server
