#pragma once

#include <variant>
#include <vector>

#include "plugins/bunny/rules/course.hpp"

namespace bunny {

enum class Stage : std::uint8_t { menu, playing, won, game_over };
enum class Button : std::uint8_t { play, leave };

struct StageChanged {
  Stage stage;
};
struct ButtonSelected {};
struct LeaveChosen {};

struct Jumped {
  bool in_the_air = false;
};
struct Dived {};
struct Landed {};
struct HueChanged {
  Hue hue;
};
/// The Bunny has begun to sink through a platform of another colour.
struct Slipped {};
struct Fell {};
struct Hurt {};
struct Collected {
  Pickup pickup;
};
struct ShieldRaised {};
struct ShieldEnded {};
struct BulletFired {};
struct EnemyKilled {
  Enemy enemy;
  bool stomped = false;
};

using Event = std::variant<StageChanged, ButtonSelected, LeaveChosen, Jumped, Dived, Landed,
                           HueChanged, Slipped, Fell, Hurt, Collected, ShieldRaised, ShieldEnded,
                           BulletFired, EnemyKilled>;
using Events = std::vector<Event>;

}  // namespace bunny
