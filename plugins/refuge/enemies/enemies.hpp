#pragma once

#include "plugins/api/messages.hpp"
#include "plugins/gameplay/core/events.hpp"
#include "plugins/refuge/enemies/conduct.hpp"
#include "plugins/refuge/enemies/raids.hpp"

namespace rampart::refuge {

/// The creatures of one world. It ticks itself. All that it is given must outlast it, and its
/// constructor calls none of `Surroundings`.
class Enemies {
 public:
  enum class Temper : std::uint8_t {
    hostile,
    /// They wander, and harm nobody.
    peaceful,
    /// They drop dead, and no more come.
    gone,
  };

  Enemies(gameplay::Gameplay& gameplay, const Bestiary& bestiary, const Land& land,
          Surroundings& surroundings, EnemyMemory& memory, const Messages& words);

  /// Makes the noise of a machine. Those of players are heard without a call.
  void hear(Vec3 position, double radius) { senses_.hear_machine(position, radius); }
  /// Deals the damage of a trap or a turret that is at `from`. It adds to any other hit, and does
  /// not knock back.
  void strike(gameplay::Mob& mob, Harm harm, float amount, Vec3 from);
  /// Ranges count to the nearest point of a body. The line of sight may begin inside a block, such
  /// as a turret's own.
  gameplay::Mob* nearest(Vec3 position, double range, bool needs_sight) const;
  std::vector<gameplay::Mob*> within(Vec3 position, double range) const;
  /// Makes guards, fewer if there is no room. Throws std::invalid_argument for an unknown kind.
  std::vector<gameplay::CreatureRef> summon(std::string_view kind, Vec3 near, int count);

  /// What is left of a raid in progress joins the new one. Only hostile creatures raid.
  void start_raid(Vec3 target, double size);
  void end_raid() { raids_.end(); }
  int raiders_left() const { return memory_.raid ? memory_.raid->left : 0; }

  /// The temper is not part of `EnemyMemory`.
  void set_temper(Temper temper);
  void show_bestiary(Player& player);
  /// It goes from 1 to 3.
  int stage() const { return population_.stage(); }

 private:
  void pass_second();
  void announce_stage();
  /// Returns the kind's record, with this stage entered in it. Returns null if the book is full.
  creatures::KindRecord* meet(const creatures::Enemy& enemy);
  void meet_those_in_view();
  void weigh(EntityDamage& damage);
  void bury(creatures::Enemy& enemy, gameplay::Death& death);
  void learn_from(const creatures::Enemy& enemy, Harm harm);

  gameplay::Gameplay& gameplay_;
  World& world_;
  const Bestiary& bestiary_;
  Surroundings& surroundings_;
  EnemyMemory& memory_;
  const Messages& words_;
  Temper temper_ = Temper::hostile;
  /// This is set while `strike` deals its damage.
  std::optional<Harm> striking_;

  creatures::Horde horde_{gameplay_, memory_,
                          [this](creatures::Enemy& enemy) { conduct_.decide(enemy); }};
  creatures::Senses senses_{gameplay_, horde_, surroundings_};
  creatures::Walls walls_{world_, surroundings_, memory_};
  creatures::Hazards hazards_{gameplay_};
  creatures::Attacks attacks_{gameplay_, horde_, senses_, hazards_, walls_, surroundings_};
  creatures::Conduct conduct_{gameplay_, senses_, attacks_, walls_, surroundings_, memory_};
  creatures::Population population_;
  creatures::Raids raids_{gameplay_, bestiary_, surroundings_, memory_,
                          words_,    horde_,    population_};
  Handles handles_;
};

}  // namespace rampart::refuge
