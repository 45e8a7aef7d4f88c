#include "tests/bench/matches/builder.hpp"

#include <algorithm>
#include <array>

#include "protocol/packets/decode.hpp"

namespace bench {
namespace {

using namespace rampart;

/// The kit's slots.
enum Slot : std::int16_t {
  book = 0,
  basic = 10,
  sugar = 12,
  spyglass,
  beam,
  explosion,
  ice,
  crusher,
  obsidian,
  gold_mine,
  napalm,
};

// A support reaches three Basic Towers, so the two sides have 6 beams and 6 explosions.
constexpr std::array supports{sugar, obsidian, crusher,   napalm, ice,   spyglass, gold_mine, sugar,
                              ice,   obsidian, explosion, napalm, sugar, beam,     crusher};
constexpr int tower_count = 4 * supports.size(), first_column = 2, lane_row = 2;
constexpr int ticks_between_clicks = 7;

}  // namespace

bool Builder::is_tower(EntityType type) {
  using enum EntityType;
  constexpr std::array bodies{skeleton,   sheep,        phantom,  guardian, creeper,
                              polar_bear, piglin_brute, enderman, villager, blaze};
  return std::ranges::count(bodies, type) > 0;
}

void Builder::act(server::Connection& connection, Vec3 eye, int towers) {
  if (started_ || ++ticks_ % ticks_between_clicks != 0) return;
  if (towers == tower_count) {
    started_ = true;
    connection.send(protocol::ChatCommand{"etd start"});
    return;
  }
  const int place = towers / 4, side = towers % 4 < 2 ? -1 : 1, depth = 1 + towers % 2;
  const Vec3 cell{3 * (first_column + place) + 1.5, 65, 3 * (lane_row + side * depth) + 1.5};
  const protocol::ContainerClick swap_with_hand{.slot = depth == 1 ? basic : supports.at(place),
                                                .button = book,
                                                .mode = protocol::ContainerClick::Mode::swap};
  connection.send(protocol::SelectSlot{book});
  connection.send(swap_with_hand);
  connection.send(protocol::UseItem{Hand::main, ++sequence_, rotation_along(cell - eye)});
  connection.send(swap_with_hand);
}

}  // namespace bench
