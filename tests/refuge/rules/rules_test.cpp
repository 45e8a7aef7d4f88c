#include "plugins/refuge/rules/crafting.hpp"
#include "plugins/refuge/rules/progress.hpp"
#include "shipped.hpp"

namespace rampart::refuge {
namespace {

Assembly lowest_assembly(const Recipe& recipe) {
  Assembly assembly;
  for (const Amount& part : recipe.parts)
    assembly.parts.push_back(choices_for(shipped(), part.what).front());
  return assembly;
}

TEST_CASE("a skill closes its rival, and a third tier those of the other branches") {
  CHECK(status_of(Skill::brawler, {}, 0) == SkillStatus::needs_point);
  CHECK(status_of(Skill::prowler, {}, 6) == SkillStatus::needs_tier);
  CHECK(status_of(Skill::marksman, {Skill::brawler}, 6) == SkillStatus::excluded);
  Skills skills{Skill::brawler, Skill::prowler, Skill::herbalist, Skill::medic};
  CHECK(status_of(Skill::second_wind, skills, 6) == SkillStatus::open);
  skills.insert(Skill::hunter);
  CHECK(status_of(Skill::second_wind, skills, 6) == SkillStatus::excluded);
  CHECK(status_of(Skill::tinkerer, skills, 6) == SkillStatus::open);
}

TEST_CASE("each skill makes a quarter more of what has no quality") {
  const Recipe& arrows = *shipped().recipe("arrow");
  CHECK(result_of(shipped(), arrows, lowest_assembly(arrows), {}).count == 6);
  CHECK(result_of(shipped(), arrows, lowest_assembly(arrows), {Skill::brawler, Skill::prowler})
            .count == 9);
  CHECK(result_of(shipped(), arrows, lowest_assembly(arrows), {Skill::medic}).count == 6);
}

TEST_CASE("making a thing and taking it apart always loses parts") {
  const Skills skills{Skill::scavenger, Skill::mason, Skill::inventor};
  for (const Recipe& recipe : shipped().recipes) {
    const auto remains = remains_of(shipped(), *shipped().item(recipe.id), skills);
    if (!remains) continue;
    const Assembly assembly = lowest_assembly(recipe);
    const int made = result_of(shipped(), recipe, assembly, skills).count;
    std::map<std::string, int> spent;
    for (const auto& [id, count] : cost_of(recipe, assembly)) spent[id] = count;
    for (const Goods& part : remains->parts) CHECK(part.count * made < spent[part.id]);
  }
}

TEST_CASE("schematics teach every recipe once, but for those of the story") {
  std::set<std::string> known;
  Random random{1};
  while (const Recipe* recipe = recipe_in_schematic(shipped(), known, random)) {
    REQUIRE(known.insert(recipe->id).second);
  }
  CHECK(known.contains("turret"));
  CHECK_FALSE(known.contains("serum"));
}

TEST_CASE("in a shortage a turret comes before a lamp, and a generator burns only when needed") {
  Machine lamp, turret, panel, generator{.stored = 10};
  const auto installed = [](int x, Machine& machine, const char* id) {
    return Installed{{x, 0, 0}, &machine, &*shipped().item(id)->placed};
  };
  std::vector all{installed(0, lamp, "lamp"), installed(12, turret, "turret"),
                  installed(24, panel, "solar_panel"), installed(37, generator, "generator")};
  const auto run = [&](double sunlight) {
    for (const auto& grid : grids_of(all))
      run_for_a_second(grid, {.sunlight = sunlight, .draw = 0.5});
  };
  // The panel gives 1.2, the turret draws 1 and the lamp 0.5. The generator is a block too far.
  run(0.4);
  CHECK(turret.is_running);
  CHECK_FALSE(lamp.is_running);
  all.back().position.x = 36;
  run(1);
  CHECK(generator.stored == 10);
  run(0);
  CHECK(generator.stored == 9);
  CHECK(lamp.is_running);
}

TEST_CASE("the wastes double thirst by day, and a parka makes the heights bearable") {
  const auto loss = [](const Exposure& exposure) { return 1 - after_a_second({}, exposure).water; };
  CHECK(loss({Region::wastes}) == Approx(2 * loss({Region::farmland})));
  CHECK(after_a_second({}, {.region = Region::heights, .insulation = 0.25}).warmth < 1);
  CHECK(after_a_second({}, {.region = Region::heights, .insulation = 0.9}).warmth == 1);
}

TEST_CASE("a survivor forgets gifts before a blow, and leaves the settlement once wronged") {
  Relation relation{.trust = 20, .is_settled = true};
  relation.remember({DeedKind::blow, "Alice", 1, worth_of(DeedKind::blow)});
  CHECK_FALSE(relation.is_settled);
  for (int gift = 0; gift < 30; ++gift) relation.remember({DeedKind::gift, "Alice", 2, 5});
  CHECK(relation.trust == 100);
  CHECK(relation.deeds.size() == 5);
  CHECK(relation.deeds.front().kind == DeedKind::blow);
}

TEST_CASE("reaching the first place ends the lessons") {
  WorldState state;
  const Story& story = shipped().story;
  CHECK(current_step(story, state)->is_lesson);
  finish(story, *next_chapter(story, state), state);
  CHECK(current_step(story, state)->place == Place::convoy);
  CHECK(skill_points(story, state) == 1);
}

TEST_CASE("weather and its warning lie within one day's light") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CHECK_FALSE(forecast_for(seed, 1));
    const Forecast storm = *forecast_for(seed, 2);
    CHECK(day_at(storm.start - Forecast::warning) == 2);
    CHECK_FALSE(is_night_at(storm.start + Forecast::length));
  }
}

}  // namespace
}  // namespace rampart::refuge
