#include "server/host/access/access_list.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <nlohmann/json.hpp>
#include <ranges>
#include <set>
#include <tuple>

#include "plugins/api/files.hpp"
#include "protocol/types/strings.hpp"
#include "server/base/settings/operator_files.hpp"
#include "server/net/addresses.hpp"

namespace rampart::server {
namespace {

using Json = nlohmann::json;
using Kind = AccessList::Kind;

constexpr const char* date_format = "%Y-%m-%d %H:%M:%S %z";
constexpr std::size_t largest_list = 32 << 20;
constexpr int most_values_in_entry = 100;
// A file that a full disk or a failed script has emptied must not lift every ban.
constexpr std::string_view how_to_clear =
    "restore it, or write [] in it for a list without entries";

/// Vanilla's reader takes `4` and `"4"` alike, so every value is read as text.
std::string text_of(const Json& entry, const char* key, std::string_view otherwise = {}) {
  const auto value = entry.find(key);
  if (value == entry.end() || value->is_null()) return std::string{otherwise};
  if (value->is_structured()) throw std::runtime_error(fmt::format("{} must be one value", key));
  return value->is_string() ? value->get<std::string>() : value->dump();
}

template <class Parse>
auto field(const Json& entry, const char* key, Parse parse, std::string_view expected,
           std::string_view otherwise = {}) {
  const std::string text = text_of(entry, key, otherwise);
  if (const auto value = parse(trimmed(text))) return *value;
  throw std::runtime_error(fmt::format("{} is '{}', but must be {}", key, text, expected));
}

ListEntry read_entry(const Json& json, Kind kind) {
  if (!json.is_object()) throw std::runtime_error("must be an object in { }");
  ListEntry entry{
      .name = std::string{trimmed(text_of(json, "name"))},
      .bypasses_player_limit = lower_case(text_of(json, "bypassesPlayerLimit")) == "true",
      .created = text_of(json, "created"),
      .source = text_of(json, "source", "(Unknown)"),
      .expires = text_of(json, "expires", "forever"),
      .reason = text_of(json, "reason", "Banned by an operator.")};
  const auto whole = [](std::string_view text) { return parse_number<int>(text); };
  entry.level = std::clamp(field(json, "level", whole, "a whole number", "0"), 0, 4);
  if (kind == Kind::banned_ips) {
    // Vanilla stores whatever it is given, and such an entry matches nobody.
    const std::string ip{trimmed(text_of(json, "ip"))};
    if (ip.empty()) throw std::runtime_error("has no ip");
    entry.name = canonical_ip(ip).value_or(ip);
  } else {
    entry.id = field(json, "uuid", Uuid::parse, "a UUID");
  }
  return entry;
}

/// Takes each entry from the parser as soon as it is whole, so the list never becomes a tree.
struct EntryReader {
  bool operator()(int depth, Json::parse_event_t event, const Json& json) try {
    using enum Json::parse_event_t;
    const bool opens = event == object_start || event == array_start;
    if (depth == 0) return true;
    if ((opens || event == value) && depth > 1 && ++values > most_values_in_entry) {
      throw std::runtime_error(fmt::format("has over {} values", most_values_in_entry));
    }
    if (depth > 1 || opens) return true;
    entries.push_back(read_entry(json, kind));
    values = 0;
    return false;
  } catch (const std::exception& failure) {
    throw std::runtime_error(fmt::format("entry {}: {}", entries.size() + 1, failure.what()));
  }

  Kind kind;
  AccessList::Entries entries;
  int values = 0;
};

AccessList::Entries parse(std::string_view text, Kind kind) try {
  if (is_blank(text)) throw std::runtime_error(fmt::format("it is empty; {}", how_to_clear));
  EntryReader reader{kind};
  const auto take = [&](int depth, Json::parse_event_t event, const Json& json) {
    using enum Json::parse_event_t;
    if (depth == 0 && (event == value || event == object_start)) {
      throw std::runtime_error("must be a list in [ ]");
    }
    return reader(depth, event, json);
  };
  std::ignore = Json::parse(text, take, true, /*comments*/ true);
  std::erase_if(reader.entries, std::mem_fn(&ListEntry::has_expired));
  return std::move(reader.entries);
} catch (const Json::exception& failure) {
  const std::string_view cause = failure.what();
  throw std::runtime_error(std::string{cause.substr(cause.find(' ') + 1)});
}

/// The keys are in vanilla's order.
nlohmann::ordered_json json_of(const ListEntry& entry, Kind kind) {
  nlohmann::ordered_json json;
  if (kind != Kind::banned_ips) json["uuid"] = entry.id.to_string();
  json[kind == Kind::banned_ips ? "ip" : "name"] = entry.name;
  if (kind == Kind::operators) {
    json["level"] = entry.level;
    json["bypassesPlayerLimit"] = entry.bypasses_player_limit;
  } else if (kind != Kind::whitelist) {
    json["created"] = entry.created;
    json["source"] = entry.source;
    json["expires"] = entry.expires;
    json["reason"] = entry.reason;
  }
  return json;
}

std::string file_text(const AccessList::Entries& entries, Kind kind) {
  auto list = nlohmann::ordered_json::array();
  for (const ListEntry& entry : entries) list.push_back(json_of(entry, kind));
  return list.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string mirror_text(const StoredValues& values) {
  return fmt::format("[{}]", fmt::join(std::views::values(values), ","));
}

std::size_t hash_of(std::string_view text) {
  return std::hash<std::string_view>{}(text);
}

/// What an entry is listed under, and a player looked up by.
std::array<std::size_t, 2> hashes_of(Uuid id, std::string_view name) {
  const std::size_t of_name = hash_of(lower_case(name));
  return {id == Uuid{} ? of_name : id.high ^ id.low, name.empty() ? id.high ^ id.low : of_name};
}

}  // namespace

bool ListEntry::is_for(const Profile& player) const {
  const bool both_known = id != Uuid{} && player.id != Uuid{};
  if (both_known) return id == player.id;
  return same_in_any_case(name, player.name);
}

std::optional<std::chrono::sys_seconds> ListEntry::end() const {
  std::tm date{};
  if (strptime(expires.c_str(), date_format, &date) == nullptr) return std::nullopt;
  const auto offset = date.tm_gmtoff;
  return std::chrono::sys_seconds{std::chrono::seconds{timegm(&date) - offset}};
}

bool ListEntry::has_expired() const {
  const auto time = end();
  return time && time->time_since_epoch().count() <= std::time(nullptr);
}

std::string list_date(std::chrono::system_clock::time_point time) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
  std::tm date{};
  std::array<char, 32> text{};
  return {text.data(),
          std::strftime(text.data(), text.size(), date_format, localtime_r(&seconds, &date))};
}

std::string_view AccessList::file_name(Kind kind) {
  constexpr std::array names{"ops.json", "whitelist.json", "banned-players.json",
                             "banned-ips.json"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string AccessList::mirror_name(Kind kind) {
  return std::filesystem::path{file_name(kind)}.stem();
}

StoredValues AccessList::to_mirror(const Entries& entries, Kind kind) {
  StoredValues values;
  for (const ListEntry& entry : entries) {
    values[entry.id != Uuid{} ? entry.id.to_string() : lower_case(entry.name)] =
        json_of(entry, kind).dump(-1, ' ', false, Json::error_handler_t::replace);
  }
  return values;
}

AccessList::Entries AccessList::from_mirror(const StoredValues& values, Kind kind) {
  return parse(mirror_text(values), kind);
}

std::size_t AccessList::use(Mirror mirror) {
  const Entries in_file = entries_;
  mirror_ = std::move(mirror);
  reload();
  return std::ranges::count_if(in_file, [&](const ListEntry& entry) {
    return find(Profile{entry.id, entry.name}) == nullptr;
  });
}

AccessList::AccessList(const std::filesystem::path& folder, Kind kind)
    : file_(folder / file_name(kind)), kind_(kind) {
  reload();
}

void AccessList::reload() {
  if (!mirror_ && !exists(symlink_status(file_))) {
    if (entries_.empty()) return;
    throw std::runtime_error(fmt::format("{}: it is missing; {}", file_.string(), how_to_clear));
  }
  const std::string text =
      mirror_ ? mirror_text(*mirror_->entries) : read_operator_file(file_, largest_list);
  if (hash_of(text) == text_hash_) return;
  try {
    adopt(parse(text, kind_), text);
  } catch (const std::exception& failure) {
    const std::string place = mirror_ ? "the list " + mirror_name(kind_) : file_.string();
    throw std::runtime_error(fmt::format("{}: {}", place, failure.what()));
  }
}

bool AccessList::change(const std::function<bool(Entries&)>& edit) {
  reload();
  Entries changed = entries_;
  std::erase_if(changed, std::mem_fn(&ListEntry::has_expired));
  if (!edit(changed)) return false;
  if (mirror_) {
    mirror_->replace(to_mirror(changed, kind_));
    reload();
    return true;
  }
  const std::string text = file_text(changed, kind_);
  // The next start would refuse it.
  if (text.size() > largest_list) {
    throw std::runtime_error(
        fmt::format("{} would be over {} MiB", file_.string(), largest_list >> 20));
  }
  replace_file(file_, text);
  adopt(std::move(changed), text);
  return true;
}

void AccessList::adopt(Entries entries, std::string_view text) {
  entries_ = std::move(entries);
  text_hash_ = hash_of(text);
  index_.clear();
  for (std::size_t place = 0; place < entries_.size(); ++place) {
    for (const std::size_t hash : hashes_of(entries_[place].id, entries_[place].name)) {
      index_.emplace_back(hash, place);
    }
  }
  std::ranges::sort(index_);
}

std::vector<const ListEntry*> AccessList::all_for(const Profile& player) const {
  std::set<const ListEntry*> found;
  for (const std::size_t hash : hashes_of(player.id, player.name)) {
    for (const Key& key : std::ranges::equal_range(index_, hash, {}, &Key::first)) {
      if (const ListEntry& entry = entries_[key.second]; entry.is_for(player)) found.insert(&entry);
    }
  }
  return {found.begin(), found.end()};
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
