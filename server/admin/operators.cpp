#include "server/admin/operators.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "plugins/api/files.hpp"
#include "server/runtime/strings.hpp"

namespace rampart::server {
namespace {

using Json = nlohmann::json;
using Entries = std::map<Uuid, Operators::Entry>;

Entries parse(std::string_view text) {
  Entries entries;
  if (trimmed(text).empty()) return entries;
  const Json list = Json::parse(text);
  if (!list.is_array()) throw std::runtime_error("must be a list in [ ]");
  for (const Json& entry : list) {
    const auto id = entry.at("uuid").get<std::string>();
    const auto uuid = Uuid::parse(id);
    if (!uuid) throw std::runtime_error(fmt::format("'{}' is not a UUID", id));
    entries[*uuid] = {entry.value("name", ""), entry.value("level", 4),
                      entry.value("bypassesPlayerLimit", false)};
  }
  return entries;
}

std::string print(const Entries& entries) {
  Json list = Json::array();
  for (const auto& [uuid, entry] : entries) {
    list.push_back({{"uuid", uuid.to_string()},
                    {"name", entry.name},
                    {"level", entry.level},
                    {"bypassesPlayerLimit", entry.bypasses_player_limit}});
  }
  return list.dump(2) + '\n';
}

}  // namespace

Operators::Operators(std::filesystem::path file) : file_(std::move(file)) {
  if (!std::filesystem::exists(file_)) return;
  const std::string text = read_file(file_);
  try {
    entries_ = parse(text);
  } catch (const std::exception& failure) {
    throw std::runtime_error(fmt::format("{}: {}", file_.string(), failure.what()));
  }
}

const Operators::Entry* Operators::find(Uuid player) const {
  const auto found = entries_.find(player);
  return found == entries_.end() ? nullptr : &found->second;
}

std::optional<Profile> Operators::find(std::string_view name) const {
  for (const auto& [uuid, entry] : entries_) {
    if (lower_case(entry.name) == lower_case(name)) return Profile{uuid, entry.name};
  }
  return std::nullopt;
}

bool Operators::set(const Profile& player, bool is_operator) {
  if (entries_.contains(player.id) == is_operator) return false;
  Entries changed = entries_;
  if (is_operator) {
    changed[player.id] = {.name = player.name};
  } else {
    changed.erase(player.id);
  }
  replace_file(file_, print(changed));
  entries_ = std::move(changed);
  return true;
}

}  // namespace rampart::server
