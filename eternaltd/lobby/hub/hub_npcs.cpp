#include "eternaltd/lobby/hub/hub_npcs.hpp"

#include <algorithm>

#include "plugins/api/hub_events.hpp"
#include "plugins/api/props.hpp"

namespace etd {
namespace {

namespace meta = rampart::meta;
using rampart::Text;
using rampart::Vec3;

/// A leaderboard with more lines would reach out of sight.
constexpr std::size_t most_lines = 24;

Text leaderboard_of(const NpcMenu& npc_menu, const Leaderboards& leaderboards) {
  const rampart::Messages& words = npc_menu.menu.words;
  const auto places = static_cast<std::size_t>(npc_menu.npc.leaderboard_places);
  std::vector<Text> lines;
  for (const LevelContext* context : npc_menu.menu.levels) {
    if (lines.size() >= most_lines) break;
    const std::vector<content::HighScore> ranking = leaderboards.of(*context);
    if (places > 1 && !ranking.empty()) lines.push_back(context->level.name);
    for (std::size_t place = 0; place < std::min(places, ranking.size()); ++place) {
      lines.push_back(
          words(places > 1 ? "board.place" : "board.record", {{"level", context->level.name},
                                                              {"place", place + 1},
                                                              {"wave", ranking[place].wave},
                                                              {"player", ranking[place].player}}));
    }
  }
  if (lines.empty()) lines.push_back(words("board.empty"));
  lines.resize(std::min(lines.size(), most_lines));
  return stack_lines(words("board.heading"), lines);
}

}  // namespace

HubNpcs::HubNpcs(rampart::World& world, const std::vector<NpcMenu>& npc_menus,
                 const Leaderboards& leaderboards)
    : world_(world),
      leaderboards_(leaderboards),
      clicks_(on_entity_click(world, std::bind_front(&HubNpcs::talk_to, this))) {
  place_all(npc_menus);
  handles_ += world.on([this, &npc_menus](const rampart::HubSpawnMoved&) { place_all(npc_menus); });
  handles_ += world.on([this](const rampart::HubScoresChanged&) { show_leaderboards(); });
}

void HubNpcs::place_all(const std::vector<NpcMenu>& npc_menus) {
  npcs_.clear();
  for (const NpcMenu& npc_menu : npc_menus) npcs_.push_back(place(npc_menu));
  shown_.reset();
  show_leaderboards();
}

void HubNpcs::show_leaderboards() {
  const unsigned revision = leaderboards_.revision();
  if (std::exchange(shown_, revision) == revision) return;
  for (SpawnedNpc& spawned : npcs_) {
    if (!spawned.leaderboard) continue;
    spawned.leaderboard.set(meta::displayed_text, leaderboard_of(spawned.npc_menu, leaderboards_));
  }
}

HubNpcs::SpawnedNpc HubNpcs::place(const NpcMenu& npc_menu) {
  const content::NpcFile& npc = npc_menu.npc;
  const Vec3 spawn = world_.spawn_point().position;
  const Vec3 feet = npc.from_spawn ? on_the_ground(world_, spawn + npc.position) : npc.position;
  std::vector<Text> lines{npc.name};
  lines.insert(lines.end(), npc.description.begin(), npc.description.end());
  lines.push_back(npc_menu.menu.words("npc.click"));

  SpawnedNpc spawned{npc_menu,
                     spawn_npc(world_, {npc.type, feet, npc.rotation, lines, npc.held_item})};
  if (npc.leaderboard_places > 0) spawned.leaderboard = spawn_sign(world_, spawned.npc.above_label);
  return spawned;
}

bool HubNpcs::talk_to(rampart::Player& player, rampart::EntityId entity) const {
  const auto spawned = std::ranges::find_if(
      npcs_, [entity](const SpawnedNpc& each) { return each.npc.body.id() == entity; });
  if (spawned == npcs_.end()) return false;
  const auto& [npc, menu] = spawned->npc_menu;
  if (npc.server.empty()) {
    menu.open(player);
  } else if (!player.send_to_server(npc.server)) {
    player.send_message(menu.words("npc.no_proxy"));
  }
  return true;
}

}  // namespace etd
