#pragma once

#include "plugins/gameplay/mobs/mob.hpp"
#include "plugins/refuge/enemies/bestiary.hpp"
#include "plugins/refuge/enemies/looks.hpp"

namespace rampart::refuge::creatures {

/// Says why a creature is in the world.
enum class Role : std::uint8_t { roamer, guard, raider };

enum class Mood : std::uint8_t {
  calm,
  /// It goes to where it saw or heard something, and searches there.
  searching,
  hunting,
  /// It walks off, and vanishes.
  withdrawing,
};

/// What a creature announces, and then does.
enum class Move : std::uint8_t {
  blow,
  heavy_blow,
  call,
  blink,
  pulse,
  quake,
  charge,
  pounce,
  beam,
  spit
};

/// One living creature. Its mob's goal owns it, so the two end together.
struct Enemy {
  struct WindUp {
    Move move{};
    Ticks ends_at{};
    /// It has aimed at this place, so a player can step aside.
    Vec3 aim;
  };

  gameplay::Mob& mob;
  const Kind& kind;
  const Form& form;
  int stage = 1;
  Role role = Role::roamer;
  std::optional<Harm> plating;
  Looks looks;
  /// It appeared here, and then.
  Vec3 post;
  Ticks born_at{};

  Mood mood = Mood::calm;
  /// A hunt, a search or a withdrawal ends then, unless something renews it.
  Ticks mood_ends_at{};
  /// It last saw or heard something here.
  Vec3 clue;
  /// It is walking to this place, to stroll or to search.
  std::optional<Vec3> errand;
  Ticks rests_until{}, ignores_machines_until{}, ignores_players_until{};
  /// These two are as of its last look round.
  double to_nearest_player = 0;
  bool sees_target = false;
  /// A stalker knows these two as well.
  bool is_in_light = false, is_target_in_light = false;

  std::optional<WindUp> wind_up;
  /// It runs at `rush_aim` until then.
  Ticks rushes_until{};
  Vec3 rush_aim;
  Ticks strikes_at{}, tricks_at{}, calls_at{};
  std::optional<Harm> last_harm;
  /// It has last got anywhere, or achieved anything, here and then.
  Vec3 last_headway;
  Ticks headway_at{};

  bool knows(Trick trick) const { return form.knows(trick); }
  Ticks now() const { return mob.gameplay().world().age(); }
  double distance_to(Vec3 place) const { return (place - mob.position()).length(); }
  /// Returns true once in each `period`. Creatures take turns, so their work is spread out.
  bool has_turn(int period) const {
    return (now().count + static_cast<int>(mob.id())) % period == 0;
  }
  void note_headway() {
    last_headway = mob.position();
    headway_at = now();
  }
  /// Returns the `WalkOptions::speed` for this share of its full speed. A walker's counts twice.
  double pace(double share) const { return mob.flies ? share : std::sqrt(share); }
};

constexpr Ticks seconds(int count) {
  return Ticks{Ticks::per_second} * count;
}

/// Returns whether creatures take any notice of this one.
inline bool is_prey(const gameplay::Creature& creature) {
  return creature.player() != nullptr && creature.is_active() &&
         creature.player()->game_mode() != GameMode::creative;
}

/// Returns whether `place` is within the cone before `viewer` whose half angle has this cosine.
inline bool faces(const gameplay::Creature& viewer, Vec3 place, double cosine) {
  const Location location = viewer.location();
  const Vec3 ahead = direction_of({.yaw = location.rotation.yaw}),
             offset = place - location.position;
  return ahead.x * offset.x + ahead.z * offset.z >= cosine * Vec3{offset.x, 0, offset.z}.length();
}

}  // namespace rampart::refuge::creatures
