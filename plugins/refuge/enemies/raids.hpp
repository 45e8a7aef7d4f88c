#pragma once

#include "plugins/api/messages.hpp"
#include "plugins/refuge/enemies/population.hpp"

namespace rampart::refuge::creatures {

/// Sends the waves of the raid that `EnemyMemory` holds. In a world that is opened again, the
/// raiders who were alive come anew.
class Raids {
 public:
  Raids(gameplay::Gameplay& gameplay, const Bestiary& bestiary, Surroundings& surroundings,
        EnemyMemory& memory, const Messages& words, Horde& horde, Population& population);

  void start(Vec3 target, double size);
  /// The raiders withdraw.
  void end();
  /// Forgets the raid, without a word and without a lesson.
  void cancel();
  /// Takes a raider off the count. With the last one, the raid is won.
  void lose_raider();
  /// Call this once a second.
  void advance();

 private:
  float safest_side(Vec3 target);
  const Kind* draw_raider();
  bool send_raider(const Raid& raid);
  void send_wave(const Raid& raid, int alive);
  void show(const Raid& raid);

  gameplay::Gameplay& gameplay_;
  World& world_;
  const Bestiary& bestiary_;
  Surroundings& surroundings_;
  EnemyMemory& memory_;
  const Messages& words_;
  Horde& horde_;
  Population& population_;
  std::unique_ptr<BossBar> bar_;
  Ticks next_wave_at_{};
  /// So many of this wave have yet to appear, and for so many seconds none has found a place.
  int owed_ = 0, seconds_without_place_ = 0;
};

}  // namespace rampart::refuge::creatures
