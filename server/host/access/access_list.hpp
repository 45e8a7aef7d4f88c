#pragma once

#include <array>
#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "plugins/api/stored.hpp"
#include "protocol/types/gameplay.hpp"

namespace rampart::server {

/// What the entries of all four lists may hold.
struct ListEntry {
  /// Nil for a name whose account has yet to join.
  Uuid id;
  /// A player's name, or an IP address.
  std::string name;

  int level = 0;
  bool bypasses_player_limit = false;

  std::string created, source, expires = "forever", reason;

  bool is_for(const Profile& player) const;
  /// Nothing for a date that cannot be read, which never comes, as in vanilla.
  std::optional<std::chrono::sys_seconds> end() const;
  bool has_expired() const;
};

/// Such as `2027-01-31 18:00:00 +0100`.
std::string list_date(std::chrono::system_clock::time_point time);

/// One of vanilla's JSON lists, or in a network the same list in the database. For the control
/// thread alone.
class AccessList {
 public:
  enum class Kind : std::uint8_t { operators, whitelist, banned_players, banned_ips };
  using Entries = std::vector<ListEntry>;
  /// Stands for a mirrored list.
  struct Mirror {
    const StoredValues* entries = nullptr;
    std::function<void(const StoredValues&)> replace;
  };

  static constexpr std::array kinds{Kind::operators, Kind::whitelist, Kind::banned_players,
                                    Kind::banned_ips};

  static std::string_view file_name(Kind kind);
  /// Its name among the mirrored lists, such as `banned-ips`.
  static std::string mirror_name(Kind kind);
  /// These convert to and from a mirrored list, which has one key for each player or address.
  static StoredValues to_mirror(const Entries& entries, Kind kind);
  static Entries from_mirror(const StoredValues& values, Kind kind);

  /// Throws std::runtime_error if the file is there and broken or empty.
  AccessList(const std::filesystem::path& folder, Kind kind);

  /// From now on the entries are those of `mirror`, and the file is neither read nor written.
  /// Returns how many of the file's entries that lacks.
  std::size_t use(Mirror mirror);

  /// Throws, and keeps the entries, if the file is broken or empty, or has gone with entries in it.
  void reload();
  /// Runs `edit` on what the file holds now, so that no change by hand is lost, and saves if that
  /// returns true. Throws, and leaves the file as it is, if it cannot be read or saved.
  bool change(const std::function<bool(Entries&)>& edit);

  Kind kind() const { return kind_; }
  /// Bans that have expired since the file was read are still here, but never found.
  const Entries& entries() const { return entries_; }
  /// It changes whenever the entries do.
  std::size_t fingerprint() const { return text_hash_.value_or(0); }
  /// In the file's order, expired ones too.
  std::vector<const ListEntry*> all_for(const Profile& player) const;
  const ListEntry* find(const Profile& player) const;
  /// By a name in any letter case, or by an IP address.
  const ListEntry* find(std::string_view name) const;

 private:
  /// The hash of a UUID or of a name in lower case, and the place of an entry that has it.
  using Key = std::pair<std::size_t, std::size_t>;

  /// `text` is what the file holds.
  void adopt(Entries entries, std::string_view text);

  std::filesystem::path file_;
  Kind kind_;
  std::optional<Mirror> mirror_;
  Entries entries_;
  /// Sorted.
  std::vector<Key> index_;
  /// Spares parsing a file that nobody else has changed.
  std::optional<std::size_t> text_hash_;
};

}  // namespace rampart::server
