#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "plugins/api/stored.hpp"
#include "server/host/access/list_index.hpp"
#include "server/host/access/list_text.hpp"

namespace rampart::server {

/// One of vanilla's JSON lists, or in a network the same list in the database. For the control
/// thread alone.
class AccessList {
 public:
  using Kind = ListKind;
  using Entries = std::vector<ListEntry>;
  using Edit = std::function<bool(Entries&)>;
  /// Stands for a mirrored list.
  struct Mirror {
    const StoredValues* entries = nullptr;
    std::function<void(const StoredValues& before, const StoredValues& after)> edit;
  };

  struct Contents : ParsedList {
    ListIndex index;
  };

  /// Reads the file again, and shares nothing with its list.
  struct Reading {
    /// Throws as `reload` does.
    void run();

    /// It is empty for a mirrored list, which is always current.
    std::filesystem::path file;
    ListSyntax syntax;
    bool must_exist;
    std::size_t earlier_reads;
    Contents contents;
  };

  static constexpr std::array kinds{Kind::operators, Kind::whitelist, Kind::banned_players,
                                    Kind::banned_ips};

  static std::string_view file_name(Kind kind);
  /// Its name among the mirrored lists, such as `banned-ips`.
  static std::string mirror_name(Kind kind);
  /// These convert to and from a mirrored list, which has one key for each player or address.
  static StoredValues to_mirror(const Entries& entries, Kind kind);
  static Entries from_mirror(const StoredValues& values, Kind kind);

  /// Throws std::runtime_error if the file is there and broken or empty. `offline_op_level` is that
  /// of ListSyntax.
  AccessList(const std::filesystem::path& folder, Kind kind,
             std::optional<int> offline_op_level = std::nullopt);

  /// From now on the entries are those of `mirror`, and the file is neither read nor written.
  /// Returns how many of the file's entries that lacks.
  std::size_t use(Mirror mirror);

  /// Throws, and keeps the entries, if the file is broken or empty, or has gone with entries in it.
  void reload();
  /// These do the same in steps. Between them, any thread calls `run` on the reading.
  Reading begin_reading() const;
  /// It leaves the old entries in `reading`. If the file has been read since the reading began, it
  /// does nothing, so that it never undoes a change.
  void adopt(Reading& reading);

  /// Runs `edit` on what the file holds now, so that no change by hand is lost, and saves if that
  /// returns true. Throws, and leaves the file as it is, if it cannot be read or saved.
  bool change(const Edit& edit);
  /// Does the same, but hands `edit` only the player's entries, which is far quicker in a long
  /// list.
  bool change(const Profile& player, const Edit& edit);

  Kind kind() const { return syntax_.kind; }
  /// Bans that have expired since the file was read are still here, but never found.
  const Entries& entries() const { return contents_.entries; }
  /// It changes whenever the entries do.
  std::size_t fingerprint() const { return changes_; }
  /// In the file's order, expired ones too.
  std::vector<const ListEntry*> all_for(const Profile& player) const;
  const ListEntry* find(const Profile& player) const;
  /// By a name in any letter case, or by an IP address.
  const ListEntry* find(std::string_view name) const;

 private:
  bool change_at(const std::vector<std::size_t>& places, const Edit& edit);
  void save(ListChange change);

  std::filesystem::path file_;
  ListSyntax syntax_;
  std::optional<Mirror> mirror_;
  Contents contents_;
  std::size_t reads_ = 0, changes_ = 0;
};

}  // namespace rampart::server
