#include "plugins/refuge/play/nature/corrupted_zones.hpp"

#include "plugins/gameplay/core/events.hpp"
#include "plugins/gameplay/drops/drops.hpp"
#include "plugins/refuge/play/common/notices.hpp"
#include "plugins/refuge/play/common/zones.hpp"
#include "plugins/refuge/rules/crafting.hpp"

namespace rampart::refuge {
namespace {

constexpr double cleanser_reach = 10, defender_reach = 28;

struct ZoneLook {
  Item core;
  Color glow;
  Particle motes;
};

ZoneLook look_of(Corruption kind) {
  constexpr std::array<ZoneLook, 3> looks{
      {{Item::budding_amethyst, Color::light_purple, Particle::reverse_portal},
       {Item::sculk_catalyst, Color::dark_green, Particle::sculk_soul},
       {Item::oxidized_copper_bulb, Color::aqua, Particle::electric_spark}}};
  return looks[static_cast<std::size_t>(kind)];
}

Entity spawn_core(World& world, const Core& core) {
  Entity heart =
      world.spawn({EntityType::item_display, {gameplay::center_of(core.position) + Vec3{.y = 3}}});
  heart.set(meta::displayed_item, ItemStack{look_of(core.kind).core});
  heart.set(meta::scale, Vec3f{2.5F, 2.5F, 2.5F});
  heart.set(meta::left_rotation, Quaternion{0.28F, 0.116F, 0.365F, 0.88F});
  heart.set(meta::view_range, 2);
  heart.set(meta::teleport_duration, Ticks::per_second);
  heart.set(meta::flags, meta::glowing);
  heart.set_glow(look_of(core.kind).glow);
  return heart;
}

void set_drifting(Player& player, bool is_drifting) {
  using enum AttributeModifier::Operation;
  constexpr const char* id = "refuge:drift";
  if (is_drifting) {
    player.add_modifier(Attribute::gravity, {id, -0.75, add_multiple_of_base});
    player.add_modifier(Attribute::safe_fall_distance, {id, 12});
  } else {
    player.remove_modifier(Attribute::gravity, id);
    player.remove_modifier(Attribute::safe_fall_distance, id);
  }
}

}  // namespace

CorruptedZones::CorruptedZones(gameplay::Gameplay& gameplay, const Catalog& catalog,
                               const Land& land, WorldState& state, Crew& crew,
                               const Structures& structures, Raids& raids)
    : gameplay_(gameplay),
      world_(gameplay.world()),
      catalog_(catalog),
      land_(land),
      state_(state),
      crew_(crew),
      structures_(structures),
      raids_(raids),
      entered_(world_) {
  for (int index = 0; index < std::ssize(land.cores()); ++index) {
    if (!state.cleansed.contains(index)) cores_[index] = spawn_core(world_, land.cores()[index]);
  }
  handles_ += world_.on([this](gameplay::Healing& healing) {
    const Player* player = healing.creature.player();
    if (player == nullptr || crew_.has_skill(*player, Skill::immunologist)) return;
    if (is_in_zone(land_, state_, healing.creature.position(), Corruption::blight)) {
      healing.cancelled = true;
    }
  });
  handles_ += world_.on([this](const SiegeLost&) {
    for (const Installed& each : structures_.machines()) {
      if (each.kind->role != Role::cleanser) continue;
      double& progress = each.machine->progress;
      progress = std::max(progress - SiegeLost::share * each.kind->seconds, 0.0);
    }
  });
  handles_ += world_.every(second, [this] { update(); });
}

void CorruptedZones::update() {
  for (const Crew::Member& member : crew_.present()) affect(member.player);
  for (auto& [index, heart] : cores_) {
    Location place = heart.location();
    if (crew_.anyone_within(place.position, 128) == nullptr) continue;
    place.rotation.yaw = static_cast<float>(world_.age() / second % 8 * 45);
    heart.move_to(place);
    for (const Crew::Member& member : crew_.present())
      show_edge(member.player, land_.cores()[index]);
    cleanse(index);
  }
  std::erase_if(cores_, [this](const auto& core) { return state_.cleansed.contains(core.first); });
}

void CorruptedZones::affect(Player& player) {
  const Vec3 position = player.location().position;
  const Core* core = core_over(land_, state_, position);
  if (core != nullptr) {
    player.show_particles({look_of(core->kind).motes, 40, {7, 3, 7}, 0.02F},
                          position + Vec3{.y = 2});
  }
  if (std::exchange(entered_[player], core) == core) return;
  set_drifting(player, core != nullptr && core->kind == Corruption::drift);
  if (core == nullptr) return;
  const std::string key = "zone." + name_in(corruption_names, core->kind);
  player.show_title({catalog_.words()(key), catalog_.words()(key + ".rule")});
  player.play_sound({Sound::block_beacon_deactivate, 1, 0.6F});
}

// Only the stretch of the edge that is nearest to the player is drawn.
void CorruptedZones::show_edge(Player& player, const Core& core) const {
  const Vec3 position = player.location().position, center = gameplay::center_of(core.position);
  const double radius = zone_radius(state_.time);
  if (std::abs(level_distance(position, core.position) - radius) > 24) return;
  const double nearest = std::atan2(position.z - center.z, position.x - center.x);
  const Dust dust{Rgb{look_of(core.kind).glow}.value(), 3};
  for (int step = -4; step <= 4; ++step) {
    const double angle = nearest + step * 4 / radius;
    player.show_particles(
        {.particle = Particle::dust, .count = 12, .spread = {0.8F, 2.5F, 0.8F}, .option = dust},
        {center.x + radius * std::cos(angle), position.y + 2, center.z + radius * std::sin(angle)});
  }
}

void CorruptedZones::cleanse(int index) {
  const Core& core = land_.cores()[index];
  const Vec3 heart = cores_.at(index).location().position;
  const Installed* found = structures_.nearest(Role::cleanser, heart, cleanser_reach);
  Player* defender = crew_.anyone_within(heart, defender_reach);
  if (found == nullptr || defender == nullptr) return;
  const Installed cleanser = *found;
  const Vec3 center = gameplay::center_of(cleanser.position);
  const double share = ++cleanser.machine->progress / cleanser.kind->seconds;
  world_.show_particles({Particle::trail, 30, {0.3F, 0.3F, 0.3F}, 0, Trail{heart, 0xBFFFFF, 20}},
                        center);
  const Messages& words = catalog_.words();
  raids_.besiege(center, 0.5, words("zone.cleansing"), share);
  if (share < 1) return;

  state_.cleansed.insert(index);
  world_.set_block(cleanser.position, {});
  world_.show_particles({Particle::end_rod, 200, {}, 0.5F}, heart);
  const Content& content = catalog_.content();
  for (const Goods& goods :
       roll(content, content.loot.at(cleanser.kind->product), 1, gameplay_.random())) {
    gameplay_.require<gameplay::Drops>().drop_from(cleanser.position, catalog_.stack_of(goods));
  }
  announce(world_, words("zone.cleansed"), words("zone." + name_in(corruption_names, core.kind)),
           {Sound::ui_toast_challenge_complete, 0.6F});
  world_.emit(ZoneCleansed{*defender});
}

}  // namespace rampart::refuge
