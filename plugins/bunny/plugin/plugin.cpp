#include <limits>
#include <random>

#include "plugins/api/minigame.hpp"
#include "plugins/api/module.hpp"
#include "plugins/api/settings.hpp"
#include "plugins/bunny/plugin/session.hpp"
#include "plugins/bunny/view/meadow.hpp"

namespace bunny {
namespace {

using namespace rampart;

Level read_level(const std::filesystem::path& file) {
  Level level;
  read_settings(file, [&](const std::string& key, const YAML::Node& value) {
    if (key == "levelSeconds") {
      level.ticks = whole_number(value, 1, 600) * ticks_per_second;
    } else if (key == "seed") {
      level.seed = whole_number(value, 0, std::numeric_limits<int>::max());
    } else {
      throw std::runtime_error("the settings are levelSeconds and seed");
    }
  });
  return level;
}

Minigame describe(Host& host) {
  const Messages& words = host.messages();
  const Level level = read_level(host.data_folder() / "config.yml");
  return {
      .command = {.name = command_name},
      .icon = Item::rabbit_foot,
      .name = words("name"),
      .description = {words("about")},
      .map = host.add_map("Bunny", draw_meadow),
      .make_game = solo([&host, level](Player& player) {
        return std::make_unique<Session>(host, player, level, std::random_device{}());
      }),
      .show_score = [&words](std::int64_t coins) { return words("score", {{"coins", coins}}); },
  };
}

class BunnyPlugin final : public Plugin {
 public:
  explicit BunnyPlugin(Host& host) : game_(host.add_game(describe(host))) {}

 private:
  Handle game_;
};

}  // namespace
}  // namespace bunny

RAMPART_PLUGIN(bunny::BunnyPlugin, .name = "Bunny");
