#pragma once

#include <filesystem>
#include <set>

#include "plugins/api/messages.hpp"
#include "server/base/loop.hpp"
#include "server/base/settings/settings.hpp"
#include "server/host/access/access_list.hpp"
#include "server/host/access/permissions.hpp"

namespace rampart::server {

class Directory;
class MirroredLists;

/// Returns the `ListSyntax::offline_op_level` that the settings call for.
std::optional<int> offline_op_level(const Settings& settings);

/// Who may join, and what they may do. For the control thread alone.
class Access {
 public:
  /// Why a player may not be here: a message's key and arguments.
  struct Objection {
    std::string_view message;
    std::vector<TextArgument> arguments;
  };

  enum class Files : std::uint8_t { whitelist, all };

  /// Throws std::runtime_error if a file is broken.
  Access(const std::filesystem::path& folder, const Settings& settings, const Messages& say,
         Directory& directory);

  /// Takes the four lists from a network's database in place of their files, and follows the other
  /// servers' changes to them.
  void share(MirroredLists& lists);
  /// Adds those whom the environment names to the operators and the whitelist.
  void add_from_settings();
  /// Reads the whitelist, or every file, on another thread, so that long ones hold up no login.
  /// Then calls `then` on `control` with a function that puts them into effect. If one is broken,
  /// that function throws and nothing has changed.
  void read_again(Files files, Loop& control,
                  std::function<void(const std::function<void()>& apply)> then);
  /// Warns of the entries whose UUID is of a kind that nobody has in this server's mode.
  void warn_of_foreign_ids() const;
  /// Completes the player's entries that have only their name, or only their UUID. Explains in the
  /// log, once, why an entry with their name is not theirs.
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
  struct Reading;

  void apply(Reading& reading);
  /// A whitelist that is off keeps nobody out.
  bool is_in_use(const AccessList& list) const { return whitelist_is_on || &list != &whitelist; }

  const std::filesystem::path& folder_;
  const Settings& settings_;
  const Messages& say_;
  Directory& directory_;
  Permissions permissions_;
  /// These entries have been explained, so no client can fill the log.
  std::set<std::pair<AccessList::Kind, Uuid>> explained_;
  /// Its thread starts with the first reload.
  std::optional<LoopThread> reader_;
};

}  // namespace rampart::server
