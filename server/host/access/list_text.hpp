#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/host/access/list_entry.hpp"

namespace rampart::server {

struct ListSyntax {
  ListKind kind;
  /// An operator who is listed by name alone gets this level, and the name's offline UUID. Without
  /// it such an entry is refused.
  std::optional<int> offline_op_level;
  /// Nobody can mend a database's list by hand, so there a date that cannot be read never comes.
  bool forgives_dates = false;
};

struct ListChange {
  /// These are by their place among the entries. No value removes the entry.
  std::map<std::size_t, std::optional<ListEntry>> replaced;
  std::vector<ListEntry> added;
};

/// Holds a list's JSON, and where each entry lies in it. A change copies the other entries as they
/// are, which is quick and keeps an operator's layout, comments and keys.
struct ListText {
  struct Span {
    std::size_t begin, end;
  };

  ListText with(const ListChange& change, ListKind kind) const;

  std::string json = "[]\n";
  /// This runs from the `[` to the end of the last entry.
  Span body{1, 1};
  /// Each starts after the `[` or the comma before its entry.
  std::vector<Span> spans;
};

struct ParsedList {
  ListText text;
  std::vector<ListEntry> entries;
};

/// Leaves out the entries that have expired. Throws std::runtime_error with the place and the
/// cause.
ParsedList parse_list(std::string json, const ListSyntax& syntax);

/// Returns whether an entry's key means something to the server.
bool is_known_list_key(std::string_view key);

/// Writes an entry on one line.
std::string compact_json(const ListEntry& entry, ListKind kind);

}  // namespace rampart::server
