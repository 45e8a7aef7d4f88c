#include "plugins/refuge/enemies/population.hpp"

#include <algorithm>

#include "plugins/gameplay/physics/ray.hpp"
#include "plugins/refuge/enemies/conduct.hpp"

namespace rampart::refuge::creatures {
namespace {

/// These are distances from the nearest player.
constexpr int nearest_appearance = 24, furthest_appearance = 46, roamer_range = 64,
              lasting_range = 96;
/// The rest of a world's creatures are for guards and raids.
constexpr int most_roamers = 48;
constexpr double first_day_share = 0.6;

gameplay::Walker walker_of(const Form& form) {
  const auto scale = static_cast<float>(form.scale);
  return {.width = facts_of(form.type).width * scale,
          .height = facts_of(form.type).height * scale,
          .swims = false};
}

bool is_loaded_at(World& world, Vec3 place) {
  return world.blocks().is_loaded(chunk_containing(block_containing(place)));
}

}  // namespace

Population::Population(gameplay::Gameplay& gameplay, const Bestiary& bestiary, const Land& land,
                       Surroundings& surroundings, Horde& horde)
    : gameplay_(gameplay),
      world_(gameplay.world()),
      bestiary_(bestiary),
      land_(land),
      surroundings_(surroundings),
      horde_(horde) {}

const Kind* Population::draw(const std::function<double(const Kind&)>& weight_of) {
  const Kind* drawn = nullptr;
  double sum = 0;
  for (const Kind& kind : bestiary_.kinds) {
    const double weight = weight_of(kind);
    sum += weight;
    if (gameplay_.uniform() * sum < weight) drawn = &kind;
  }
  return drawn;
}

std::optional<Vec3> Population::ground_for(const Form& form, Vec3 column) const {
  if (std::max(std::abs(column.x), std::abs(column.z)) >= land_radius - 1 ||
      !is_loaded_at(world_, column)) {
    return std::nullopt;
  }
  const BlockPos block = block_containing(column);
  column.y = land_.ground_at(block.x, block.z) + 2;
  const auto ground = gameplay::Terrain(world_, walker_of(form)).foothold_under(column, 3);
  if (!ground || to_nearest_player(gameplay_, ground->feet) < nearest_appearance ||
      !surroundings_.may_appear_at(ground->feet)) {
    return std::nullopt;
  }
  return ground->feet;
}

bool Population::is_in_sight(Vec3 feet) const {
  // A wide screen shows about 110 degrees, and this allows for 150.
  constexpr double screen_cosine = 0.25;
  return std::ranges::any_of(
      gameplay_.creatures().players(), [&](const gameplay::Creature* player) {
        return (player->position() - feet).length() < lasting_range &&
               faces(*player, feet, screen_cosine) &&
               gameplay::is_clear(world_, player->eye_position(), feet + Vec3{.y = 1.5});
      });
}

int Population::quota() const {
  const Growing& count = surroundings_.is_night() ? bestiary_.by_night : bestiary_.by_day;
  return static_cast<int>(std::lround(count.at(surroundings_.progress()) *
                                      (surroundings_.day() == 1 ? first_day_share : 1)));
}

int Population::roamers_near(Vec3 position) const {
  return static_cast<int>(
      std::ranges::count(horde_.within(position, roamer_range), Role::roamer, &Enemy::role));
}

void Population::thin_out() {
  bool may_thin = !surroundings_.is_night();
  for (Enemy* enemy : horde_.living()) {
    const Vec3 feet = enemy->mob.position();
    const bool is_roamer = enemy->role == Role::roamer;
    const double distance = to_nearest_player(gameplay_, feet);
    if (distance > (is_roamer ? roamer_range : lasting_range) ||
        (enemy->role != Role::guard && !is_loaded_at(world_, feet))) {
      enemy->mob.remove();
    } else if (!is_roamer || enemy->mood == Mood::withdrawing || surroundings_.is_night()) {
      continue;
    } else if (enemy->kind.by_day == 0) {
      withdraw(*enemy, enemy->clue);
    } else if (may_thin && enemy->mood == Mood::calm && distance > nearest_appearance / 2.0 &&
               roamers_near(feet) > quota()) {
      // The night's crowd goes to ground in the morning, one after another.
      burrow(*enemy);
      may_thin = false;
    }
  }
}

void Population::fill_up() {
  if (world_.age() < fills_at_) return;
  fills_at_ = world_.age() + seconds(surroundings_.is_night() ? 5 : 15);
  for (const gameplay::Creature* player : gameplay_.creatures().players()) {
    if (!player->is_active()) continue;
    const auto roamers =
        static_cast<int>(std::ranges::count(horde_.living(), Role::roamer, &Enemy::role));
    const int room = std::min(quota() - roamers_near(player->position()), most_roamers - roamers);
    if (room > 0) add_pack_near(player->position(), room);
  }
}

void Population::add_pack_near(Vec3 player, int room) {
  const BlockPos block = block_containing(player);
  const auto region =
      static_cast<std::size_t>(land_.region_at(std::clamp(block.x, -land_radius, land_radius - 1),
                                               std::clamp(block.z, -land_radius, land_radius - 1)));
  const Kind* kind = draw([&](const Kind& each) {
    if (surroundings_.day() < each.first_day) return 0.0;
    return each.in_regions.at(region) * (surroundings_.is_night() ? 1 : each.by_day);
  });
  if (kind == nullptr) return;

  Random& random = gameplay_.random();
  int left = std::min(kind->pack, room);
  std::optional<Vec3> leader;
  for (int tries = 0; tries < 8 + 2 * kind->pack && left > 0; ++tries) {
    const Vec3 side = direction_of({static_cast<float>(random.between(0, 359)), 0});
    const Vec3 column =
        leader ? *leader + side * 2
               : player + side * random.between(nearest_appearance, furthest_appearance);
    const std::optional<Vec3> feet = ground_for(kind->form(stage()), column);
    if (!feet || (*feet - player).length() > roamer_range || is_in_sight(*feet)) continue;
    horde_.add(*kind, stage(), Role::roamer, *feet);
    leader = feet;
    --left;
  }
}

// Places with a clear line to `near` come first, so that guards are in the room that they guard.
std::vector<gameplay::CreatureRef> Population::summon(const Kind& kind, Vec3 near, int count) {
  constexpr int tries_for_each = 48;
  const gameplay::Terrain terrain(world_, walker_of(kind.form(stage())));
  Random& random = gameplay_.random();
  std::vector<gameplay::CreatureRef> guards;
  for (int guard = 0; guard < std::min(count, Horde::most); ++guard) {
    for (int tries = 0; tries < tries_for_each; ++tries) {
      const int radius = 3 + tries / 8;
      const Vec3 tried = near + gameplay::corner_of({random.between(-radius, radius), 1,
                                                     random.between(-radius, radius)});
      const auto ground =
          is_loaded_at(world_, tried) ? terrain.foothold_under(tried, 4) : std::nullopt;
      if (!ground) continue;
      const Vec3 chest = ground->feet + Vec3{.y = 1.5};
      const auto wall = gameplay::cast_ray(world_, chest, near + Vec3{.y = 1.5});
      const bool is_good =
          (!wall || wall->fraction > 0.8) && to_nearest_player(gameplay_, ground->feet) > 3;
      if (!is_good && tries < tries_for_each * 2 / 3) continue;
      if (const Enemy* enemy = horde_.add(kind, stage(), Role::guard, ground->feet))
        guards.push_back(enemy->mob.ref());
      break;
    }
  }
  return guards;
}

}  // namespace rampart::refuge::creatures
