#include "proving_ground.hpp"

#include "plugins/api/rampart.hpp"

namespace rampart::refuge {

struct ProvingGroundPlugin : Plugin {
  explicit ProvingGroundPlugin(Host& host) {
    const auto map = host.add_map("the plain", [] {
      Blueprint plain;
      plain.fill({-plain_radius, plain_height - 2, -plain_radius},
                 {plain_radius, plain_height - 1, plain_radius}, Block::grass_block);
      plain.spawn.position = {0.5, plain_height, 0.5};
      return plain;
    });
    Command plain{.name = "plain"};
    plain.form()([&host, map](Player& player) {
      player.start_game(map, [&host](World&) { return std::make_unique<ProvingGround>(host); });
    });
    command = host.add_command(std::move(plain));
  }

  Handle command;
};

}  // namespace rampart::refuge

RAMPART_PLUGIN(rampart::refuge::ProvingGroundPlugin, .name = "ProvingGround");
