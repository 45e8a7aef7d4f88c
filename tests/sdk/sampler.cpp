// A game that uses each shared part of the API, and does what its player's chat says.
#include <sstream>

#include "plugins/api/files.hpp"
#include "plugins/api/rampart.hpp"

namespace {

using namespace rampart;

class Round final : public Game {
 public:
  Round(Host& host, const BarLook& look, Player& player)
      : host_(host), player_(player), pig_bar_(look), sign_bar_(look) {
    player.set_item(0, {Item::stick});
    handles_ += world_.on([this](PlayerChat& chat) {
      chat.cancelled = true;
      std::string verb;
      int number = 0;
      std::istringstream{chat.message} >> verb >> number;
      obey(verb, number);
    });
    report_input();
  }
  ~Round() override { host_.log(LogLevel::info, "over for " + player_.profile().name); }

 private:
  void obey(const std::string& verb, int number) {
    if (verb == "score") host_.submit_score("sample", player_, number);
    if (verb == "throw") throw std::runtime_error("thrown on purpose");
    if (verb == "kick") player_.kick("Out!");
    if (verb == "show") show(number);
    if (verb == "film") {
      player_.set_camera({{0, 5, 0}}, Ticks{0});
      player_.play_sound({Sound::entity_pig_death});
    }
    if (verb == "health") {
      pig_bar_.show_as_name(pig_, number, 100);
      sign_bar_.show_on_sign(sign_, number, 100);
    }
    if (verb == "watch") {
      handles_ += board_->watch(world_, [this](const std::vector<Score>& top) {
        player_.send_message("best " + std::to_string(top.empty() ? 0 : top.front().value));
      });
    }
  }

  void show(int lines) {
    Sidebar sidebar{"Side"};
    for (int line = 0; line < lines; ++line) sidebar.lines.emplace_back(line);
    player_.show_sidebar(std::move(sidebar));
    player_.show_title({Text{"Big ", Color::red} + "día 🐇", "small"});
    world_.play_sound({Sound::entity_pig_hurt}, player_.location().position);
    if (!boss_bar_) boss_bar_ = world_.show_boss_bar("Boss", BossBarColor::red);
    boss_bar_->set_progress(1.0F / static_cast<float>(lines));
  }

  void report_input() {
    const auto say = [this](const Text& line) { player_.send_message(line); };
    handles_ += world_.on([say](const PlayerReady&) { say("ready"); });
    handles_ += world_.on([say](const KeysChanged& now) { say(now.keys.jump ? "jump" : "rest"); });
    handles_ += world_.on([say](const ArmSwung&) { say("swing"); });
    handles_ += world_.on([say](const RightClick& click) {
      say(click.entity ? "entity" : (click.block ? "block" : "air"));
    });
  }

  Host& host_;
  Player& player_;
  World& world_ = player_.world();
  std::shared_ptr<const Leaderboard> board_ = host_.leaderboard("sample");
  Entity pig_ = world_.spawn({EntityType::pig}), sign_ = spawn_sign(world_, {});
  HealthBar pig_bar_, sign_bar_;
  std::unique_ptr<BossBar> boss_bar_;
  Handles handles_;
};

Blueprint draw_step() {
  Blueprint step;
  step.set({0, -1, 0}, Block::stone);
  return step;
}

class Sampler final : public Plugin {
 public:
  explicit Sampler(Host& host) {
    Command command{.name = "sample"};
    command.form("read", arg::Word{"file"})([&host](Sender& sender, const std::string& file) {
      host.in_background([&host, file, reply = sender.reply_later()](const std::stop_token&) {
        reply(read_file(host.data_folder() / file));
      });
    });
    command.form("where")([](Player& player) {
      player.send_message(solo_game(player.world()) != nullptr ? "in a round" : "elsewhere");
    });
    const auto make = [this, &host](Player& player) {
      return std::make_unique<Round>(host, look_, player);
    };
    handles_ += host.add_game({.command = std::move(command),
                               .name = "A sample",
                               .description = {"Try it"},
                               .map = host.add_map("a step", draw_step),
                               .make_game = solo(make),
                               .show_score = [](std::int64_t value) { return Text{value}; }});
    handles_ += host.add_to_menu({.name = "Secret",
                                  .permission = "sampler.secret",
                                  .on_click = [](Player& player) { player.send_message("Psst"); }});
  }

 private:
  const BarLook look_{{.prefix = "Pig ", .segments = 4}};
  Handles handles_;
};

}  // namespace

RAMPART_PLUGIN(Sampler, .name = "Sampler");
