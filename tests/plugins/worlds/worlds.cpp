// `/world <folder> <environment> [x1 z1 x2 z2]` starts a game on a saved world in the data folder.
#include "plugins/api/host.hpp"
#include "plugins/api/module.hpp"
#include "plugins/api/player.hpp"
#include "plugins/api/world.hpp"

namespace {

using namespace rampart;

void enter(Host& host, Player& player, const std::string& folder, const std::string& environment,
           std::optional<WorldFolder::Area> area) {
  const std::map<std::string, Environment> environments{{"overworld", Environment::overworld},
                                                        {"nether", Environment::nether},
                                                        {"end", Environment::end}};
  const WorldFolder world{host.data_folder() / folder, environments.at(environment), area};
  player.start_game(host.add_map(folder, world, [](Blueprint&) {}),
                    [](World&) { return std::make_unique<Game>(); });
}

class Worlds : public Plugin {
 public:
  explicit Worlds(Host& host) {
    Command world{.name = "world"};
    const arg::Word folder{"folder"}, environment{"environment", {"overworld", "nether", "end"}};
    world.form(folder, environment)(
        [&host](Player& player, const std::string& name, const std::string& kind) {
          enter(host, player, name, kind, std::nullopt);
        });
    world.form(
        folder, environment, arg::Integer{"x1"}, arg::Integer{"z1"}, arg::Integer{"x2"},
        arg::Integer{"z2"})([&host](Player& player, const std::string& name,
                                    const std::string& kind, int x1, int z1, int x2, int z2) {
      enter(host, player, name, kind, WorldFolder::Area{x1, z1, x2, z2});
    });
    command_ = host.add_command(std::move(world));
  }

 private:
  Handle command_;
};

}  // namespace

RAMPART_PLUGIN(Worlds, "Worlds");
