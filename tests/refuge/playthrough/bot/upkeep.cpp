#include "plugins/gameplay/physics/ray.hpp"
#include "tests/refuge/playthrough/bot/hero.hpp"
#include "tests/refuge/playthrough/bot/scoped.hpp"

namespace rampart::refuge::bot {

namespace {

bool is_meal(const ItemKind& kind) {
  return kind.nourishment && kind.nourishment->food > 1 && kind.nourishment->sickness_percent == 0;
}

bool is_sheltered(const Country& country, Vec3 feet) {
  const Vec3 eye = gameplay::center_of(block_containing(feet + Vec3{.y = 1.6}));
  constexpr std::array<Vec3, 5> ways{{{.y = 20}, {.x = 9}, {.x = -9}, {.z = 9}, {.z = -9}}};
  return std::ranges::none_of(
      ways, [&](Vec3 way) { return gameplay::is_clear(country, eye, eye + way); });
}

}  // namespace

void Hero::keep_up() {
  if (is_keeping_up_) return;
  const Scoped busy{is_keeping_up_, true};
  if (body_.screen().action_bar == "You need warmth") warm_up();
  if (body_.has_boss_bar("Toxic fog:") && body_.count("gas_mask") == 0) sit_out_fog();
  const bool is_quiet = !body_.sidebar_has("Raid tonight") && body_.screen().boss_bars.empty();
  if (is_quiet && is_night() && body_.ticks() >= sleeps_at_) sleep();
  if (body_.ticks() >= stocks_up_at_) stock_up();
  if (const auto barrel = country_.barrel_near(body_.feet(), 14)) supplier_.loot(*barrel);
}

void Hero::stand_guard(int seconds) {
  for (const int end = body_.ticks() + seconds * Ticks::per_second; body_.ticks() < end;) {
    rover_.react();
    body_.wait(5);
  }
}

void Hero::warm_up() {
  supplier_.obtain({{"campfire"}});
  const std::optional<BlockPos> fire = rover_.place_near("campfire", body_.feet());
  stand_guard(12);
  if (fire) rover_.take(*fire);
  body_.screen().action_bar.clear();
}

// With no house near, it goes on and eats to make up for the harm.
void Hero::sit_out_fog() {
  const Arrival is_indoors = [this](Vec3 feet) { return is_sheltered(country_, feet); };
  const std::optional<Route> route = country_.route(body_.feet(), body_.feet(), is_indoors, 2000);
  while (route && body_.has_boss_bar("Toxic fog:") && rover_.go(route->back(), is_indoors)) {
    stand_guard(5);
  }
}

void Hero::sleep() {
  sleeps_at_ = body_.ticks() + 60 * Ticks::per_second;
  const std::optional<BlockPos> bed = make_home();
  for (int tries = 0; bed && tries < 3 && is_night(); ++tries) {
    rover_.react(11);
    if (rover_.reach(*bed)) body_.click(*bed);
    body_.wait(25);
  }
}

void Hero::stock_up() {
  stocks_up_at_ = body_.ticks() + 30 * Ticks::per_second;
  const auto seconds = [this](const Amount& it) { return supplier_.seconds_for(it); };
  const auto get = [&](const Amount& amount, double most_seconds) {
    const bool is_near = seconds(amount) < most_seconds;
    if (is_near) supplier_.obtain({amount});
    return is_near;
  };
  if (body_.count("water") == 0 && !get({"water", 4}, 45) &&
      body_.status().experience.progress < 0.45) {
    get({"water", 2}, 400);
  }
  if (!body_.best_slot(is_meal)) {
    const std::vector<Amount> meals{
        {"canned_food", 3}, {"ration", 2}, {"baked_potato", 6}, {"bread", 4}, {"berries", 12}};
    get(std::ranges::min(meals, {}, seconds), body_.player().food().level < 14 ? 400 : 60);
  }
  // The first bed is a lesson's.
  if (body_.minutes() > 4) get({"bed"}, 45);
}

// It leaves each bed where it is, to wake there if it dies.
std::optional<BlockPos> Hero::make_home() {
  if (body_.count("bed") == 0) return std::nullopt;
  const std::optional<BlockPos> bed = rover_.place_near("bed", body_.feet());
  if (bed) body_.click(*bed);
  return bed;
}

void Hero::approach(Vec3 point) {
  if (body_.distance_to(point) > 80 && rover_.go_near(point, 60)) make_home();
  if (!rover_.go_near(point, 2)) throw std::runtime_error("the bot finds no way to its goal");
}

void Hero::equip() {
  for (const char* arm : {"arc_blade", "machete", "club"}) {
    supplier_.improve(arm, 120);
    if (body_.count(arm) > 0) break;
  }
  for (const char* gear : {"boots", "vest", "helmet", "greaves"}) {
    supplier_.improve(gear, 90);
    supplier_.tidy();
  }
  for (const Amount& each : {Amount{"pick"}, {"gas_mask"}, {"bandage", 4}, {"medkit", 2}}) {
    if (supplier_.seconds_for(each) < 45) supplier_.obtain({each});
  }
}

void Hero::choose_skill() {
  using enum Skill;
  body_.command("/refuge skills");
  for (const auto& [skill, name] : {std::pair{brawler, "Brawler"},
                                    {bulwark, "Bulwark"},
                                    {berserker, "Berserker"},
                                    {tinkerer, "Tinkerer"},
                                    {iron_stomach, "Iron stomach"},
                                    {medic, "Medic"}}) {
    if (!body_.choose(name) || !body_.answer("Choose it")) continue;
    supplier_.skills.insert(skill);
    break;
  }
  body_.close();
}

}  // namespace rampart::refuge::bot
