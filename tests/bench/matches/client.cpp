#include "tests/bench/matches/client.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <linux/tcp.h>

#include <algorithm>
#include <system_error>

#include "protocol/packets/decode.hpp"
#include "protocol/versions/tables.hpp"

namespace bench {
namespace {

using namespace rampart;
using protocol::State;

constexpr double eye_height = 1.62;

const protocol::Version& version() {
  return protocol::versions().front();
}

server::Descriptor connect_to_loopback(int port) {
  server::Descriptor socket{::socket(AF_INET, SOCK_STREAM, 0)};
  const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  if (connect(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot connect");
  }
  const int on = 1;
  setsockopt(socket.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  fcntl(socket.get(), F_SETFL, O_NONBLOCK);
  return socket;
}

template <class Name>
Name name_in(const auto& wire_ids, unsigned wire_id) {
  return static_cast<Name>(std::ranges::find(wire_ids, wire_id) - std::ranges::begin(wire_ids));
}

}  // namespace

Client::Client(int port, const std::string& name, server::Codecs& codecs)
    : connection_(connect_to_loopback(port), "server", codecs) {
  connection_.set_version(version());
  connection_.send(protocol::Handshake{version().protocol, "localhost",
                                       static_cast<std::uint16_t>(port),
                                       protocol::Handshake::Intent::login});
  connection_.enter(State::login);
  connection_.send(protocol::LoginHello{name});
  flush();
}

void Client::flush() {
  if (!connection_.flush()) throw std::runtime_error("the server stopped reading a client");
}

void Client::tick() {
  if (!is_playing()) return;
  if (worlds_ == 2) {
    builder_.act(connection_, location_.position + Vec3{0, eye_height, 0}, towers_);
  }
  location_.rotation.yaw += 2;
  connection_.send(protocol::MovePlayer{location_.position, location_.rotation});
  connection_.send(protocol::TickEnd{});
  flush();
}

void Client::receive(Clock::time_point now) {
  if (!connection_.receive()) throw std::runtime_error("the server closed a connection");
  while (const auto frame = connection_.next_packet()) {
    protocol::Reader in{*frame, version(), connection_.state()};
    const auto& ids = version().tables.clientbound_ids[static_cast<int>(connection_.state())];
    handle(name_in<Packet>(ids, in.unsigned_var_int()), in, now);
  }
  if (!is_playing()) flush();
}

void Client::handle(Packet packet, protocol::Reader& in, Clock::time_point now) {
  switch (packet) {
    case Packet::disconnect:
      throw std::runtime_error("a client was refused: " +
                               std::string{protocol::text_of(in.take(in.remaining()))});
    case Packet::login_compression:
      return connection_.enable_compression(static_cast<int>(in.unsigned_var_int()));
    case Packet::login_finished:
      connection_.send(protocol::LoginAcknowledged{});
      connection_.enter(State::configuration);
      connection_.send(protocol::ClientInformation{.view_distance = 10});
      return;
    case Packet::select_known_packs:
      connection_.send(
          protocol::KnownPacks{{{"minecraft", "core", std::string{version().releases.back()}}}});
      return;
    case Packet::finish_configuration:
      connection_.send(protocol::ConfigurationFinished{});
      return connection_.enter(State::play);
    case Packet::keep_alive:
      connection_.send(protocol::KeepAliveReply{in.number<std::int64_t>()});
      return;
    default:
      handle_in_play(packet, in, now);
  }
}

void Client::handle_in_play(Packet packet, protocol::Reader& in, Clock::time_point now) {
  const auto next_id = [&in] { return static_cast<int>(in.unsigned_var_int()); };
  if (packet == Packet::move_entity_pos || packet == Packet::move_entity_pos_rot) {
    count_move(next_id(), now);
  } else if (packet == Packet::add_entity) {
    const int entity = next_id();
    in.skip(sizeof(Uuid));
    const auto type = name_in<EntityType>(version().tables.entity_types, in.unsigned_var_int());
    if (type == EntityType::zombie) enemies_[entity] = round_ - 1;
    if (worlds_ == 2 && Builder::is_tower(type)) ++towers_;
  } else if (packet == Packet::remove_entities) {
    for (int left = next_id(); left > 0; --left) enemies_.erase(next_id());
  } else if (packet == Packet::login || packet == Packet::respawn) {
    enemies_.clear();
    if (++worlds_ == 1) connection_.send(protocol::ChatCommand{"etd join lane"});
  } else if (packet == Packet::player_position) {
    connection_.send(protocol::AcceptTeleport{next_id()});
    in(location_.position);
    connection_.send(protocol::PlayerLoaded{});
  }
}

void Client::count_move(int entity, Clock::time_point now) {
  const auto enemy = enemies_.find(entity);
  if (enemy == enemies_.end()) return;
  ++tally_.enemy_moves;
  // An enemy that moves a second time opens the next round.
  if (enemy->second == round_) {
    ++round_;
    tally_.rounds.push_back(now);
  }
  enemy->second = round_;
}

Tally Client::take_tally() {
  tcp_info socket{};
  socklen_t size = sizeof socket;
  getsockopt(descriptor(), IPPROTO_TCP, TCP_INFO, &socket, &size);
  tally_.bytes =
      socket.tcpi_bytes_received - std::exchange(bytes_before_, socket.tcpi_bytes_received);
  return std::exchange(tally_, {});
}

}  // namespace bench
