#include "tests/bench/load/defender.hpp"

#include "protocol/packets/decode.hpp"

namespace bench {
namespace {

constexpr double eye_height = 1.62;
/// Quicker clicks would count as one that is held.
constexpr int ticks_between_clicks = 7;
constexpr int ticks_before_retry = 40;

}  // namespace

bool Defender::is_ready(const Client& /*client*/) const {
  return watch_.towers() == lane::towers && watch_.enemies_in_last_round() >= lane::least_enemies;
}

void Defender::play(Client& client, int tick) {
  if (tick == 0) {
    client.command("etd labels all");
    client.command("etd start");
  }
  const int towers = watch_.towers();
  const int pause = towers == towers_at_click_ ? ticks_before_retry : ticks_between_clicks;
  if (towers < lane::towers && tick >= click_tick_ + pause) {
    towers_at_click_ = towers;
    click_tick_ = tick;
    build(client, lane::plot(towers));
  }
  auto& [position, rotation] = client.location();
  rotation.yaw = static_cast<float>(2 * tick % 360);
  position.x += tick % 40 < 20 ? 0.05 : -0.05;
}

void Defender::build(Client& client, lane::Plot plot) {
  constexpr int hand_slot = 0;
  const protocol::ContainerClick swap_with_hand{.slot = static_cast<std::int16_t>(plot.tower),
                                                .button = hand_slot,
                                                .mode = protocol::ContainerClick::Mode::swap};
  const rampart::Vec3 eye = client.location().position + rampart::Vec3{0, eye_height, 0};
  Link& link = client.link();
  link.send(protocol::SelectSlot{hand_slot});
  link.send(swap_with_hand);
  link.send(protocol::UseItem{rampart::Hand::main, ++clicks_, rotation_along(plot.centre - eye)});
  link.send(swap_with_hand);
}

void Defender::see(Client& client, Packet packet, protocol::Reader fields) {
  if (packet == Packet::system_chat) {
    const std::string_view message = protocol::text_of(fields.take(fields.remaining()));
    if (message.find("as many games as it can") == std::string_view::npos) return;
    throw std::runtime_error("the server is full");
  }
  if (client.worlds_entered() == 2) watch_.see(packet, fields, client.arrival());
}

}  // namespace bench
