#include "proving_ground.hpp"

#include "plugins/api/chunk_draft.hpp"
#include "plugins/api/rampart.hpp"

namespace rampart::refuge {
namespace {

Blueprint plain_map(bool is_endless) {
  Blueprint plain;
  plain.spawn.position = {0.5, plain_height, 0.5};
  const auto lay_ground = [](auto& map, BlockPos low, BlockPos high) {
    map.fill({low.x, plain_height - 2, low.z}, {high.x, plain_height - 1, high.z},
             Block::grass_block);
  };
  if (is_endless) {
    plain.generator =
        ChunkGenerator{[=](ChunkDraft& chunk) { lay_ground(chunk, chunk.low(), chunk.high()); }};
  } else {
    lay_ground(plain, {-plain_radius, 0, -plain_radius}, {plain_radius, 0, plain_radius});
  }
  return plain;
}

}  // namespace

struct ProvingGroundPlugin : Plugin {
  explicit ProvingGroundPlugin(Host& host) {
    const auto starter = [&host](const std::string& name, bool is_endless) {
      return [&host,
              map = host.add_map(name, [=] { return plain_map(is_endless); })](Player& player) {
        player.start_game(map, [&host](World&) { return std::make_unique<ProvingGround>(host); });
      };
    };
    Command plain{.name = "plain"};
    plain.form()(starter("the plain", false));
    plain.form("endless")(starter("the endless plain", true));
    command = host.add_command(std::move(plain));
  }

  Handle command;
};

}  // namespace rampart::refuge

RAMPART_PLUGIN(rampart::refuge::ProvingGroundPlugin, .name = "ProvingGround");
