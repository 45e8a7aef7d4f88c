#include "plugins/refuge/rules/calendar.hpp"
#include "tests/refuge/playthrough/bot/hero.hpp"
#include "tests/refuge/playthrough/bot/scoped.hpp"

namespace rampart::refuge::bot {

void Hero::keep_up() {
  if (is_keeping_up_) return;
  const Scoped busy{is_keeping_up_, true};
  if (body_.screen().action_bar == "You need warmth") {
    supplier_.obtain({{"campfire"}});
    const std::optional<BlockPos> fire = rover_.place_near("campfire", body_.feet());
    for (int round = 0; round < 24; ++round) {
      body_.wait(10);
      rover_.react();
    }
    if (fire) rover_.take(*fire);
    body_.screen().action_bar.clear();
  }

  const bool is_quiet = !body_.sidebar_has("Raid tonight") && body_.screen().boss_bars.empty();
  if (is_quiet && is_night_at(body_.world().sky().time()) && body_.ticks() >= sleeps_at_) {
    sleeps_at_ = body_.ticks() + 60 * Ticks::per_second;
    const std::optional<BlockPos> bed = make_home();
    for (int tries = 0; bed && tries < 3 && is_night_at(body_.world().sky().time()); ++tries) {
      rover_.react(11);
      if (rover_.reach(*bed)) body_.click(*bed);
      body_.wait(25);
    }
  }

  if (body_.ticks() >= stocks_up_at_) {
    stocks_up_at_ = body_.ticks() + 30 * Ticks::per_second;
    const auto stock_up = [&](const std::string& item, int count, double seconds) {
      const bool is_near = supplier_.seconds_for({item, count}) < seconds;
      if (is_near) supplier_.obtain({{item, count}});
      return is_near;
    };
    const bool is_thirsty = body_.status().experience.progress < 0.45;
    if (body_.count("water") == 0 && is_thirsty && !stock_up("water", 4, 90)) {
      stock_up("water", 2, 400);
    }
    const auto is_meal = [](const ItemKind& it) {
      return it.nourishment && it.nourishment->food > 1 && it.nourishment->sickness_percent == 0;
    };
    if (!body_.best_slot(is_meal) && body_.player().food().level < 14) {
      const auto seconds = [&](const Amount& it) { return supplier_.seconds_for(it); };
      const std::vector<Amount> meals{
          {"canned_food", 3}, {"ration", 2}, {"baked_potato", 4}, {"bread", 4}, {"berries", 10}};
      const Amount meal = std::ranges::min(meals, {}, seconds);
      stock_up(meal.what, meal.count, 400);
    }
    if (body_.count("bed") == 0 && body_.minutes() > 5) stock_up("bed", 1, 60);
  }
  if (const auto barrel = country_.barrel_near(body_.feet(), 14)) supplier_.loot(*barrel);
}

// It leaves each bed where it is, to wake there if it dies.
std::optional<BlockPos> Hero::make_home() {
  if (body_.count("bed") == 0) return std::nullopt;
  const std::optional<BlockPos> bed = rover_.place_near("bed", body_.feet());
  if (bed) body_.click(*bed);
  return bed;
}

void Hero::equip() {
  const std::optional<int> weapon = body_.best_slot(might_of);
  const double might = weapon ? might_of(*body_.kind_in(*weapon)) : 0;
  for (const char* arm : {"arc_blade", "machete", "knife", "club"}) {
    if (might_of(*content_.item(arm)) <= might || supplier_.seconds_for({arm}) > 120) continue;
    supplier_.obtain({{arm}});
    break;
  }
  for (const char* gear : {"pick", "boots", "vest", "helmet", "greaves", "gas_mask", "parka"}) {
    const bool is_known = body_.knows(*content_.recipe(gear));
    if (is_known && supplier_.seconds_for({gear}) < 60) supplier_.obtain({{gear}});
  }
  if (supplier_.seconds_for({"bandage", 4}) < 45) supplier_.obtain({{"bandage", 4}});
}

void Hero::choose_skill() {
  body_.command("/refuge skills");
  for (const char* skill :
       {"Brawler", "Bulwark", "Tinkerer", "Berserker", "Iron stomach", "Hardy"}) {
    if (body_.choose(skill) && body_.answer("Choose it")) break;
  }
  body_.close();
}

}  // namespace rampart::refuge::bot
