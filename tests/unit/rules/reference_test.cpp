#include <fstream>
#include <sstream>

#include "game.hpp"

// Every number in the tables of docs/towers.md is written here from the code, and must be there.

using namespace etd;
using namespace etd::test;

namespace {

template <class... Parts>
std::string text(const Parts&... parts) {
  std::ostringstream out;
  (out << ... << parts);
  return out.str();
}

template <class... Cells>
void check_row(const Cells&... cells) {
  static const std::string page = text(std::ifstream(RAMPART_SOURCE_DIR "/docs/towers.md").rdbuf());
  const std::string row = text("\n|", text(' ', cells, " |")...);
  INFO("docs/towers.md has no row that begins" << row);
  CHECK(page.find(row) != std::string::npos);
}

std::string ticks(Ticks time) {
  return text(time.count, " ticks");
}

}  // namespace

TEST_CASE("The tower reference lists every tower and support as the code has it") {
  for (const TowerFacts& facts : tower_table) {
    check_row(facts.name, text('`', facts.key, '`'), facts.cost.amount, facts.item, facts.body,
              key_of(facts.element));
    if (!is_support(facts.kind)) continue;
    const Bonus& bonus = facts.bonus;
    check_row(facts.name, bonus.first, bonus.per_upgrade, bonus.cap ? text(*bonus.cap) : "none");
  }
}

TEST_CASE("The tower reference has the code's prices") {
  for (const int towers : {14, 15, 20, 30, 40, 50, 60, 70, 100}) {
    check_row(text(towers, " towers"), text('+', surcharge(towers).amount));
  }
  check_row("Surcharge announced", text("at each multiple of ", surcharge_threshold, " towers"));
  check_row("Upgrade", text(upgrade_cost_factor, " × the stored cost"));
  check_row("Refund window", ticks(refund_window));
  check_row("Sale", text(sale_percent, '%'));
}

TEST_CASE("The tower reference has the code's levels of the Basic Tower") {
  const std::array gear{"none", "leather", "iron", "gold", "diamond", "netherite"};
  Game game;
  for (int level = 1; level <= 7; ++level) {
    const auto price =
        -game.act(level == 1 ? Command{PlaceTower{basic, post}} : UpgradeTower{post});
    game.run(static_cast<int>(refund_window.count));
    const Tower& tower = game.tower(post);
    check_row(level, price, sale_value(game.match, tower).amount, tower.stats.damage,
              gear.at(slot_of(gear_at(level))));
  }
}

TEST_CASE("The tower reference has the code's numbers of combat") {
  check_row("Range", text(base_range, " blocks"));
  check_row("Arrow interval", ticks(arrow_interval));
  check_row("Arrow hits at", text("squared distance under ", arrow_reach_squared));
  check_row("Arrow speed", text(arrow_speed, " block a tick"));
  check_row("Beam interval", ticks(beam_interval));
  check_row("Beam warm-up", text(ticks(beam_warm_up), ", less ", warm_up_saved_per_generator.count,
                                 " for each further generator"));
  check_row("Beam damage", text("×", beam_factor(0), " cold, ×", beam_factor(1), " charged"));
  check_row("Beam curve", text("×", beam_factor(0.5), " at half charge"));
  check_row("Explosion share", text("×", explosion_share));
  check_row("Critical", text("×", critical_factor));
  check_row("Slow lasts", ticks(slow_duration));
  check_row("Fire", text(burn_pulses, " pulses, ", ticks(burn_interval), " apart"));
  check_row("Armor",
            text("maximum health / ", health_per_armor, ", from wave ", first_armored_wave));
  check_row("Air enemies fly", text(flight_height, " blocks up"));
  check_row("Enemies in a wave", text("at most ", max_wave_enemies));
  check_row("Damage and health", text("at most ", max_damage));
  check_row("Gold", text("at most ", max_gold.amount));
}

TEST_CASE("The tower reference has the code's table of elements") {
  using enum Element;
  for (const Element tower : {water, fire, earth, air}) {
    check_row(key_of(tower), element_factor(tower, water), element_factor(tower, fire),
              element_factor(tower, earth), element_factor(tower, air));
  }
}
