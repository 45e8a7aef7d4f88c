#include "server/host/hub/file/layout_reader.hpp"

#include <fmt/core.h>

#include "server/host/hub/file/fixture_reader.hpp"
#include "server/host/hub/file/values.hpp"

namespace rampart::server {
namespace {

constexpr std::size_t most_of_a_kind = 200, most_faults = 20;

/// Runs `read`, and notes its fault, so that one mistake does not take the whole hub with it.
void noting_fault(HubLayout& layout, const auto& read) {
  try {
    read();
  } catch (const LineFault& fault) {
    if (layout.faults.size() < most_faults) layout.faults.emplace_back(fault.what());
  }
}

void read_section(HubLayout& layout, FixtureKind kind, const YamlTree& section) {
  if (section.shape != YamlTree::Shape::map) {
    hub_values::refuse(section, "ids with their keys below them, and no dashes before them");
  }
  for (std::size_t count = 0; const YamlTree& entry : section.children) {
    if (++count > most_of_a_kind) {
      throw LineFault(entry.line, fmt::format("there may be {} {}", most_of_a_kind, section.key));
    }
    noting_fault(layout, [&] {
      known_key(section, entry, {&entry.key, 1});
      layout.fixtures.push_back(read_fixture(kind, entry));
    });
  }
}

void read_setting(HubLayout& layout, std::string_view key, const YamlTree& node) {
  if (key == "spawn") {
    layout.spawn = hub_values::placement(node);
  } else if (key == "area") {
    layout.area = hub_values::area(node);
  } else if (key == "players-per-copy") {
    layout.players_per_copy = hub_values::whole_number(node, 1, most_players_in_copy);
  } else if (key == "games-npc") {
    layout.has_games_npc = hub_values::boolean(node);
  } else if (key == "game-leaderboards") {
    layout.has_game_leaderboards = hub_values::boolean(node);
  } else {
    const auto kind = std::ranges::find(fixture_sections, key) - fixture_sections.begin();
    read_section(layout, static_cast<FixtureKind>(kind), node);
  }
}

}  // namespace

HubLayout read_layout(std::string_view text) {
  std::vector<std::string> keys{"spawn", "area", "players-per-copy", "games-npc",
                                "game-leaderboards"};
  keys.insert(keys.end(), fixture_sections.begin(), fixture_sections.end());
  HubLayout layout;
  noting_fault(layout, [&] {
    const YamlTree& root = layout.source = parse_yaml_tree(text);
    if (root.shape != YamlTree::Shape::map && !root.is_empty()) {
      throw LineFault(root.line, "the file must have keys with values, such as spawn: 0, 65, 0");
    }
    for (const YamlTree& node : root.children) {
      noting_fault(layout, [&] {
        const std::string& key = keys[known_key(root, node, keys)];
        if (!node.is_empty()) read_setting(layout, key, node);
      });
    }
  });
  return layout;
}

}  // namespace rampart::server
