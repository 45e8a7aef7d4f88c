#include <algorithm>
#include <sstream>

#include "eternaltd/content/files/mobs.hpp"
#include "folder.hpp"

namespace etd::content::test {
namespace {

using rampart::EntityType;
using rampart::Text;

WaveEntry entry_from(const std::string& item) {
  return Folder{}.waves("waveEntities:\n  - " + item + "\n").loaded().rules->waves.at(0).at(0);
}

auto fields_of(const WaveEntry& entry) {
  return std::tuple{entry.mob,
                    Text::formatted(entry.name),
                    entry.element,
                    entry.amount,
                    entry.health_multiplier,
                    entry.resist,
                    entry.fast,
                    entry.treasure,
                    entry.boss,
                    entry.horde,
                    entry.air};
}

auto fields_of(const Balance& b) {
  return std::tuple{b.starting_gold.amount,
                    b.lives,
                    b.base_health,
                    b.health_growth,
                    b.sudden_death_growth,
                    b.boss_health_factor,
                    b.speed,
                    b.fast_factor,
                    b.spawn_interval.count,
                    b.bounty.amount,
                    b.bounty_per_wave,
                    b.boss_bounty_factor,
                    b.leak_cost,
                    b.boss_leak_cost};
}

}  // namespace

TEST_CASE("the shipped content loads without a problem, and its config.yml shows the defaults") {
  const Content content = load_content(shipped_folder);
  for (const Problem& problem : content.problems) FAIL(problem.to_string());
  REQUIRE(content.find("meadow"));
  CHECK(content.find("meadow")->rules->waves.size() >= 30);
  CHECK_FALSE(content.find("meadow")->rules->sudden_death.empty());

  std::ostringstream config;
  config << std::ifstream{shipped_folder / "config.yml"}.rdbuf();
  CHECK(fields_of(Folder{}.write("config.yml", config.str()).loaded().rules->balance) ==
        fields_of(Balance{}));
}

TEST_CASE("each key of config.yml sets its own number") {
  Folder folder;
  folder.write("config.yml",
               "{startingGold: 1, lives: 2, baseHealth: 3.5, healthGrowth: 4, suddenDeathGrowth: 5,"
               " bossHealthFactor: 6, speed: 7, fastFactor: 8, spawnInterval: 9, bounty: 10,"
               " bountyPerWave: 11, bossBountyFactor: 12, leakCost: 13, bossLeakCost: 14}");
  CHECK(fields_of(folder.loaded().rules->balance) ==
        std::tuple{1, 2, 3.5, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14});
}

TEST_CASE("a level needs only a layout and waves") {
  const LevelFile level = Folder{}.loaded();
  CHECK(level.name.plain() == "plain");
  CHECK(level.description.empty());
  CHECK(level.environment == rampart::Environment::overworld);
  CHECK(level.high_score == HighScore{0, "no one"});
  CHECK(level.rules->base_amount == 20);
  CHECK(level.rules->sudden_death.empty());
}

TEST_CASE("a level's keys are read") {
  Folder folder;
  folder.level(R"(
isEnabled: true
levelName: "&aCorridor"
levelDescription: ["  Narrow", "&7Wave $highscoreWave by &e$highscorePlayer"]
wavesConfigFile: plain.yml
waveCount: -1
theme: meadow
environment: THE_END
highscoreWave: 12
highscorePlayerName: Alice
layout:
  - "S......."
  - "..##...."
  - ".......E"
)");
  const LevelFile level = folder.loaded();
  CHECK(level.name == Text::formatted("&aCorridor"));
  CHECK(level.environment == rampart::Environment::end);
  CHECK(level.high_score == HighScore{12, "Alice"});
  CHECK(level.rules->field.starts() == std::vector<Cell>{{0, 0}});
  CHECK(level.rules->field.ends() == std::vector<Cell>{{7, 2}});
  CHECK(level.rules->field.tiles()[{2, 1}] == Tile::scenery);
  CHECK(describe(level, level.high_score).at(0).plain() == "  Narrow");
  CHECK(describe(level, {30, "&kBob"}).at(1).plain() == "Wave 30 by &kBob");
}

TEST_CASE("a level overrides starting gold and lives for itself alone") {
  Folder folder;
  const Content content =
      folder.write("levels/rich.yml", plain_level + "startingGold: 9000\nlives: 1\n").load();
  CHECK(content.find("rich")->rules->balance.starting_gold == Gold{9000});
  CHECK(content.find("rich")->rules->balance.lives == 1);
  CHECK(content.find("plain")->rules->balance.lives == 7);
}

TEST_CASE("a level is found with or without .yml, in any letter case") {
  const Content content = Folder{}.write("levels/Big-One.YML", plain_level).load();
  for (const char* typed : {"big-one", "BIG-ONE", "Big-One.yml", "big-one.YML"}) {
    REQUIRE(content.find(typed));
    CHECK(content.find(typed)->id == "big-one");
  }
  CHECK_FALSE(content.find("big"));
}

TEST_CASE("a disabled level, or one with disabled waves, is left out quietly") {
  Folder folder;
  SECTION("level") {
    folder.level("isEnabled: false\nworldName: gone\n");
  }
  SECTION("waves") {
    folder.waves("isEnabled: false\n");
  }
  CHECK(folder.load().levels.empty());
  CHECK(folder.load().problems.empty());
  CHECK(load_level(folder.path / "levels/plain.yml").problems.at(0).cause ==
        "this level or its waves file has 'isEnabled: false'");
}

TEST_CASE("one level loads by its path, with config.yml if there is one") {
  Folder folder;
  folder.write("levels/broken.yml", "[");
  const Content content = load_level(folder.path / "levels/plain.yml");
  CHECK(content.problems.empty());
  CHECK(content.levels.at(0).rules->balance.lives == 7);
  std::filesystem::remove(folder.path / "config.yml");
  CHECK(load_level(folder.path / "levels/plain.yml").levels.at(0).rules->balance.lives ==
        Balance{}.lives);
}

TEST_CASE("every key of a wave entry is read") {
  const WaveEntry entry = entry_from(
      "wave=1:entityType=SKELETON:healthMultiplier=2.5:amount=3:name=&cBones = Bad:element=FIRE");
  CHECK(entity_type_of(entry) == EntityType::skeleton);
  CHECK(entry.eye_height == Approx(1.74));
  CHECK(entry.health_multiplier == 2.5);
  CHECK(entry.amount == 3);
  CHECK(enemy_name(entry) == Text::formatted("&cBones = Bad"));
  CHECK(entry.element == Element::fire);
  CHECK(enemy_name(entry_from("wave=1:entityType=CAVE_SPIDER")) ==
        Text::vanilla("entity.minecraft.cave_spider"));
}

TEST_CASE("a wave entry names its model by the model's id") {
  CHECK(entry_from("wave=1:entityType=PIG:model=Big_Boar-2").model == "big_boar-2");
  CHECK(entry_from("wave=1:entityType=PIG").model.empty());
}

TEST_CASE("each flag sets itself and no other") {
  const std::string names[] = {"resist", "fast", "treasure", "boss", "horde", "air"};
  for (const std::string& name : names) {
    const WaveEntry entry = entry_from("wave=1:entityType=PIG:" + name);
    const bool flags[] = {entry.resist, entry.fast,  entry.treasure,
                          entry.boss,   entry.horde, entry.air};
    for (int i = 0; i < 6; ++i) CHECK(flags[i] == (names[i] == name));
  }
  CHECK(entry_from("wave=1:entityType=PIG:fast=true").fast);
  CHECK_FALSE(entry_from("wave=1:entityType=PIG:fast=false").fast);
}

TEST_CASE("an enemy's element comes from element=, else from its type, else it is unattuned") {
  CHECK(entry_from("wave=1:entityType=BLAZE:element=unattuned").element == Element::unattuned);
  CHECK(entry_from("wave=1:element=water:entityType=BLAZE").element == Element::water);
  CHECK(entry_from("wave=1:entityType=BLAZE").element == Element::fire);
  CHECK(entry_from("wave=1:entityType=DROWNED").element == Element::water);
  CHECK(entry_from("wave=1:entityType=CREEPER").element == Element::earth);
  CHECK(entry_from("wave=1:entityType=PHANTOM").element == Element::air);
  CHECK(entry_from("wave=1:entityType=ZOMBIE").element == Element::unattuned);
}

TEST_CASE("every vanilla mob is an entityType, under Bukkit's former names too") {
  REQUIRE(mob_names().size() > 80);
  for (const std::string_view name : mob_names()) {
    CHECK(entry_from("wave=1:entityType=" + std::string{name}).mob == name);
  }
  CHECK(entry_from("wave=1:entityType=PIG_ZOMBIE").mob == "zombified_piglin");
  CHECK(entry_from("wave=1:entityType=MUSHROOM_COW").mob == "mooshroom");
  CHECK(entry_from("wave=1:entityType=SNOWMAN").mob == "snow_golem");
}

TEST_CASE("entries are grouped by wave, and sudden death keeps the file's order") {
  Folder folder;
  folder.waves(R"(
baseMobAmount: 5
waveEntities: [wave=2:entityType=COW, wave=1:entityType=PIG, wave=2:entityType=BEE]
suddenDeathWaveEntities:
  - wave=9:entityType=FOX
  - wave=9:entityType=CAT
  - wave=3:entityType=BAT
  - entityType=VEX
  - entityType=COD
)");
  const auto listed = [](const std::vector<Wave>& waves) {
    std::string text;
    for (const Wave& wave : waves) {
      for (const WaveEntry& entry : wave) text += entry.mob + " ";
      text += "| ";
    }
    return text;
  };
  const LevelFile level = folder.loaded();
  CHECK(level.rules->base_amount == 5);
  CHECK(listed(level.rules->waves) == "pig | cow bee | ");
  CHECK(listed(level.rules->sudden_death) == "fox cat | bat | vex | cod | ");
}

TEST_CASE("messages map a wave to a line or to several") {
  const std::string two_lines =
      GENERATE("\n  - 1: [\"&aOne\", Two]", "\n  1:\n    - §aOne\n    - Two",
               "\n  - '1': |\n      &aOne\n      Two");
  const LevelFile level =
      Folder{}
          .waves(plain_waves + "waveMessages:\n  - 1: Go\nprewaveMessages:" + two_lines)
          .loaded();
  CHECK(level.wave_messages == WaveMessages{{1, {Text::formatted("Go")}}});
  CHECK(level.prewave_messages ==
        WaveMessages{{1, {Text::formatted("&aOne"), Text::formatted("Two")}}});
}

TEST_CASE("a wave entry reads the same however it is typed") {
  const std::string typed = GENERATE(
      "WAVE=1:ENTITYTYPE=cave_spider:NAME=&cAl's:HealthMultiplier=1.5:FAST",
      "wave = 1 : entityType = CAVE_SPIDER : name = &cAl's : healthMultiplier = 1.5 : fast",
      "wave=1: entityType=CaveSpider: name=§cAl's: healthMultiplier=1.50: fast  # note: a=b",
      "\"wave=1 : entity_type=Cave Spider : name=&cAl's : healthMultiplier=+1.5 : fast\"",
      "fast:wave=01:entityType=CAVE_SPIDER::name=&cAl's:healthMultiplier=15e-1:\r");
  INFO(typed);
  CHECK(
      fields_of(entry_from(typed)) ==
      fields_of(entry_from("wave=1:entityType=CAVE_SPIDER:name=&cAl's:healthMultiplier=1.5:fast")));
}

TEST_CASE("a level reads the same however it is typed") {
  const std::string typed = GENERATE(
      "\xEF\xBB\xBFlevelName: '&aÉ'\r\nwavesConfigFile: plain.yml\r\nlayout:\r\n- S.E\r\n- "
      "'##.'\r\n",
      "levelName:\u00A0'&aÉ'\rwavesConfigFile: plain\rlayout:\r\u00A0 - S.E\r  - '##.'\r",
      "LEVELNAME : §aÉ\nwavesconfigfile   :   PLAIN\nLayout :\n  - s.e\n  - ##.  # a wall\n",
      "---\nlevel_name: '&aÉ'\nwaves-config-file: Plain.YML\nlayout: |\n  S.E\n  ##.\n---\n",
      "isEnabled: Yes\nlevelName: '&aÉ'\nwavesConfigFile: plain\nworldName:\nlayout: [S.E, '##.']\n"
      "levelDescription: &id001 []\nlevelLocations: *id001");
  INFO(typed);
  const LevelFile level = Folder{}.level(typed).loaded();
  CHECK(level.name == Text::formatted("&aÉ"));
  CHECK(level.rules->field.tiles() == Field::from_layout({"S.E", "##."}).tiles());
}

}  // namespace etd::content::test
