#include <algorithm>

#include "plugins/behemoth/rules/turns.hpp"

namespace behemoth {
namespace {

void request(Move& move, Ticks now) {
  move.wanted_until = now + warrior::early_press_window;
}

/// Uses the move and returns true, if it is both wanted and ready.
bool take(Move& move, Ticks now, Ticks interval) {
  if (now > move.wanted_until || now < move.ready_at) return false;
  move = {.ready_at = now + interval};
  return true;
}

void advance(const Fight& fight, Warrior& hero, double speed) {
  hero.position = free_place(fight, hero.position + hero.facing * speed);
}

void wound_yeti(Fight& fight, WarriorId id, Events& events) {
  Warrior& hero = fight.warriors[id];
  if (fight.now > hero.combo_until) hero.combo = 0;
  hero.combo = (hero.combo + 1) % sword::combo_length;
  hero.combo_until = fight.now + sword::combo_window;

  const bool heavy = hero.combo == 0;
  const int damage = heavy ? sword::heavy_damage : sword::damage;
  hero.threat += damage;
  fight.yeti.health = std::max(0, fight.yeti.health - damage);
  events.emplace_back(event::YetiHit{id, damage, heavy});
}

/// There is no cursor to aim with, so a strike turns to a yeti that is in reach.
void strike(Fight& fight, WarriorId id, Events& events) {
  Warrior& hero = fight.warriors[id];
  events.emplace_back(event::SwordSwung{id});
  if (fight.yeti.health == 0 || gap(fight, hero) > sword::reach) return;
  hero.facing = away_from_yeti(fight, hero.position) * -1;
  if (fight.yeti.shielded) {
    events.emplace_back(event::SwordBlocked{id});
  } else {
    wound_yeti(fight, id, events);
  }
}

}  // namespace

void play_warrior(Fight& fight, WarriorId id, const Input& input, Events& events) {
  Warrior& hero = fight.warriors[id];
  if (input.click) request(hero.strike, fight.now);
  if (input.dodge) request(hero.dodge, fight.now);

  if (take(hero.dodge, fight.now, dodge::interval)) {
    hero.facing = unit_or(input.stick, away_from_yeti(fight, hero.position));
    hero.dodging_until = fight.now + dodge::duration;
    hero.combo = 0;
    events.emplace_back(event::Dodged{id});
  }
  if (is_dodging(fight, hero)) return advance(fight, hero, dodge::speed);

  if (const Point heading = unit_or(input.stick, {}); heading != Point{}) {
    hero.facing = heading;
    advance(fight, hero, warrior::speed);
  }
  if (take(hero.strike, fight.now, sword::interval)) strike(fight, id, events);
}

void help_fallen(Fight& fight, Events& events) {
  for (WarriorId id = 0; id < fight.warriors.size(); ++id) {
    Warrior& fallen = fight.warriors[id];
    if (!has_fallen(fallen)) continue;
    const bool is_helped = std::ranges::any_of(fight.warriors, [&](const Warrior& ally) {
      return is_standing(ally) && distance(ally.position, fallen.position) <= revival::reach;
    });
    fallen.helped_for = std::max(Ticks{}, fallen.helped_for + Ticks{is_helped ? 1 : -1});
    if (fallen.helped_for >= revival_time(fallen)) revive(fight, id, events);
  }
}

void revive(Fight& fight, WarriorId id, Events& events) {
  Warrior& hero = fight.warriors[id];
  hero.health = std::max(1, fight.balance.warrior_health * revival::health_percent / 100);
  hero.helped_for = {};
  hero.standing_since = fight.now;
  events.emplace_back(event::WarriorRevived{id});
}

}  // namespace behemoth
