#include "server/host/moderation/ranks.hpp"

#include <algorithm>
#include <array>

#include "protocol/types/split.hpp"
#include "protocol/types/strings.hpp"

namespace rampart::server {
namespace {

constexpr std::array rank_part_names{"prefix", "color", "weight"};

void read_part(Badge& badge, std::string_view part, const std::string& value) {
  if (part == "prefix") badge.prefix = Text::formatted(value) + " ";
  if (part == "color") badge.color = TextColor::parse(value);
  if (part == "weight") badge.weight = parse_number<int>(value).value_or(0);
}

}  // namespace

std::string Ranks::key_of(const std::string& group, Part part) {
  return key_of(group) + rank_part_names.at(static_cast<std::size_t>(part));
}

std::string Ranks::key_of_node(const std::string& group, const std::string& node) {
  return key_of(group) + "node " + node;
}

Ranks::Ranks(const StoredValues& stored) {
  std::map<std::string, Nodes> nodes;
  for (const auto& [key, value] : stored) {
    const auto words = split(key, ' ');
    if (words.empty()) continue;
    const std::string group{words[0]};
    Permissions::Holder& holder = groups_[group];
    if (words.size() == 2) read_part(badges_[group], words[1], value);
    if (words.size() != 3 || words[1] != "node") continue;
    if (words[2].starts_with(group_prefix)) {
      holder.groups.emplace_back(words[2].substr(group_prefix.size()));
    } else {
      nodes[group].emplace(words[2], value == granted);
    }
  }
  for (auto& [name, group] : groups_) group.nodes = std::make_shared<Nodes>(std::move(nodes[name]));
}

const Badge& Ranks::badge_of(const std::string& group) const {
  const auto found = badges_.find(group);
  return found != badges_.end() ? found->second : plain_;
}

void Ranks::sort_heaviest_first(std::vector<std::string>& groups) const {
  std::ranges::stable_sort(groups, std::greater{},
                           [this](const std::string& group) { return badge_of(group).weight; });
}

Grants Ranks::grants_of(const Permissions& file, const Profile& player, int level,
                        std::vector<std::string> memberships) const {
  sort_heaviest_first(memberships);
  Grants grants = file.grants_of(player, level, groups_, memberships);
  sort_heaviest_first(grants.groups);
  Badge& own = grants.standing.badge;
  for (const std::string& group : grants.groups) {
    const Badge& badge = badge_of(group);
    if (own.prefix == Text{}) own.prefix = badge.prefix;
    if (!own.color) own.color = badge.color;
    own.weight = std::max(own.weight, badge.weight);
  }
  return grants;
}

}  // namespace rampart::server
