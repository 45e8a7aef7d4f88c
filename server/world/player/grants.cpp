#include "server/world/player/grants.hpp"

#include <algorithm>
#include <optional>

#include "protocol/types/strings.hpp"

namespace rampart::server {
namespace {

constexpr int level_for_plugins = 2, highest_level = 4;

constexpr std::pair<std::string_view, int> command_levels[] = {
    {"games", 0},     {"hub", 0},     {"help", 0},          {"list", 0},     {"msg", 0},
    {"party", 0},     {"version", 0}, {"clear", 2},         {"gamemode", 2}, {"give", 2},
    {"plugins", 2},   {"reload", 2},  {"say", 2},           {"teleport", 2}, {"tps", 2},
    {"ban", 3},       {"ban-ip", 3},  {"banlist", 3},       {"deop", 3},     {"kick", 3},
    {"op", 3},        {"pardon", 3},  {"pardon-ip", 3},     {"tick", 3},     {"transfer", 3},
    {"whitelist", 3}, {"scores", 2},  {"scores.remove", 3}, {"connect", 3},  {"connect.others", 3},
    {"ignore", 0},    {"report", 0},  {"selector", 2},      {"history", 3},  {"mute", 3},
    {"reports", 3},   {"tempban", 3}, {"vanish", 3},        {"watch", 3},    {"hub.visit", 0}};

/// The node itself comes before `a.b.*`, that before `a.*`, and that before `*`.
std::optional<bool> verdict_of(const Nodes& nodes, std::string node) {
  for (std::size_t stem = node.size();;) {
    if (const auto found = nodes.find(node); found != nodes.end()) return found->second;
    if (stem == 0) return std::nullopt;
    stem = stem < 2 ? 0 : node.rfind('.', stem - 2) + 1;
    node.replace(stem, std::string::npos, 1, '*');
  }
}

std::optional<bool> verdict_of(const std::vector<std::shared_ptr<const Nodes>>& layers,
                               const std::string& node) {
  for (const auto& nodes : layers) {
    if (const auto verdict = verdict_of(*nodes, node)) return verdict;
  }
  return std::nullopt;
}

}  // namespace

int level_for(std::string_view node) {
  if (node.starts_with("rampart.play.")) return 0;
  for (const std::string_view prefix : {"minecraft.command.", "rampart.command."}) {
    if (!node.starts_with(prefix)) continue;
    for (const auto& [command, level] : command_levels) {
      if (command == node.substr(prefix.size())) return level;
    }
    return highest_level;
  }
  return level_for_plugins;
}

bool Grants::allow(std::string_view node) const {
  if (node.empty()) return true;
  const std::string wanted = lower_case(node);
  if (wanted.starts_with(group_prefix)) {
    return std::ranges::count(groups, wanted.substr(group_prefix.size())) > 0;
  }
  if (const auto verdict = verdict_of(personal, wanted)) return *verdict;
  const bool by_level = level >= level_for(wanted);
  return (level > 0 && by_level) || verdict_of(common, wanted).value_or(by_level);
}

bool Grants::withholds(std::string_view node) const {
  const std::string wanted = lower_case(node);
  return !allow(node) &&
         (verdict_of(personal, wanted).has_value() || verdict_of(common, wanted).has_value());
}

}  // namespace rampart::server
