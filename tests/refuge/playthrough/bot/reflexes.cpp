#include "plugins/api/world_entities.hpp"
#include "plugins/gameplay/physics/ray.hpp"
#include "tests/refuge/playthrough/bot/rover.hpp"
#include "tests/refuge/playthrough/bot/scoped.hpp"

namespace rampart::refuge::bot {
namespace {

std::optional<int> armor_slot_of(const ItemKind& kind) {
  constexpr std::array endings{"boots", "leggings", "chestplate", "helmet"};
  for (int index = 0; kind.clothing && index < std::ssize(endings); ++index) {
    if (name_of(kind.type).ends_with(endings.at(index))) return Body::pack_slots + index;
  }
  return std::nullopt;
}

}  // namespace

bool is_creature(EntityType type) {
  using enum EntityType;
  constexpr std::array others{item,      item_display,  block_display,  text_display,
                              mannequin, falling_block, lightning_bolt, snowball};
  return std::ranges::count(others, type) == 0;
}

void Rover::react(double distance) {
  if (is_reacting_) return;
  const Scoped reacting{is_reacting_, true};
  using Gives = ItemKind::Nourishment;
  const auto mend = [&](float below) {
    if (body_.player().health() >= below || body_.sidebar_has("Blight")) return;
    consume([](const Gives& it) { return it.healing > 2 ? it.healing : 0; });
  };
  // What has hurt it may be spitting from afar.
  if (std::ranges::count_if(std::exchange(body_.status().damage, {}), [](DamageType type) {
        return type != DamageType::magic && type != DamageType::fall;
      }) > 0) {
    distance = std::max(distance, 13.0);
  }
  int fights = 0;
  for (; fights < 30; ++fights) {
    const std::optional<testing::SeenEntity> foe = nearest_foe(distance);
    if (!foe) break;
    fight(*foe);
    if (!nearest_foe(4)) mend(11);
  }
  if (fights > 0 && nearest_foe(distance)) return;
  while (body_.ticks() < bursts_at_) {
    if (!flee_burst()) body_.step();
  }
  if (fights > 0) gather();
  mend(9);
  const int hunger = 20 - body_.player().food().level;
  if (hunger >= (body_.player().health() < 15 ? 2 : 7)) {
    consume([](const Gives& it) { return it.sickness_percent == 0 ? it.food : 0; });
  }
  const float water = body_.status().experience.progress;
  if (water < 0.5) {
    consume([&](const Gives& it) {
      return it.water > 0.1 && (it.sickness_percent == 0 || water < 0.15) ? it.water : 0;
    });
  }
  dress();
}

void Rover::consume(const std::function<double(const ItemKind::Nourishment&)>& worth) {
  const std::optional<int> slot = body_.best_slot(
      [&](const ItemKind& kind) { return kind.nourishment ? worth(*kind.nourishment) : 0; });
  if (!slot) return;
  body_.note_detail("consumes " + body_.kind_in(*slot)->id);
  body_.hold(*slot);
  body_.look_at(body_.feet() + Vec3{.y = 9});
  body_.use(45);
}

void Rover::dress() {
  const bool is_foggy = body_.has_boss_bar("Toxic fog");
  const double cold = body_.sidebar_has("heights") ? 5 : 1;
  const auto worth = [&](int slot) {
    if (body_.kind_in(slot) == nullptr) return 0.0;
    const ItemKind::Clothing& it = *body_.kind_in(slot)->clothing;
    return (it.armor + cold * it.warmth) * factor_of(body_.quality_in(slot)) +
           (is_foggy && it.filters_air ? 9 : 0);
  };
  for (int slot = 0; slot < Body::pack_slots; ++slot) {
    const ItemKind* kind = body_.kind_in(slot);
    const std::optional<int> worn = kind != nullptr ? armor_slot_of(*kind) : std::nullopt;
    if (worn && worth(slot) > worth(*worn)) body_.wear(slot, *worn);
  }
}

std::optional<testing::SeenEntity> Rover::nearest_foe(double distance) const {
  std::optional<testing::SeenEntity> nearest;
  for (testing::SeenEntity& entity : body_.entities()) {
    const Vec3 feet = entity.location.position;
    if (!is_creature(entity.type) || body_.distance_to(feet) > distance) continue;
    const auto ignored = ignored_.find(entity.id);
    const bool is_ignored = ignored != ignored_.end() && ignored->second > body_.ticks();
    if (is_ignored && body_.distance_to(feet) > 3) continue;
    if (entity.get(meta::health).value_or(1) <= 0) continue;
    const Vec3 eye = body_.player().eye_position();
    if (!gameplay::is_clear(country_, eye, feet + Vec3{.y = 0.4}) &&
        !gameplay::is_clear(country_, eye, feet + Vec3{.y = 1.4})) {
      continue;
    }
    distance = body_.distance_to(feet);
    nearest = std::move(entity);
  }
  return nearest;
}

bool Rover::can_step_along(Vec3 direction) const {
  const Vec3 level = gameplay::normalized({direction.x, 0, direction.z});
  return country_.terrain().foothold_under(body_.feet() + level + Vec3{.y = 1}, 2).has_value();
}

bool Rover::flee_burst() {
  const Vec3 away = body_.feet() - corpse_;
  if (body_.ticks() >= bursts_at_ || away.length() > 4 || !can_step_along(away)) return false;
  body_.step({.forward = 1, .yaw = rotation_along(away).yaw, .jump = body_.physics().hit_wall});
  return true;
}

// It deals one blow at full strength, and keeps its distance until then. It dodges no tricks.
void Rover::fight(const testing::SeenEntity& foe) {
  constexpr double arm = 3, guard = 2.4;
  if (const std::optional<int> weapon = body_.best_slot(might_of)) body_.hold(*weapon);
  const double wind_up = Ticks::per_second / body_.player().attribute(Attribute::attack_speed);
  for (int ticks = 0; ticks < 80; ++ticks) {
    const std::optional<Location> place = body_.world().entities().location_of(foe.id);
    if (!place) return;
    const Vec3 way = place->position - body_.feet();
    body_.look_at(place->position + Vec3{.y = 0.5});
    if (ticks >= std::max(wind_up, 10.0) && way.length() <= arm) {
      body_.strike(foe.id);
      body_.step();
      if (std::ranges::count(body_.screen().sounds, Sound::entity_creeper_primed) == 0) return;
      corpse_ = place->position;
      bursts_at_ = body_.ticks() + 42;
      return;
    }
    if (flee_burst()) continue;
    if (ticks == 30 && nearest_foe(arm)) return;
    const double forward = way.length() > arm - 0.2 ? 1 : way.length() < guard ? -1 : 0;
    body_.step({.forward = can_step_along(way * forward) ? forward : 0,
                .yaw = rotation_along(way).yaw,
                .jump = body_.physics().hit_wall && forward > 0,
                .sprint = way.length() > 5});
  }
  ignored_[foe.id] = body_.ticks() + 200;
  if (const std::optional<Location> place = body_.world().entities().location_of(foe.id)) {
    const auto is_near = [&](Vec3 feet) { return (feet - place->position).length() < guard; };
    if (auto route = country_.route(body_.feet(), place->position, is_near, 300)) follow(*route);
  }
}

}  // namespace rampart::refuge::bot
