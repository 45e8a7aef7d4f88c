#include "plugins/refuge/enemies/learning.hpp"

#include <algorithm>
#include <numeric>

#include "plugins/gameplay/data/box.hpp"

namespace rampart::refuge::creatures {
namespace {

/// With each kill, the earlier ones count for this much, so about the last twenty matter.
constexpr double kept_of_kills = 0.95;
/// Plating grows after ten kills in a row. Between the two shares it stays, so it does not flicker.
constexpr double kills_for_plating = 8, share_for_plating = 0.6, share_to_keep_plating = 0.4;

constexpr double shunned_weight = 1.5, heaviest_place = 6, forgotten_weight = 0.5;
constexpr double kept_in_a_day = 0.75;
constexpr int place_radius = 3;

bool covers(const DeadlyPlace& place, BlockPos cell) {
  const std::int64_t x = cell.x - place.position.x, z = cell.z - place.position.z;
  return x * x + z * z <= place_radius * place_radius &&
         std::abs(cell.y - place.position.y) <= place_radius;
}

}  // namespace

bool learn_harm(EnemyMemory& memory, Harm harm, int day) {
  auto& kills = memory.recent_kills;
  const auto kills_by = [&](Harm each) -> double& {
    return kills.at(static_cast<std::size_t>(each));
  };
  for (double& each : kills) each *= kept_of_kills;
  kills_by(harm) += 1;

  const double all = std::accumulate(kills.begin(), kills.end(), 0.0);
  const std::optional<Harm> before = memory.plating;
  if (before && kills_by(*before) < share_to_keep_plating * all) memory.plating.reset();
  // On the first day a newcomer has no second weapon to change to.
  if (day > 1 && kills_by(harm) >= std::max(kills_for_plating, share_for_plating * all)) {
    memory.plating = harm;
  }
  return memory.plating != before;
}

bool learn_place(EnemyMemory& memory, BlockPos position) {
  auto& places = memory.deadly_places;
  const auto known =
      std::ranges::find_if(places, [&](const auto& each) { return covers(each, position); });
  if (known != places.end()) {
    const bool was_shunned = is_shunned(*known);
    known->weight = std::min(known->weight + 1, heaviest_place);
    return !was_shunned && is_shunned(*known);
  }
  if (places.size() >= EnemyMemory::most_places) {
    places.erase(std::ranges::min_element(places, {}, &DeadlyPlace::weight));
  }
  places.push_back({position, 1});
  return false;
}

bool learn_walls(EnemyMemory& memory, const Raid& raid) {
  const int before = memory.walls_held;
  if (!raid.has_met_walls) return false;
  const int change = raid.has_got_in ? -1 : 1;
  memory.walls_held = std::clamp(before + change, 0, EnemyMemory::most_walls_held);
  return memory.walls_held > before;
}

void pass_days(EnemyMemory& memory, int day) {
  auto& places = memory.deadly_places;
  for (; memory.day < day && !places.empty(); ++memory.day) {
    for (DeadlyPlace& place : places) place.weight *= kept_in_a_day;
    std::erase_if(places, [](const DeadlyPlace& place) { return place.weight < forgotten_weight; });
  }
  memory.day = std::max(memory.day, day);
}

bool is_shunned(const DeadlyPlace& place) {
  return place.weight >= shunned_weight;
}

float toll_at(const EnemyMemory& memory, BlockPos cell) {
  double worst = 0;
  for (const DeadlyPlace& place : memory.deadly_places) {
    if (is_shunned(place) && covers(place, cell)) worst = std::max(worst, place.weight);
  }
  return worst > 0 ? static_cast<float>(2 + worst) : 0;
}

double fear_of_side(const EnemyMemory& memory, Vec3 base, Vec3 direction) {
  constexpr double widest_base = 48;
  double fear = 0;
  for (const DeadlyPlace& place : memory.deadly_places) {
    const Vec3 offset = gameplay::center_of(place.position) - base;
    if (!is_shunned(place) || offset.length() > widest_base) continue;
    const Vec3 toward = gameplay::normalized(offset);
    fear += place.weight * std::max(0.0, toward.x * direction.x + toward.z * direction.z);
  }
  return fear;
}

double climber_share(const EnemyMemory& memory) {
  return 0.2 * memory.walls_held;
}

}  // namespace rampart::refuge::creatures
