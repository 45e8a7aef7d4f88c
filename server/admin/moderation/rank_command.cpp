#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/types/string_rules.hpp"
#include "protocol/types/strings.hpp"
#include "protocol/types/utf8.hpp"
#include "server/admin/moderation/moderation.hpp"
#include "server/host/access/access.hpp"

namespace rampart::server {
namespace {

using Part = Ranks::Part;
using Name = const std::string&;

constexpr std::size_t longest_group_name = 32, longest_node = 128;
constexpr std::size_t longest_prefix = 32, longest_prefix_source = 256;
constexpr int heaviest_group = 1'000'000;

bool group_exists(const ModerationRequest& request, Name group) {
  return std::ranges::count(request.parts.standings.group_names(), group) > 0;
}

/// If there is no such group, it tells the sender.
bool knows_group(const ModerationRequest& request, Name group) {
  const bool exists = group_exists(request, group);
  if (!exists) request.answer("rank.unknown", {{"group", utf8_prefix(group, longest_group_name)}});
  return exists;
}

/// Makes the handler of a form whose first argument is a group that must exist.
auto on_group(const ModerationParts& parts, auto act) {
  return on_control(parts,
                    [act](const ModerationRequest& request, Name typed, const auto&... more) {
                      const std::string group = lower_case(typed);
                      if (knows_group(request, group)) act(request, group, more...);
                    });
}

// The groups.

Text group_line(const ModerationRequest& request, Name group) {
  const Badge& badge = request.parts.standings.ranks().badge_of(group);
  const Text sample = badge.prefix + (badge.color ? Text{group, *badge.color} : Text{group});
  return request.parts.say("rank.line",
                           {{"group", group}, {"weight", badge.weight}, {"sample", sample}});
}

void list_groups(const ModerationRequest& request, int page) {
  std::vector<Text> lines;
  for (Name group : request.parts.standings.group_names()) {
    lines.push_back(group_line(request, group).runs_command("/rank info " + group));
  }
  answer_page(request, lines, page, "/rank list");
}

void show_group(const ModerationRequest& request, Name group, int page) {
  const ModerationParts& parts = request.parts;
  std::vector<Text> lines{group_line(request, group)};
  const auto add_nodes = [&](const Permissions::Holders& groups, std::string_view phrase) {
    const auto found = groups.find(group);
    if (found == groups.end()) return;
    for (Name inner : found->second.groups) {
      lines.push_back(parts.say(phrase, {{"node", std::string{group_prefix} + inner}}));
    }
    for (const auto& [node, is_granted] : *found->second.nodes) {
      lines.push_back(parts.say(phrase, {{"node", (is_granted ? "" : "-") + node}}));
    }
  };
  add_nodes(parts.standings.ranks().groups(), "rank.node");
  add_nodes(parts.access.permissions().groups(), "rank.node_in_file");
  for (const auto& [id, term] : parts.standings.members_of(group)) {
    lines.push_back(parts.say("rank.member", {{"player", name_or_id({id, term.player_name})},
                                              {"term", term_in_words(parts.say, term.end)}}));
  }
  answer_page(request, lines, page, "/rank info " + group);
}

void create_group(const ModerationRequest& request, Name typed) {
  const std::string group = lower_case(typed);
  if (group.size() > longest_group_name ||
      group.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string::npos) {
    return request.answer("rank.bad_name", {{"most", longest_group_name}});
  }
  if (group_exists(request, group)) return request.confirm("rank.exists", {{"group", group}});
  if (request.parts.standings.ranks().groups().size() >= most_groups) {
    return request.answer("rank.too_many", {{"most", most_groups}});
  }
  request.parts.standings.change_groups({{Ranks::key_of(group), ""}});
  request.confirm("rank.created", {{"group", group}});
}

void delete_group(const ModerationRequest& request, Name group) {
  request.parts.standings.delete_group(group);
  request.confirm(group_exists(request, group) ? "rank.cleared" : "rank.deleted",
                  {{"group", group}});
}

void set_part(const ModerationRequest& request, Name group, Part part,
              std::optional<std::string> value) {
  request.parts.standings.change_groups({{Ranks::key_of(group, part), std::move(value)}});
  request.confirm(group_line(request, group));
}

void set_prefix(const ModerationRequest& request, Name group, Name source) {
  if (source == "none") return set_part(request, group, Part::prefix, std::nullopt);
  const bool is_short = source.size() <= longest_prefix_source && is_utf8(source);
  const std::string shown = is_short ? Text::formatted(source).plain() : "";
  if (shown.empty() || utf16_length(shown) > longest_prefix || shown.find('\n') != shown.npos) {
    return request.answer("rank.bad_prefix", {{"most", longest_prefix}});
  }
  set_part(request, group, Part::prefix, source);
}

std::vector<std::string> color_names() {
  std::vector<std::string> names{"none"};
  for (int color = 0; color <= static_cast<int>(Color::white); ++color) {
    names.push_back(TextColor{static_cast<Color>(color)}.to_string());
  }
  return names;
}

// A team, and so a name tag, can have only these sixteen.
void set_color(const ModerationRequest& request, Name group, Name typed) {
  const std::string color = lower_case(typed);
  if (std::ranges::count(color_names(), color) == 0) {
    return request.answer("rank.bad_color",
                          {{"colors", fmt::to_string(fmt::join(color_names(), ", "))}});
  }
  set_part(request, group, Part::color, color == "none" ? std::nullopt : std::optional{color});
}

void set_weight(const ModerationRequest& request, Name group, int weight) {
  set_part(request, group, Part::weight, std::to_string(weight));
}

/// `verdict` is what `Ranks` stores for a node, or null to remove it.
auto setting_node(const char* verdict, const char* phrase) {
  return [verdict, phrase](const ModerationRequest& request, Name group, Name typed) {
    const std::string node = lower_case(typed);
    if (node.size() > longest_node || !is_visible_ascii(node) || !is_node(node) ||
        node.starts_with('-')) {
      return request.answer("rank.bad_node", {{"most", longest_node}});
    }
    if (verdict != nullptr && node.starts_with(group_prefix)) {
      if (std::string_view{verdict} == Ranks::withheld) return request.answer("rank.denied_group");
      if (!knows_group(request, node.substr(group_prefix.size()))) return;
    }
    const auto value = verdict != nullptr ? std::optional<std::string>{verdict} : std::nullopt;
    request.parts.standings.change_groups({{Ranks::key_of_node(group, node), value}});
    request.confirm(phrase, {{"group", group}, {"node", node}});
  };
}

// Their members.

void grant_group(const ModerationRequest& request, Name name, Name typed, Name time) {
  const std::string group = lower_case(typed);
  const auto duration = parse_duration(time);
  if (!time.empty() && !duration) return request.answer("term.bad_duration");
  if (group == default_group) return request.answer("rank.everyone");
  if (!knows_group(request, group)) return;
  with_each_player(request, name, [request, group, duration](const Profile& player) {
    const Date end = end_after(duration);
    request.parts.standings.set_membership(player.id, group, Term{end, player.name});
    note(request, player, "grant", group, end);
    request.confirm("rank.granted", {{"player", name_or_id(player)},
                                     {"group", group},
                                     {"term", term_in_words(request.parts.say, end)}});
  });
}

void revoke_group(const ModerationRequest& request, Name name, Name typed) {
  with_each_player(request, name, [request, group = lower_case(typed)](const Profile& player) {
    const bool is_revoked = request.parts.standings.set_membership(player.id, group, {});
    if (is_revoked) note(request, player, "revoke", group);
    const bool stays =
        request.parts.access.grants_of(player).allow(std::string{group_prefix} + group);
    const char* outcome = is_revoked ? "rank.revoked" : "rank.not_member";
    request.confirm(stays ? "rank.stays" : outcome,
                    {{"player", name_or_id(player)}, {"group", utf8_prefix(group, longest_node)}});
  });
}

void show_memberships(const ModerationRequest& request, Name name) {
  with_player(request, name, [request](const Profile& player) {
    const Messages& say = request.parts.say;
    const auto granted = request.parts.standings.memberships_of(player.id);
    const Grants grants = request.parts.access.grants_of(player);
    for (Name group : grants.groups) {
      const auto found = granted.find(group);
      const Text term = found != granted.end() ? term_in_words(say, found->second.end)
                                               : say("rank.without_grant");
      request.answer("rank.of", {{"player", name_or_id(player)}, {"group", group}, {"term", term}});
    }
  });
}

}  // namespace

Command rank_command(const ModerationParts& parts) {
  const arg::Word group{"group"};
  const arg::Integer page{"page", 1};
  // A client's words cannot hold a star.
  const arg::Rest node{"node"};
  const auto list = on_control(parts, [](const ModerationRequest& request, int number = 1) {
    list_groups(request, number);
  });
  const auto info = on_group(parts, [](const ModerationRequest& request, Name name,
                                       int number = 1) { show_group(request, name, number); });
  const auto grant =
      on_control(parts, [](const ModerationRequest& request, Name player, Name name,
                           Name time = {}) { grant_group(request, player, name, time); });

  Command rank = rampart_command("rank");
  rank.form("list")(list);
  rank.form("list", page)(list);
  rank.form("info", group)(info);
  rank.form("info", group, page)(info);
  rank.form("create", group)(on_control(parts, &create_group));
  rank.form("delete", group)(on_group(parts, &delete_group));
  rank.form("prefix", group, arg::Rest{"prefix"})(on_group(parts, &set_prefix));
  rank.form("color", group, arg::Word{"color", color_names()})(on_group(parts, &set_color));
  rank.form("weight", group,
            arg::Integer{"weight", 0, heaviest_group})(on_group(parts, &set_weight));
  rank.form("allow", group, node)(on_group(parts, setting_node(Ranks::granted, "rank.allowed")));
  rank.form("deny", group, node)(on_group(parts, setting_node(Ranks::withheld, "rank.denied")));
  rank.form("unset", group, node)(on_group(parts, setting_node(nullptr, "rank.unset")));
  rank.form("grant", arg::PlayerName{}, group)(grant);
  rank.form("grant", arg::PlayerName{}, group, arg::Word{"duration"})(grant);
  rank.form("revoke", arg::PlayerName{}, group)(on_control(parts, &revoke_group));
  rank.form("of", arg::PlayerName{})(on_control(parts, &show_memberships));
  return rank;
}

}  // namespace rampart::server
