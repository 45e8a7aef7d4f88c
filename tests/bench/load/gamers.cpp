#include "tests/bench/load/gamers.hpp"

#include "protocol/packets/play/input.hpp"

namespace bench {

void Gamer::see(Client& client, Packet packet, protocol::Reader /*fields*/) {
  if (!has_arrived(client)) return;
  if (packet == Packet::ping) pulse_.beat(client.arrival());
  if (packet == Packet::add_entity) ++spawns_;
  if (is_move(packet)) ++moves_;
}

void Gamer::begin_measuring(Clock::time_point now) {
  pulse_.restart(now);
  moves_ = spawns_ = 0;
}

void Gamer::add_to(Report& report) const {
  pulse_.add_to(report);
  report.packets["moves"] += moves_;
  report.packets["spawns"] += spawns_;
  // A game that waits at a menu or an ending moves nothing.
  report.demand("moves a tick", static_cast<double>(moves_) / std::max(1, pulse_.ticks()), 1);
}

void Warrior::play(Client& client, int tick) {
  constexpr std::array<rampart::Keys, 5> strides{
      {{.forward = true}, {.right = true}, {.forward = true}, {.left = true}, {.back = true}}};
  rampart::Keys keys = strides.at(tick / 20 % strides.size());
  keys.jump = tick % 40 == 0;
  if (tick % 20 == 0 || tick % 40 == 1) client.link().send(protocol::PlayerInput{keys});
  if (tick % 10 == 0) client.link().send(protocol::Swing{});
}

void Hopper::play(Client& client, int tick) {
  if (tick % 5 == 0) client.link().send(protocol::PlayerInput{{.jump = tick % 10 == 0}});
}

}  // namespace bench
