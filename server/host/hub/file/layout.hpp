#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "plugins/api/leaderboard.hpp"
#include "plugins/api/world_folder.hpp"
#include "server/host/hub/file/yaml_tree.hpp"

// What hub.yml says. The shipped file explains each key.
namespace rampart::server {

inline constexpr std::string_view hub_file = "hub.yml";
/// Players in one world see each other, which costs the square of their number.
inline constexpr int most_players_in_copy = 500;

enum class FixtureKind : std::uint8_t { npc, hologram, leaderboard, portal, launch_pad };

/// These are the sections of the file, indexed by FixtureKind.
inline constexpr std::array<std::string_view, 5> fixture_sections{
    "npcs", "holograms", "leaderboards", "portals", "launchpads"};

constexpr std::string_view section_of(FixtureKind kind) {
  return fixture_sections[static_cast<std::size_t>(kind)];
}

struct Placement {
  Vec3 position;
  std::optional<Rotation> rotation;

  bool operator==(const Placement&) const = default;
};

/// What a fixture does for a player who uses it, in this order.
struct FixtureActions {
  std::string permission;
  std::vector<Text> messages;
  std::vector<std::string> console_commands;
  std::optional<Placement> teleport;
  std::vector<std::string> player_commands;
  std::string game, server;

  bool operator==(const FixtureActions&) const = default;
};

/// One thing that an operator has put up in the hub. Each kind uses some of the fields.
struct Fixture {
  FixtureKind kind{};
  std::string id;
  Placement at;
  FixtureActions actions;

  /// An NPC's name, or the title of a leaderboard.
  std::optional<Text> heading;
  std::vector<Text> lines;
  float scale = 1;

  EntityType type = EntityType::mannequin;
  Item item = Item::air;
  /// The name of the player whose skin it wears, in lower case. Once that has been looked up, it is
  /// in the two fields below.
  std::string skin_owner;
  std::string texture, signature;

  std::string scores;
  std::optional<Period> period;
  int places = 5;

  /// A portal's corners.
  BlockPos from, to;
  BlockState block;
  /// A pad's push forwards and upwards, in blocks a tick.
  float power = 2, lift = 1;

  bool operator==(const Fixture&) const = default;
};

struct HubLayout {
  std::optional<Placement> spawn;
  std::optional<WorldFolder::Area> area;
  int players_per_copy = 100;
  bool has_games_npc = true, has_game_leaderboards = true;
  std::vector<Fixture> fixtures;

  /// The file as it was read, for its lines and its spelling.
  YamlTree source;
  /// Each names its line. A setting with a fault has its default, and such a fixture is left out.
  std::vector<std::string> faults;
};

}  // namespace rampart::server
