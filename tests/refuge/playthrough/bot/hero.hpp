#pragma once

#include "plugins/refuge/rules/calendar.hpp"
#include "tests/refuge/playthrough/bot/supplier.hpp"

namespace rampart::refuge::bot {

/// Plays the story, by meeting whatever needs its sidebar shows.
class Hero {
 public:
  Hero(Body& body, Country& country);

  /// Returns once the last page is open. Throws std::runtime_error if it can get no further.
  void play_to(Ending ending);

 private:
  /// Tries until `is_done`, and after each death fetches its things.
  void persist(const std::function<bool()>& is_done, const std::function<void()>& attempt);
  void play(const Step& step);
  void meet(const std::vector<Need>& needs, std::optional<Place> place);
  std::vector<Amount> goods_for(const Need& need) const;
  void use_terminal(Place place, const std::vector<Need>& needs, const std::string& button);

  /// Returns with the survivor's dialog open.
  void befriend(const Survivor& survivor, int trust);
  int trust_shown() const;
  void recruit();
  void cleanse(const Core& core);
  void build_in_yard(const Amount& goods);
  void keep_powered(Place place);
  /// Returns the seconds of fuel that it has put in.
  int refuel(BlockPos generator);

  /// Sleeps, warms itself, stocks up and loots what it passes.
  void keep_up();
  bool is_night() const { return is_night_at(body_.world().sky().time()); }
  void stand_guard(int seconds);
  void warm_up();
  void sit_out_fog();
  void sleep();
  void stock_up();
  std::optional<BlockPos> make_home();
  /// Goes there, and leaves a bed short of whatever guards it.
  void approach(Vec3 point);
  void equip();
  void choose_skill();

  Body& body_;
  Country& country_;
  const Content& content_;
  const Land& land_;
  Rover rover_;
  Supplier supplier_;
  std::set<const Core*> cleansed_;
  std::map<const Survivor*, std::size_t> requests_met_;
  std::map<std::string, int> in_yard_;
  std::optional<BlockPos> generator_, cleanser_;
  int deaths_ = 0, sleeps_at_ = 0, stocks_up_at_ = 0, refuels_at_ = 0;
  bool is_keeping_up_ = false;
};

}  // namespace rampart::refuge::bot
