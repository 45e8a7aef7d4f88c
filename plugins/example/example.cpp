#include <random>

#include "plugins/api/rampart.hpp"

using namespace rampart;

Blueprint draw_yard() {
  Blueprint yard;
  yard.fill({-8, 63, -8}, {8, 63, 8}, Block::grass_block);
  yard.spawn.position = {0.5, 64, 0.5};
  return yard;
}

class Chase : public Game {
 public:
  Chase(Host& host, Player& player) : host_(host), player_(player) {
    World& world = player.world();
    hen_ = world.spawn({.type = EntityType::chicken, .location = somewhere()});
    handles_ += world.on([this, &world](const PlayerReady&) {
      handles_ += world.after(Ticks{20 * 20}, [this] { finish(); });
      handles_ += world.on([this](const LeftClick& click) {
        if (click.entity == hen_.id()) catch_hen();
      });
    });
  }

 private:
  Location somewhere() {
    return {{random_.between(-6, 6) + 0.5, 64, random_.between(-6, 6) + 0.5}};
  }

  void catch_hen() {
    hen_.move_to(somewhere());
    player_.play_sound({Sound::entity_chicken_hurt});
    player_.show_action_bar(host_.messages()("score", {{"count", ++catches_}}));
  }

  void finish() {
    host_.submit_score("chase", player_, catches_);
    player_.send_message(host_.messages()("over", {{"count", catches_}}));
    player_.send_home();
  }

  Host& host_;
  Player& player_;
  Random random_{std::random_device{}()};
  int catches_ = 0;
  Entity hen_;
  Handles handles_;
};

struct Example : Plugin {
  explicit Example(Host& host) {
    const Messages& say = host.messages();
    game = host.add_game({
        .command = {.name = "chase"},
        .icon = Item::egg,
        .name = say("name"),
        .description = {say("about")},
        .map = host.add_map("the yard", draw_yard),
        .make_game = solo([&](Player& player) { return std::make_unique<Chase>(host, player); }),
        .show_score = [&](std::int64_t count) { return say("score", {{"count", count}}); },
    });
  }

  Handle game;
};

RAMPART_PLUGIN(Example, .name = "Example");
