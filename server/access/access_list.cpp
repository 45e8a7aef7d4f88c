#include "server/access/access_list.hpp"

#include <fmt/core.h>

#include <array>
#include <ctime>
#include <nlohmann/json.hpp>

#include "plugins/api/files.hpp"
#include "protocol/types/strings.hpp"
#include "server/net/addresses.hpp"

namespace rampart::server {
namespace {

using Json = nlohmann::json;
using Kind = AccessList::Kind;

constexpr const char* date_format = "%Y-%m-%d %H:%M:%S %z";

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

Json parse_list(std::string_view text) try {
  return trimmed(text).empty() ? Json{} : Json::parse(text, nullptr, true, /*comments*/ true);
} catch (const Json::exception& failure) {
  const std::string_view cause = failure.what();
  throw std::runtime_error(std::string{cause.substr(cause.find(' ') + 1)});
}

AccessList::Entries parse(std::string_view text, Kind kind) {
  const Json list = parse_list(text);
  if (!list.is_array() && !list.is_null()) throw std::runtime_error("must be a list in [ ]");
  AccessList::Entries entries;
  for (const Json& json : list) {
    try {
      entries.push_back(read_entry(json, kind));
    } catch (const std::exception& failure) {
      throw std::runtime_error(fmt::format("entry {}: {}", entries.size() + 1, failure.what()));
    }
  }
  std::erase_if(entries, std::mem_fn(&ListEntry::has_expired));
  return entries;
}

Json json_of(const ListEntry& entry, Kind kind) {
  Json json{{kind == Kind::banned_ips ? "ip" : "name", entry.name}};
  if (kind != Kind::banned_ips) json["uuid"] = entry.id.to_string();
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

/// Of two entries for one player the later counts, as in vanilla.
const ListEntry* last_in_force(const AccessList::Entries& entries, const auto& matches) {
  const auto found = std::find_if(entries.rbegin(), entries.rend(), [&](const ListEntry& entry) {
    return matches(entry) && !entry.has_expired();
  });
  return found == entries.rend() ? nullptr : &*found;
}

}  // namespace

bool ListEntry::is_for(const Profile& player) const {
  const bool both_known = id != Uuid{} && player.id != Uuid{};
  return both_known ? id == player.id : lower_case(name) == lower_case(player.name);
}

bool ListEntry::has_expired() const {
  std::tm date{};
  if (strptime(expires.c_str(), date_format, &date) == nullptr) return false;
  const auto offset = date.tm_gmtoff;
  return timegm(&date) - offset <= std::time(nullptr);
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

AccessList::AccessList(const std::filesystem::path& folder, Kind kind)
    : file_(folder / file_name(kind)), kind_(kind) {
  reload();
}

void AccessList::reload() {
  const std::string text = std::filesystem::exists(file_) ? read_file(file_) : "";
  try {
    entries_ = parse(text, kind_);
  } catch (const std::exception& failure) {
    throw std::runtime_error(fmt::format("{}: {}", file_.string(), failure.what()));
  }
}

bool AccessList::change(const std::function<bool(Entries&)>& edit) {
  reload();
  Entries changed = entries_;
  if (!edit(changed)) return false;
  Json list = Json::array();
  for (const ListEntry& entry : changed) list.push_back(json_of(entry, kind_));
  replace_file(file_, list.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
  entries_ = std::move(changed);
  return true;
}

const ListEntry* AccessList::find(const Profile& player) const {
  return last_in_force(entries_, [&](const ListEntry& entry) { return entry.is_for(player); });
}

const ListEntry* AccessList::find(std::string_view name) const {
  return find(Profile{.name = std::string{name}});
}

}  // namespace rampart::server
