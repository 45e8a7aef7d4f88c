#include "eternaltd/lobby/hub/hub_npcs.hpp"

#include <algorithm>

#include "eternaltd/play/view/mobs.hpp"
#include "plugins/api/events.hpp"
#include "plugins/api/props.hpp"

namespace etd {
namespace {

namespace meta = rampart::meta;
using rampart::sign_line_height;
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
    : world_(world), leaderboards_(leaderboards) {
  for (const NpcMenu& npc_menu : npc_menus) npcs_.push_back(place(npc_menu));
  show_leaderboards();

  handles_ += world.every(rampart::Ticks{1}, [this] { show_leaderboards(); });
  handles_ += world.on([this](rampart::RightClick& click) {
    if (talk_to(click.entity, click.player)) click.cancelled = true;
  });
  handles_ +=
      world.on([this](const rampart::LeftClick& click) { talk_to(click.entity, click.player); });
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
  const rampart::Rotation to_spawn{.yaw = rotation_along(spawn - feet).yaw};

  SpawnedNpc spawned{npc_menu,
                     spawn_mob(world_, {npc.type, {feet, npc.rotation.value_or(to_spawn)}})};
  if (npc.held_item != rampart::Item::air) {
    spawned.body.equip(rampart::EquipmentSlot::main_hand, {.type = npc.held_item});
  }
  std::vector<Text> lines = npc.description;
  lines.push_back(npc_menu.menu.words("npc.click"));
  const Vec3 overhead = feet + Vec3{.y = facts_of(npc.type).height + sign_line_height};
  spawned.label = spawn_sign(world_, overhead, stack_lines(npc.name, lines));
  if (npc.leaderboard_places > 0) {
    const double label_height = sign_line_height * static_cast<double>(lines.size() + 2);
    spawned.leaderboard = spawn_sign(world_, overhead + Vec3{.y = label_height});
  }
  return spawned;
}

bool HubNpcs::talk_to(std::optional<rampart::EntityId> entity, rampart::Player& player) const {
  const auto spawned = std::ranges::find_if(
      npcs_, [entity](const SpawnedNpc& each) { return each.body.id() == entity; });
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
