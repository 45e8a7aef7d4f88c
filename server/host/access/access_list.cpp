#include "server/host/access/access_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <numeric>

#include "plugins/api/files.hpp"
#include "protocol/types/strings.hpp"
#include "server/base/settings/operator_files.hpp"

namespace rampart::server {
namespace {

constexpr std::size_t largest_list = 32 << 20;
// A file that a full disk or a failed script has emptied must not lift every ban.
constexpr std::string_view how_to_clear =
    "restore it, or write [] in it for a list without entries";

AccessList::Contents contents_of(std::string json, const ListSyntax& syntax,
                                 const std::string& place) try {
  if (is_blank(json)) throw std::runtime_error(fmt::format("it is empty; {}", how_to_clear));
  AccessList::Contents contents{parse_list(std::move(json), syntax)};
  contents.index = ListIndex{contents.entries};
  return contents;
} catch (const std::exception& failure) {
  throw std::runtime_error(fmt::format("{}: {}", place, failure.what()));
}

std::string mirror_text(const StoredValues& values) {
  std::string json = "[";
  for (const auto& [key, value] : values) json.append(json.size() > 1 ? "," : "").append(value);
  return json += ']';
}

AccessList::Contents mirror_contents(std::string json, ListKind kind) {
  return contents_of(std::move(json), {.kind = kind, .forgives_dates = true},
                     "the list " + AccessList::mirror_name(kind));
}

/// A file's time would miss an edit that closely follows our own, so the bytes are compared.
bool file_holds(const std::filesystem::path& file, std::string_view text) {
  std::error_code missing;
  if (file_size(file, missing) != text.size()) return false;
  std::ifstream stream{file, std::ios::binary};
  std::string piece;
  for (; !text.empty(); text.remove_prefix(piece.size())) {
    piece.resize(std::min<std::size_t>(text.size(), 1 << 16));
    if (!stream.read(piece.data(), std::ssize(piece)) || !text.starts_with(piece)) return false;
  }
  return true;
}

}  // namespace

std::string_view AccessList::file_name(Kind kind) {
  constexpr std::array names{"ops.json", "whitelist.json", "banned-players.json",
                             "banned-ips.json"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string AccessList::mirror_name(Kind kind) {
  return std::filesystem::path{file_name(kind)}.stem();
}

StoredValues AccessList::to_mirror(const Entries& entries, Kind kind) {
  std::map<std::string, const ListEntry*> by_key;
  for (const ListEntry& entry : entries) {
    const ListEntry*& kept =
        by_key[entry.id != Uuid{} ? entry.id.to_string() : lower_case(entry.name)];
    if (kept == nullptr || !kept->outlasts(entry)) kept = &entry;
  }
  StoredValues values;
  for (const auto& [key, entry] : by_key) values[key] = compact_json(*entry, kind);
  return values;
}

AccessList::Entries AccessList::from_mirror(const StoredValues& values, Kind kind) {
  return mirror_contents(mirror_text(values), kind).entries;
}

AccessList::AccessList(const std::filesystem::path& folder, Kind kind,
                       std::optional<int> offline_op_level)
    : file_(folder / file_name(kind)), syntax_{kind, offline_op_level} {
  reload();
}

std::size_t AccessList::use(Mirror mirror) {
  const Entries in_file = entries();
  mirror_ = std::move(mirror);
  reload();
  return std::ranges::count_if(in_file, [&](const ListEntry& entry) {
    return find(Profile{entry.id, entry.name}) == nullptr;
  });
}

void AccessList::Reading::run() {
  if (file.empty()) return;
  if (exists(symlink_status(file))) {
    contents = contents_of(read_operator_file(file, largest_list), syntax, file.string());
  } else if (must_exist) {
    throw std::runtime_error(fmt::format("{}: it is missing; {}", file.string(), how_to_clear));
  }
}

AccessList::Reading AccessList::begin_reading() const {
  return {mirror_ ? "" : file_, syntax_, !entries().empty(), reads_};
}

void AccessList::adopt(Reading& reading) {
  if (mirror_ || reading.earlier_reads != reads_) return;
  if (reading.contents.text.json != contents_.text.json) ++changes_;
  std::swap(contents_, reading.contents);
}

void AccessList::reload() {
  if (mirror_) {
    std::string json = mirror_text(*mirror_->entries);
    if (json == contents_.text.json) return;
    contents_ = mirror_contents(std::move(json), kind());
    ++changes_;
  } else if (!file_holds(file_, contents_.text.json)) {
    Reading reading = begin_reading();
    reading.run();
    adopt(reading);
  }
  ++reads_;
}

bool AccessList::change(const Edit& edit) {
  reload();
  std::vector<std::size_t> places(entries().size());
  std::iota(places.begin(), places.end(), 0);
  return change_at(places, edit);
}

bool AccessList::change(const Profile& player, const Edit& edit) {
  reload();
  return change_at(contents_.index.places_of(player, entries()), edit);
}

bool AccessList::change_at(const std::vector<std::size_t>& places, const Edit& edit) {
  ListChange change;
  std::vector<std::size_t> in_force;
  Entries edited;
  for (const std::size_t place : places) {
    if (entries()[place].has_expired()) {
      change.replaced[place] = std::nullopt;
    } else {
      in_force.push_back(place);
      edited.push_back(entries()[place]);
    }
  }
  // A mirror keeps what has expired: removing it could undo another server's new ban.
  const StoredValues before = mirror_ ? to_mirror(edited, kind()) : StoredValues{};
  if (!edit(edited)) return false;
  if (mirror_) {
    mirror_->edit(before, to_mirror(edited, kind()));
    reload();
    return true;
  }
  auto next = edited.begin();
  for (const std::size_t place : in_force) {
    if (next == edited.end()) {
      change.replaced[place] = std::nullopt;
    } else if (const ListEntry& entry = *next++; entry != entries()[place]) {
      change.replaced[place] = entry;
    }
  }
  change.added.assign(next, edited.end());
  save(std::move(change));
  return true;
}

void AccessList::save(ListChange change) {
  ListText text = contents_.text.with(change, kind());
  // The next start would refuse it.
  if (text.json.size() > largest_list) {
    throw std::runtime_error(
        fmt::format("{} would be over {} MiB", file_.string(), largest_list >> 20));
  }
  replace_file(file_, text.json);
  contents_.text = std::move(text);

  Entries& own = contents_.entries;
  std::size_t kept = 0;
  for (std::size_t place = 0; place < own.size(); ++place) {
    if (const auto found = change.replaced.find(place); found != change.replaced.end()) {
      if (found->second) own[kept++] = std::move(*found->second);
    } else if (kept++ != place) {
      own[kept - 1] = std::move(own[place]);
    }
  }
  own.resize(kept);
  std::ranges::move(change.added, std::back_inserter(own));
  contents_.index = ListIndex{own};
  ++changes_;
}

std::vector<const ListEntry*> AccessList::all_for(const Profile& player) const {
  std::vector<const ListEntry*> found;
  for (const std::size_t place : contents_.index.places_of(player, entries())) {
    found.push_back(&entries()[place]);
  }
  return found;
}

// Of two entries for one player the later counts, as in vanilla.
const ListEntry* AccessList::find(const Profile& player) const {
  auto found = all_for(player);
  std::erase_if(found, std::mem_fn(&ListEntry::has_expired));
  return found.empty() ? nullptr : found.back();
}

const ListEntry* AccessList::find(std::string_view name) const {
  return find(Profile{.name = std::string{name}});
}

}  // namespace rampart::server
