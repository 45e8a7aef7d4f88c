#pragma once

#include "plugins/gameplay/core/gameplay.hpp"
#include "plugins/refuge/land/land.hpp"
#include "plugins/refuge/play/common/catalog.hpp"
#include "plugins/refuge/rules/world_state.hpp"

namespace rampart::refuge {

/// A member has arrived and has their body and their things.
struct MemberEntered {
  Player& player;
  bool is_new = false;
};

/// Returns where a character comes back to life.
Location home_of(const Character& character, const WorldState& state, const Land& land);

/// Ties the players who are here to their characters. Anyone else who comes, as a moderator may,
/// only watches.
class Crew {
 public:
  struct Member {
    Player& player;
    Character& character;
  };

  Crew(gameplay::Gameplay& gameplay, const Catalog& catalog, const Land& land, WorldState& state);

  /// Returns the members who are here, also those who wait to respawn.
  std::vector<Member> present() const;
  std::vector<Member> alive() const;
  /// One who is no member gets a character that is never saved.
  Character& character(const Player& player);
  bool has_skill(const Player& player, Skill skill) {
    return character(player).skills.contains(skill);
  }
  /// Returns a living member who is that near, or null.
  Player* anyone_within(Vec3 position, double distance) const;

  /// Hands the goods over, and drops what does not fit.
  void give(Player& player, std::span<const Goods> goods) const;
  void give(Player& player, const Goods& goods) const { give(player, {&goods, 1}); }

  /// Copies each present player's body and things into their character.
  void capture() const;

 private:
  void enter(Player& player);
  void hand_out_first_items(Player& player) const;
  void restore(Player& player, const Character& character) const;

  gameplay::Gameplay& gameplay_;
  const Catalog& catalog_;
  const Land& land_;
  WorldState& state_;
  std::vector<Player*> members_;
  Character visitor_;
  Handles handles_;
};

}  // namespace rampart::refuge
