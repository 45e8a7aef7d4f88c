#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>

// What a plugin keeps in the database. See `Host::store`, `Host::fetch` and `Records`.
namespace rampart {

/// What `Host::fetch` found.
struct Stored {
  /// The database could not be read, so an empty `value` says nothing.
  bool failed = false;
  std::optional<std::string> value;
};

/// Values by their keys.
using StoredValues = std::map<std::string, std::string>;

/// One part of a `Host::store_all` or of a `RecordUpdate`.
///
/// Keys and values may hold any bytes. A value may have 1 GB in SQLite and 500 MB in PostgreSQL,
/// where a key may have 2,000 bytes. A call that is past a limit, or whose encoder throws, makes
/// none of its writes. Its answer is then false, and the log names the key.
struct Write {
  struct Remove {};
  /// Removes every key that starts with `key`.
  struct RemovePrefix {};
  /// Makes the value on the storage thread, so that no tick waits for a large one. It may outlive
  /// the plugin, so it must own what it captures.
  using Encoder = std::function<std::string()>;

  std::string key;
  std::variant<Remove, RemovePrefix, std::string, Encoder> value;
};

}  // namespace rampart
