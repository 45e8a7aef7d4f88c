#pragma once

#include "plugins/refuge/rules/crafting.hpp"
#include "tests/refuge/playthrough/bot/rover.hpp"

namespace rampart::refuge::bot {

/// Gets items in the quickest way that the content's tables offer.
class Supplier {
 public:
  Supplier(Body& body, Country& country, Rover& rover)
      : body_(body), country_(country), rover_(rover), content_(body.content()) {}

  /// These survivors have moved to the Refuge.
  std::set<const Survivor*> settlers;
  Skills skills;

  /// Returns about how long it takes until the pack holds that amount.
  double seconds_for(const Amount& amount) { return plan(amount, 0).seconds; }
  /// Goes on until the pack holds all of them at once. Throws if it sees no way to one.
  void obtain(const std::vector<Amount>& amounts);
  void craft(const Recipe& recipe, int times);
  /// Makes the item from the best parts, if it has none as good and that takes under `seconds`.
  void improve(const std::string& item, double seconds);
  void loot(BlockPos barrel);
  /// Takes junk apart, reads schematics, and makes room.
  void tidy();
  void make_room();
  /// Goes to a survivor, and returns whether their dialog is open.
  bool address(const Survivor& survivor);
  Vec3 position_of(const Survivor& survivor) const;

 private:
  struct Plan {
    double seconds = forever;
    std::function<void()> carry_out;
  };

  Plan plan(const Amount& amount, int depth);
  Plan plan_finding(const std::string& item, int missing, int depth);
  Plan plan_crafting(const std::string& item, int missing, int depth);
  Plan plan_trading(const std::string& item, int missing, int depth);
  /// A recipe takes all of a part from one kind of its group.
  Amount quickest_kind(const Amount& part, int depth);
  std::string station_of(const Recipe& recipe) const;
  void assemble(const Recipe& recipe, const Assembly& assembly, int times);
  void work(BlockPos source, int missing);
  double worth_of(int slot) const;

  Body& body_;
  Country& country_;
  Rover& rover_;
  const Content& content_;
  /// It is busy getting these, and so keeps them.
  std::vector<Amount> wanted_;
  /// These are the days on which survivors have had no more to sell.
  std::map<const Survivor*, int> sold_out_;
  int chunks_in_view_ = 9;
};

}  // namespace rampart::refuge::bot
