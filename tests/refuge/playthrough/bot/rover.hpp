#pragma once

#include "tests/refuge/playthrough/bot/body.hpp"
#include "tests/refuge/playthrough/bot/country.hpp"

namespace rampart::refuge::bot {

/// Gets about, and on the way fights, eats, drinks and dresses with what it has.
class Rover {
 public:
  Rover(Body& body, Country& country) : body_(body), country_(country) {}

  /// It is called now and then on long ways, and may leave the way.
  std::function<void()> on_the_road;
  /// It is called before anything is picked up.
  std::function<void()> make_room;

  /// These return false if there is no way.
  bool go(Vec3 toward, const Arrival& has_arrived);
  bool go_near(Vec3 point, double distance);
  /// Goes to where it can click that block, or that point.
  bool reach(BlockPos block, double distance = 4);

  /// Fights what is within that distance, and sees to its needs.
  void react(double distance = 5);
  /// Puts on the best clothes that it has for the place and the weather.
  void dress();
  /// Picks up what lies about.
  void gather(double distance = 6);
  /// Throws a stack away, and does not go after it.
  void discard(int slot);
  /// Digs a block out, and picks up what it leaves.
  bool take(BlockPos block);
  bool place(const std::string& item, BlockPos cell);
  /// Places it on open ground as near to `point` as it can.
  std::optional<BlockPos> place_near(const std::string& item, Vec3 point);

 private:
  bool follow(Route& route);
  bool rejoin(Route& route) const;
  void dig_out(Vec3 toward);
  bool is_open_ground(BlockPos cell) const;
  std::optional<testing::SeenEntity> nearest_foe(double distance) const;
  void fight(const testing::SeenEntity& foe);
  /// Steps away from a corpse that is about to burst, and returns whether it had to.
  bool flee_burst();
  bool can_step_along(Vec3 direction) const;
  void consume(const std::function<double(const ItemKind::Nourishment&)>& worth);

  Body& body_;
  Country& country_;
  /// These are the ticks until which it leaves alone what it could not get at.
  std::map<EntityId, int> ignored_;
  /// A corpse lies here, which bursts by that tick.
  Vec3 corpse_;
  int bursts_at_ = 0;
  bool is_reacting_ = false;
};

bool is_creature(EntityType type);

/// Returns how much harm a weapon does in a second.
inline double might_of(const ItemKind& kind) {
  return kind.weapon ? kind.weapon->damage * std::min(kind.weapon->speed, 1.7) : 0;
}

}  // namespace rampart::refuge::bot
