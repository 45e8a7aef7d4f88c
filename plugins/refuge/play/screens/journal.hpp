#pragma once

#include "plugins/refuge/enemies/enemies.hpp"
#include "plugins/refuge/play/people/goals.hpp"
#include "plugins/refuge/play/people/members.hpp"
#include "plugins/refuge/play/screens/appearances.hpp"
#include "plugins/refuge/play/screens/workshop.hpp"

namespace rampart::refuge {

/// The menu that leads to all others, and the pages that only tell what players know.
class Journal {
 public:
  enum class Page : std::uint8_t {
    contents,
    goal,
    craft,
    take_apart,
    skills,
    bestiary,
    survivors,
    finds,
    appearance,
    members,
  };

  Journal(World& world, const Catalog& catalog, const WorldState& state, Crew& crew,
          const Goals& goals, const Members& members, Enemies& enemies, Workshop& workshop,
          Appearances& appearances);

  void open(Player& player, Page page);

 private:
  void use_item(RightClick& click);
  void show_contents(Player& player);
  void show_goal(Player& player);
  void show_survivors(Player& player);
  void show_finds(Player& player);

  World& world_;
  const Catalog& catalog_;
  const Messages& words_;
  const WorldState& state_;
  Crew& crew_;
  const Goals& goals_;
  const Members& members_;
  Enemies& enemies_;
  Workshop& workshop_;
  Appearances& appearances_;
  /// These have not yet seen the prologue.
  gameplay::PerPlayer<bool> is_new_;
  Handles handles_;
};

}  // namespace rampart::refuge
