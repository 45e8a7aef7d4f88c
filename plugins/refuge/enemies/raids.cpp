#include "plugins/refuge/enemies/raids.hpp"

#include <algorithm>

#include "plugins/refuge/enemies/conduct.hpp"
#include "plugins/refuge/enemies/learning.hpp"

namespace rampart::refuge::creatures {
namespace {

/// They are in the order of their yaws, 45 degrees apart.
constexpr std::array<std::string_view, 8> side_names{"south", "southwest", "west", "northwest",
                                                     "north", "northeast", "east", "southeast"};
constexpr int waves_in_a_raid = 3, smallest_wave = 3, largest_wave = 16;
constexpr Ticks between_waves = seconds(45);
/// A raider gives up once it has got nowhere for so long, and in any case after so long.
constexpr Ticks raider_patience = seconds(25), longest_stay = seconds(300);
/// After so many seconds without a hidden place, raiders come in sight, and later not at all.
constexpr int seconds_to_hide = 8, seconds_to_appear = 20;

Text side_of(const Raid& raid, const Messages& words) {
  const auto side = static_cast<std::size_t>(std::lround(raid.yaw / 45)) % side_names.size();
  return words("creatures.side." + std::string{side_names.at(side)});
}

}  // namespace

Raids::Raids(gameplay::Gameplay& gameplay, const Bestiary& bestiary, Surroundings& surroundings,
             EnemyMemory& memory, const Messages& words, Horde& horde, Population& population)
    : gameplay_(gameplay),
      world_(gameplay.world()),
      bestiary_(bestiary),
      surroundings_(surroundings),
      memory_(memory),
      words_(words),
      horde_(horde),
      population_(population) {}

float Raids::safest_side(Vec3 target) {
  float safest = 0;
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t side = 0; side < side_names.size(); ++side) {
    const float yaw = 45 * static_cast<float>(side);
    const Vec3 direction = direction_of({yaw, 0});
    // A lake or the land's edge is worse than any trap.
    const bool has_ground =
        population_.ground_for(bestiary_.kinds.front().form(1), target + direction * 40)
            .has_value();
    const double fear =
        fear_of_side(memory_, target, direction) + gameplay_.uniform() + (has_ground ? 0 : 1000);
    if (fear >= least) continue;
    least = fear;
    safest = yaw;
  }
  return safest;
}

void Raids::start(Vec3 target, double size) {
  if (!(size > 0)) return;
  const double by_days = 1 + 0.05 * std::min(surroundings_.day() - 1, 10);
  const double by_players =
      0.6 + 0.4 * static_cast<double>(std::max<std::size_t>(world_.players().size(), 1));
  // One raid cannot be used to call off another.
  const double earlier = memory_.raid ? memory_.raid->left : 0;
  const double wanted =
      earlier + size * bestiary_.raiders.at(surroundings_.progress()) * by_days * by_players;
  const auto count =
      static_cast<int>(std::lround(std::clamp<double>(wanted, 1, EnemyMemory::most_raiders)));
  memory_.raid = Raid{.target = target, .yaw = safest_side(target), .total = count, .left = count};
  next_wave_at_ = {};
  owed_ = seconds_without_place_ = 0;

  const Text side = side_of(*memory_.raid, words_);
  for (Player* player : world_.players()) {
    player->show_title(
        {words_("creatures.raid.title"), words_("creatures.raid.from", {{"side", side}})});
    player->play_sound({Sound::event_raid_horn, 1, 0.8F, SoundCategory::hostile});
  }
  show(*memory_.raid);
}

void Raids::cancel() {
  memory_.raid.reset();
  bar_.reset();
}

void Raids::end() {
  if (!memory_.raid) return;
  const Raid raid = *memory_.raid;
  cancel();
  for (Enemy* enemy : horde_.living()) {
    if (enemy->role == Role::raider) withdraw(*enemy, raid.target);
  }
  world_.broadcast(words_(raid.left == 0 ? "creatures.raid.won" : "creatures.raid.withdrawn"));
  if (learn_walls(memory_, raid)) world_.broadcast(words_("creatures.learnt.walls"));
}

void Raids::lose_raider() {
  if (!memory_.raid) return;
  memory_.raid->left = std::max(memory_.raid->left - 1, 0);
  memory_.raid->left > 0 ? show(*memory_.raid) : end();
}

void Raids::show(const Raid& raid) {
  Text title = words_("creatures.raid.bar", {{"left", raid.left}, {"side", side_of(raid, words_)}});
  if (!bar_) bar_ = world_.show_boss_bar(title, BossBarColor::red);
  bar_->set_title(std::move(title));
  bar_->set_progress(static_cast<float>(raid.left) / static_cast<float>(raid.total));
}

void Raids::advance() {
  int alive = 0;
  for (Enemy* enemy : horde_.living()) {
    if (enemy->role != Role::raider || !memory_.raid) continue;
    if (world_.age() - enemy->headway_at < raider_patience &&
        world_.age() - enemy->born_at < longest_stay) {
      ++alive;
      continue;
    }
    burrow(*enemy);
    lose_raider();
  }
  if (!memory_.raid) return;
  if (memory_.raid->left == 0) return end();
  if (!bar_) show(*memory_.raid);
  // Raiders would vanish at once so far from every player.
  if (to_nearest_player(gameplay_, memory_.raid->target) < 56) send_wave(*memory_.raid, alive);
}

void Raids::send_wave(const Raid& raid, int alive) {
  const int wave =
      std::clamp((raid.total + waves_in_a_raid - 1) / waves_in_a_raid, smallest_wave, largest_wave);
  if (owed_ == 0 && (alive <= wave / 4 || (world_.age() >= next_wave_at_ && alive <= wave))) {
    owed_ = wave;
    next_wave_at_ = world_.age() + between_waves;
  }
  owed_ = std::clamp(raid.left - alive, 0, owed_);
  if (owed_ == 0) return;

  const int before = owed_;
  for (int tries = 0; tries < 2 * largest_wave && owed_ > 0; ++tries)
    owed_ -= send_raider(raid) ? 1 : 0;
  if (owed_ == 0) {
    seconds_without_place_ = 0;
  } else if (owed_ == before && ++seconds_without_place_ > seconds_to_appear && alive == 0) {
    lose_raider();
  }
}

const Kind* Raids::draw_raider() {
  if (gameplay_.uniform() < climber_share(memory_)) {
    const Kind* climber = population_.draw([&](const Kind& kind) {
      return kind.form(population_.stage()).knows(Trick::climb) ? kind.in_raids : 0;
    });
    if (climber != nullptr) return climber;
  }
  return population_.draw(
      [&](const Kind& kind) { return surroundings_.day() >= kind.first_day ? kind.in_raids : 0; });
}

// The longer no place is found, the further it looks to both sides, and nearer and further.
bool Raids::send_raider(const Raid& raid) {
  const Kind* kind = draw_raider();
  if (kind == nullptr) return false;
  Random& random = gameplay_.random();
  const int spread = std::min(15 + 12 * seconds_without_place_, 180),
            slack = std::min(seconds_without_place_, 12);
  const Vec3 side =
      direction_of({raid.yaw + static_cast<float>(random.between(-spread, spread)), 0});
  const int stage = population_.stage();
  const std::optional<Vec3> feet = population_.ground_for(
      kind->form(stage), raid.target + side * random.between(34 - slack, 42 + 2 * slack));
  if (!feet || to_nearest_player(gameplay_, *feet) > 90) return false;
  if (seconds_without_place_ < seconds_to_hide && population_.is_in_sight(*feet)) return false;
  return horde_.add(*kind, stage, Role::raider, *feet) != nullptr;
}

}  // namespace rampart::refuge::creatures
