#include "server/host/access/permissions.hpp"

#include <fmt/core.h>

#include <array>
#include <stdexcept>

#include "plugins/api/yaml.hpp"
#include "protocol/types/strings.hpp"
#include "server/base/player_names.hpp"
#include "server/base/settings/operator_files.hpp"

namespace rampart::server {
namespace {

[[noreturn]] void reject(const YAML::Node& where, std::string_view fault) {
  throw std::runtime_error(fmt::format("line {}: {}", where.Mark().line + 1, fault));
}

using Names = std::vector<std::string>;

Permissions::Holder read_holder(const YAML::Node& name, const YAML::Node& list,
                                const Names& groups) {
  if (!list.IsSequence() && !list.IsNull())
    reject(name, name.Scalar() + " must be a list of nodes");
  Permissions::Holder holder;
  Nodes nodes;
  for (const YAML::Node& item : list) {
    std::string node = lower_case(trimmed(item.Scalar()));
    const bool granted = !node.starts_with('-');
    if (!granted) node.erase(0, 1);
    if (!is_node(node)) reject(item, fmt::format("'{}' is not a node", item.Scalar()));
    if (!node.starts_with(group_prefix)) {
      nodes.try_emplace(node, true).first->second &= granted;
      continue;
    }
    const std::string& group = holder.groups.emplace_back(node.substr(group_prefix.size()));
    if (!granted) reject(item, "a group cannot be taken away, only its nodes");
    if (std::ranges::count(groups, group) == 0) reject(item, "there is no group " + group);
  }
  holder.nodes = std::make_shared<Nodes>(std::move(nodes));
  return holder;
}

std::string group_key(const YAML::Node& name) {
  return lower_case(trimmed(name.Scalar()));
}

std::string player_key(const YAML::Node& name) {
  std::string key = group_key(name);
  if (const auto id = Uuid::parse(key)) return id->to_string();
  if (!is_player_name(key)) reject(name, fmt::format("'{}' is no player name or UUID", key));
  return key;
}

void read_holders(const YAML::Node& section, std::string (*key_of)(const YAML::Node&),
                  const Names& groups, Permissions::Holders& holders) {
  for (const auto& entry : section) {
    if (!holders.emplace(key_of(entry.first), read_holder(entry.first, entry.second, groups))
             .second) {
      reject(entry.first, entry.first.Scalar() + " is listed twice");
    }
  }
}

/// Gathers nodes in the order in which they count, and the names of the groups on the way.
struct Collector {
  /// It takes each holder once, so that a cycle ends.
  void add(const Permissions::Holder& holder) {
    if (std::ranges::count(layers, holder.nodes) > 0) return;
    layers.push_back(holder.nodes);
    for (const std::string& group : holder.groups) add_group(group);
  }

  void add_group(const std::string& name) {
    for (const Permissions::Holders* groups : sources) {
      const auto found = groups->find(name);
      if (found == groups->end()) continue;
      add_name(name);
      add(found->second);
    }
  }

  void add_name(const std::string& name) {
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }

  std::array<const Permissions::Holders*, 2> sources;
  std::vector<std::shared_ptr<const Nodes>>& layers;
  Names& names;
};

}  // namespace

bool is_node(std::string_view node) {
  if (node.ends_with(".*")) node.remove_suffix(2);
  return node == "*" || (!node.empty() && node.find_first_of("*, \t\n") == std::string_view::npos);
}

Permissions::Permissions(const std::string& yaml) {
  const YAML::Node root = parse_operator_yaml(yaml);
  if (!root.IsMap() && !root.IsNull()) reject(root, "expected groups: and players:");
  std::vector<YAML::Node> groups, players;
  Names group_names;
  for (const auto& section : root) {
    const std::string key = group_key(section.first);
    if (key != "groups" && key != "players") {
      unused_keys_.push_back(section.first.Scalar());
      continue;
    }
    if (!section.second.IsMap() && !section.second.IsNull()) {
      reject(section.first, key + " must map names to lists of nodes");
    }
    (key == "groups" ? groups : players).push_back(section.second);
  }
  for (const YAML::Node& section : groups) {
    for (const auto& group : section) group_names.push_back(group_key(group.first));
    if (group_names.size() > most_groups) {
      reject(section, fmt::format("there may be {} groups", most_groups));
    }
  }
  for (const YAML::Node& section : groups) read_holders(section, group_key, group_names, groups_);
  for (const YAML::Node& section : players)
    read_holders(section, player_key, group_names, players_);
}

Grants Permissions::grants_of(const Profile& player, int level, const Holders& more_groups,
                              const std::vector<std::string>& memberships) const {
  Grants grants{.level = level};
  Collector personal{{&more_groups, &groups_}, grants.personal, grants.groups};
  for (const std::string& key : {player.id.to_string(), lower_case(player.name)}) {
    if (const auto own = players_.find(key); own != players_.end()) personal.add(own->second);
  }
  for (const std::string& group : memberships) personal.add_group(group);
  Collector common{personal.sources, grants.common, grants.groups};
  common.add_name(std::string{default_group});
  common.add_group(std::string{default_group});
  return grants;
}

}  // namespace rampart::server
