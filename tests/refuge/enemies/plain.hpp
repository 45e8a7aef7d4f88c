#pragma once

#include <algorithm>

#include "plugins/api/events.hpp"
#include "plugins/api/files.hpp"
#include "plugins/gameplay/combat/combat.hpp"
#include "plugins/refuge/enemies/enemies.hpp"
#include "plugins/testing/catch.hpp"
#include "plugins/testing/test_server.hpp"
#include "stand_ins.hpp"

namespace rampart::refuge {

using gameplay::Mob;

constexpr Vec3 at(double x, double z, double height = 0) {
  return {x + 0.5, plain_height + height, z + 0.5};
}
constexpr BlockPos block(int x, int height, int z) {
  return {x, plain_height + height, z};
}
inline bool has_line(const std::vector<std::string>& lines, std::string_view part) {
  return std::ranges::any_of(lines,
                             [&](const std::string& line) { return line.find(part) != line.npos; });
}

/// Alice stands in the middle of a plain and faces +z, on the first day. She has the health to
/// outlast any test.
struct Plain {
  explicit Plain(const std::string& language = "en_us", const std::string& command = "/plain")
      : alice(server.join("Alice", {.language = language})), world(enter(command)) {
    play.enable<gameplay::Combat>();
    play.enable<gameplay::Hunger>({.drains = false, .regenerates = false});
    alice.player().set_game_mode(GameMode::survival);
    alice.player().set(Attribute::max_health, 1000);
    alice.player().set_health(1000);
    reopen();
    put(at(0, 0));
  }

  /// Does what leaving the world and coming back does.
  void reopen() {
    enemies.reset();
    memory = decode_enemy_memory(encode(memory));
    enemies.emplace(play, bestiary, land, game, memory, host.messages());
  }
  void put(Vec3 position, float yaw = 0) {
    alice.player().teleport({position, {yaw, 0}});
    server.tick(3);
  }
  /// Returns a guard whose post is near `position`, and who stands there and faces Alice.
  Mob& guard(std::string_view kind, Vec3 position) {
    Mob& mob = *mobs().find(enemies->summon(kind, position, 1).at(0));
    mob.teleport({position, rotation_along(alice.player().location().position - position)});
    return mob;
  }
  /// The same, but it cannot walk, and so keeps its place and its facing until it notices her.
  Mob& sentry(std::string_view kind, Vec3 position, float yaw) {
    Mob& mob = guard(kind, position);
    posted += world.every(Ticks{1}, [this, ref = mob.ref(), position, yaw] {
      if (Mob* found = mobs().find(ref)) found->teleport({position, {yaw, 0}});
    });
    mob.teleport({position, {yaw, 0}});
    return mob;
  }
  /// Builds four walls round the middle.
  void wall_in(int radius, int height, Block material) {
    world.blocks().fill(block(-radius, 0, -radius), block(radius, height - 1, radius), material);
    world.blocks().fill(block(1 - radius, 0, 1 - radius), block(radius - 1, height - 1, radius - 1),
                        Block::air);
  }
  void kill(Mob& mob, Harm harm = Harm::blade) { enemies->strike(mob, harm, 1000, mob.position()); }
  /// Returns whether it comes true in time.
  bool soon(int most_ticks, const std::function<bool()>& is_true) {
    for (; most_ticks > 0 && !is_true(); --most_ticks) server.tick();
    return is_true();
  }

  gameplay::Mobs& mobs() { return play.require<gameplay::Mobs>(); }
  std::vector<Mob*> all() { return mobs().living(); }
  float lost() { return 1000 - alice.player().health(); }
  bool has_effect(Effect effect) { return alice.player().effect_level(effect) > 0; }
  bool has_read(std::string_view part) { return has_line(alice.screen().chat, part); }
  bool has_heard(Sound sound) { return std::ranges::count(alice.screen().sounds, sound) > 0; }
  /// Returns the signs above all heads.
  std::string signs() {
    std::string all;
    for (const auto& sign : alice.entities(EntityType::text_display)) all += sign.text;
    return all;
  }
  std::string file() const { return read_file(host.data_folder() / "creatures.yml"); }
  Bestiary read(const std::string& text) const {
    return read_bestiary(Entry::parse("creatures.yml", text),
                         [](const std::string& table) { return table != "nothing"; });
  }

  testing::TestServer server{RAMPART_MODULES};
  testing::FakePlayer& alice;
  World& world;
  const Host& host = world.game_as<ProvingGround>()->host;
  gameplay::Gameplay play{
      world, {.checks = {.movement = false, .reach = false, .sight = false}, .seed = 1}};
  Bestiary bestiary = read(file());
  FlatLand land;
  SetSurroundings game{world};
  EnemyMemory memory;
  std::optional<Enemies> enemies;
  Handles posted;

 private:
  World& enter(const std::string& command) {
    alice.say(command);
    server.tick_until([&] { return !alice.player().world().is_hub(); });
    return alice.player().world();
  }
};

}  // namespace rampart::refuge
