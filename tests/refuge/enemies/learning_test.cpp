#include "plugins/refuge/enemies/learning.hpp"
#include "plain.hpp"

namespace rampart::refuge {
namespace {

std::string text_of(const ItemStack& page, std::string_view language = {}) {
  std::string text = page.name->plain(language);
  for (const Text& line : page.lore) text += '\n' + line.plain(language);
  return text;
}

bool has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

}  // namespace

TEST_CASE_METHOD(Plain, "creatures grow plating against the favourite harm, and shed it again") {
  const auto kill_by = [&](Harm harm, int count) {
    for (; count > 0; --count) kill(guard("drifter", at(40, 40)), harm);
    server.tick(25);
  };
  const auto loss_by = [&](Harm harm) {
    Mob& drifter = guard("drifter", at(30, 0));
    enemies->strike(drifter, harm, 5, at(30, 5));
    server.tick(2);
    const auto plates =
        std::ranges::count_if(alice.entities(EntityType::block_display), [](const auto& part) {
          return part.get(meta::displayed_block) == BlockState{Block::dark_prismarine};
        });
    CHECK((plates == 1) == memory.plating.has_value());
    const float loss = drifter.max_health() - drifter.health();
    drifter.remove();
    server.tick(2);
    return loss;
  };
  kill_by(Harm::arrow, 12);
  CHECK(loss_by(Harm::arrow) == 5);

  game.today = 2;
  kill_by(Harm::arrow, 1);
  CHECK(has_read("plating against arrows"));
  reopen();
  CHECK(std::abs(loss_by(Harm::arrow) - 3) < 0.001);
  CHECK(loss_by(Harm::blade) == 5);

  for (int round = 0; round < 7; ++round) {
    kill_by(Harm::blade, 1);
    kill_by(Harm::blunt, 1);
  }
  CHECK(has_read("shedding"));
  CHECK(loss_by(Harm::arrow) == 5);
}

TEST_CASE_METHOD(Plain, "a player's blow counts as what they hold") {
  game.blow = GENERATE(Harm::blade, Harm::blunt);
  const Mob& drifter = sentry("drifter", at(0, 2), 0);
  alice.attack(drifter.id());
  server.tick();
  CHECK(drifter.max_health() - drifter.health() == (game.blow == Harm::blunt ? 1.5 : 1));
}

TEST_CASE_METHOD(Plain, "turrets' hits add up, and a turret sees out of its own block alone") {
  world.set_block(block(20, 0, 0), Block::dispenser);
  const Vec3 turret = at(20, 0, 0.5);
  Mob& hidden = guard("drifter", at(24, 0));
  Mob& open = guard("drifter", at(20, 6));
  world.blocks().fill(block(22, 0, -1), block(22, 3, 1), Block::stone_bricks);
  CHECK(enemies->nearest(turret, 10, false) == &hidden);
  CHECK(enemies->nearest(turret, 10, true) == &open);
  CHECK(enemies->nearest(turret, 3, false) == nullptr);
  for (int shot = 0; shot < 3; ++shot) enemies->strike(open, Harm::turret, 4, turret);
  CHECK(open.health() == 4);
}

TEST_CASE_METHOD(Plain, "a new stage is announced once, and changes what appears") {
  CHECK(enemies->stage() == 1);
  game.story = 0.3;
  server.tick(20);
  reopen();
  server.tick(40);
  CHECK(enemies->stage() == 2);
  CHECK(alice.screen().chat.back().starts_with("They are evolving."));
  CHECK(std::ranges::count(alice.screen().chat, alice.screen().chat.back()) == 1);
  CHECK(guard("drifter", at(0, 30)).name().plain() == "Grappler");
  game.story = 1;
  CHECK(guard("drifter", at(0, 30)).name().plain() == "Furnace");
}

TEST_CASE("the book fills as creatures are met and killed, in the reader's language") {
  const bool is_english = GENERATE(true, false);
  const std::string language = is_english ? "en_us" : "pt_br";
  Plain plain{language};
  const auto page = [&](int slot) {
    plain.enemies->show_bestiary(plain.alice.player());
    plain.server.tick();
    return text_of(plain.alice.menu().at(slot), language);
  };
  CHECK(page(0).starts_with("???"));
  Mob& drifter = plain.sentry("drifter", at(0, 10), 0);
  plain.server.tick(30);
  CHECK(plain.has_read(is_english ? "New in the bestiary: Drifter" : "Novo no bestiário: Errante"));
  CHECK(has(page(0), is_english ? "Stage 2: ???" : "Estágio 2: ???"));
  CHECK_FALSE(has(page(0), is_english ? "blunt" : "impacto"));

  plain.kill(drifter);
  CHECK(has(page(0), is_english ? "Weak to blunt weapons" : "Fraqueza: armas de impacto"));
  CHECK(has(page(0), is_english ? "Drifter (killed: 1)" : "Errante (abates: 1)"));
  CHECK(page(1).starts_with("???"));
  plain.memory.plating = Harm::trap;
  CHECK(has(page(18), is_english ? "Plating against traps" : "Blindagem contra armadilhas"));
}

TEST_CASE("deadly places are bounded in number, and fade with the days") {
  EnemyMemory memory;
  for (int death = 0; death < 3; ++death) creatures::learn_place(memory, {0, 64, 0});
  for (int place = 1; place < 100; ++place) creatures::learn_place(memory, {10 * place, 64, 0});
  CHECK(memory.deadly_places.size() == 24);
  CHECK(creatures::toll_at(memory, {1, 64, 1}) > 0);
  CHECK(creatures::fear_of_side(memory, {20, 64, 0}, {-1, 0, 0}) >
        creatures::fear_of_side(memory, {20, 64, 0}, {0, 0, 1}));
  creatures::pass_days(memory, 5);
  CHECK(creatures::toll_at(memory, {1, 64, 1}) == 0);
}

TEST_CASE("the memory reads back as it was written, and a damaged one is refused") {
  const EnemyMemory memory{.stage = 2,
                           .day = 7,
                           .records = {{"long_gone", {{true, false, true}, {3, 0, 1}}}},
                           .recent_kills = {1.5, 0, 9.25, 0, 0.1},
                           .plating = Harm::arrow,
                           .deadly_places = {{{-5, 70, 900}, 2.25}},
                           .walls_held = 2,
                           .raid = creatures::Raid{{1.5, 64, -2}, 315, 12, 7, true, false}};
  const std::string text = encode(memory);
  CHECK(decode_enemy_memory(text) == memory);
  CHECK(decode_enemy_memory(encode(EnemyMemory{})) == EnemyMemory{});
  CHECK(has(text, R"("plating":"arrow")"));

  const auto [good, bad] =
      GENERATE(table<std::string, std::string>({{R"("stage":2)", R"("stage":4)"},
                                                {R"("left":7)", R"("left":13)"},
                                                {R"(:"arrow")", R"(:"magic")"},
                                                {"900", "1e99"},
                                                {"}", ""}}));
  std::string damaged = text;
  damaged.replace(damaged.find(good), good.size(), bad);
  CHECK_THROWS_AS(decode_enemy_memory(damaged), std::runtime_error);
}

TEST_CASE_METHOD(Plain, "a fault in creatures.yml is named with its line") {
  const std::vector<std::array<std::string, 3>> faults{
      {"    sight: 16", "    sigth: 16", "'sigth' is none of"},
      {"type: ravager", "type: minecart", "living mob"},
      {"learns: grab", "learns: juggle", "'juggle' is none of"},
      {"  hound:", "  Hound:", "an id has"},
      {"    pack: 3", "    loot: nothing", "no table 'nothing'"},
      {"health: 40", "health: 0", "from 1 to 1000"},
      {"block: spawner", "block: spawnr", "no block 'spawnr'"},
      {"[0.3, 0.65]", "[0.7, 0.65]", "before the second"}};
  for (const auto& [good, bad, cause] : faults) {
    std::string text = file();
    const std::size_t place = text.find(good);
    const auto line = 1 + std::ranges::count(text.substr(0, place), '\n');
    std::string message;
    try {
      read(text.replace(place, good.size(), bad));
    } catch (const std::runtime_error& fault) {
      message = fault.what();
    }
    CAPTURE(message);
    CHECK(message.starts_with("creatures.yml:" + std::to_string(line) + ':'));
    CHECK(has(message, cause));
  }
}

}  // namespace rampart::refuge
