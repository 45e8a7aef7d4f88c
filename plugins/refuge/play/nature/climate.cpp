#include "plugins/refuge/play/nature/climate.hpp"

#include "plugins/gameplay/core/wear.hpp"
#include "plugins/gameplay/physics/ray.hpp"
#include "plugins/refuge/play/common/notices.hpp"
#include "plugins/refuge/play/common/shelter.hpp"

namespace rampart::refuge {
namespace {

/// Nights pass faster than days, which leaves more of an evening for journeys.
constexpr float night_rate = 1.5F;
constexpr double bolt_radius = 2.5, rod_reach = 16;
constexpr float bolt_damage = 7;
constexpr Ticks bolt_warning{30};

std::string key_of(Hazard hazard) {
  return hazard == Hazard::energy_storm ? "storm" : "fog";
}

}  // namespace

Climate::Climate(gameplay::Gameplay& gameplay, const Catalog& catalog, const LandLook& look,
                 WorldState& state, const Crew& crew, const Structures& structures)
    : gameplay_(gameplay),
      world_(gameplay.world()),
      catalog_(catalog),
      look_(look),
      state_(state),
      crew_(crew),
      structures_(structures),
      day_(state.day()) {
  world_.sky().set_time(state.time);
  world_.sky().set_time_rate(1);
  handles_ += world_.every(second, [this] { update(); });
}

void Climate::update() {
  const Messages& words = catalog_.words();
  const Ticks time = state_.time = world_.sky().time();
  if (const bool is_night = state_.is_night(); std::exchange(is_night_, is_night) != is_night) {
    world_.sky().set_time_rate(is_night ? night_rate : 1);
    if (is_night && day_ == 1) world_.broadcast(words("night.advice"));
  }
  const bool is_new_day = std::exchange(day_, state_.day()) != state_.day();
  if (is_new_day) {
    announce(world_, words("day.title", {{"day", day_}}), {}, {Sound::block_bell_resonate, 0.5F});
  }

  bolts_.clear();
  const Forecast forecast =
      forecast_for(state_.seed, day_).value_or(Forecast{.start = Ticks{-day_length.count}});
  const Phase phase = forecast.is_on(time)     ? Phase::raging
                      : forecast.is_near(time) ? Phase::warning
                                               : Phase::calm;
  if (std::exchange(phase_, phase) != phase || is_new_day) enter(phase, forecast.hazard);
  if (phase == Phase::calm) return;

  const bool is_raging = phase == Phase::raging;
  const Ticks span = is_raging ? Forecast::length : Forecast::warning;
  const Ticks left = forecast.start + (is_raging ? span : Ticks{}) - time;
  bar_->set_title(words(key_of(forecast.hazard) + (is_raging ? ".bar" : ".countdown"),
                        {{"seconds", left / second}}));
  bar_->set_progress(static_cast<float>(left) / static_cast<float>(span));
  if (!is_raging) return;
  for (const Crew::Member& member : crew_.alive()) {
    if (forecast.hazard == Hazard::toxic_fog) {
      poison(member);
    } else if (gameplay_.random().chance(35)) {
      aim_bolt(member.player);
    }
  }
}

void Climate::enter(Phase phase, Hazard hazard) {
  WorldSky& sky = world_.sky();
  const bool is_storm = hazard == Hazard::energy_storm;
  const Messages& words = catalog_.words();
  const Biome biome = is_storm ? look_.energy_storm : look_.toxic_fog;
  sky.set_biome(phase == Phase::raging ? std::optional{biome} : std::nullopt);
  const float clouds = phase != Phase::calm && is_storm ? 1 : 0;
  sky.set_weather({clouds, clouds}, phase == Phase::warning ? Forecast::warning : 5 * second);
  bar_.reset();
  if (phase == Phase::calm) return;
  bar_ = world_.show_boss_bar({}, is_storm ? BossBarColor::purple : BossBarColor::green);
  if (phase != Phase::warning) return;
  announce(world_, {}, words(key_of(hazard) + ".warning"),
           {is_storm ? Sound::entity_lightning_bolt_thunder : Sound::ambient_cave, 0.6F, 0.7F});
  world_.broadcast(words(key_of(hazard) + ".advice"));
}

void Climate::poison(const Crew::Member& member) {
  constexpr int helmet_slot = 39;
  Player& player = member.player;
  if (world_.age() / second % 4 != 0 || member.character.skills.contains(Skill::immunologist) ||
      is_indoors(world_, block_containing(player.eye_position()))) {
    return;
  }
  const ItemKind* worn = catalog_.kind_of(player.item(helmet_slot));
  if (worn != nullptr && worn->clothing && worn->clothing->filters_air) {
    return gameplay::wear_out(gameplay_, gameplay_.creature(player), EquipmentSlot::head, 1);
  }
  player.show_action_bar(catalog_.words()("fog.choking"));
  gameplay_.hurt(player, {DamageType::magic, 1});
}

// Sparks mark the spot first, so that one who keeps moving is not hit.
void Climate::aim_bolt(const Player& player) {
  const Vec3 feet = player.location().position;
  const Installed* rod = structures_.nearest(Role::storm_rod, feet, rod_reach);
  const bool is_grounded = rod != nullptr && rod->machine->sees_sky;
  const double spread = gameplay_.random().chance(40) ? 1.5 : 18;
  const auto offset = [&] { return (2 * gameplay_.uniform() - 1) * spread; };
  const Vec3 column =
      is_grounded ? gameplay::center_of(rod->position) : feet + Vec3{offset(), 0, offset()};
  const auto ground = gameplay::cast_ray(world_, column + Vec3{.y = 26}, column - Vec3{.y = 16});
  if (!ground) return;
  const Vec3 spot = ground->point;
  world_.show_particles({.particle = Particle::dust,
                         .count = 60,
                         .spread = {1, 0.1F, 1},
                         .option = Dust{0xC77DFF, 2}},
                        spot);
  world_.show_particles({Particle::electric_spark, 40, {0.2F, 3, 0.2F}}, spot + Vec3{.y = 3});
  world_.play_sound({Sound::block_beacon_power_select, 1, 2, SoundCategory::weather}, spot);
  handles_ += world_.after(bolt_warning, [this, spot, is_grounded] { strike(spot, is_grounded); });
}

void Climate::strike(Vec3 spot, bool is_grounded) {
  bolts_.push_back(world_.spawn({EntityType::lightning_bolt, {spot}}));
  if (is_grounded) return;
  for (gameplay::Creature* victim :
       gameplay_.creatures().near(gameplay::Box{spot, spot}.grown(bolt_radius))) {
    if (has_roof(world_, block_containing(victim->eye_position()))) continue;
    gameplay_.hurt(*victim, {DamageType::lightning_bolt, bolt_damage});
  }
}

}  // namespace rampart::refuge
