#include <random>

#include "plugins/api/minigame.hpp"
#include "plugins/api/module.hpp"
#include "plugins/bunny/plugin/config.hpp"
#include "plugins/bunny/plugin/session.hpp"
#include "plugins/bunny/view/meadow.hpp"

namespace bunny {
namespace {

using namespace rampart;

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
