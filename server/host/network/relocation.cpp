#include "server/host/network/relocation.hpp"

#include "plugins/api/events.hpp"
#include "server/host/travel/directory.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

/// It has the id of the server that a player is sent to, their UUID, the purpose and its detail.
constexpr const char* expect_topic = "expect";

constexpr std::chrono::seconds longest_journey{30};

}  // namespace

Relocation::Relocation(const Settings& settings, const Messages& say, Loop& control,
                       Directory& directory, Peers& peers, Registry& registry,
                       const std::shared_ptr<const Owner>& owner)
    : settings_(settings), say_(say), control_(control), directory_(directory), peers_(peers) {
  peers.on(expect_topic, [this](const Message& message) {
    if (message[0] != std::to_string(peers_.self())) return;
    const auto now = Clock::now();
    std::erase_if(expected_, [&](const auto& each) { return each.second.until < now; });
    expected_[Uuid::parse(message[1]).value()] = {message[2], message[3], now + longest_journey};
  });
  const auto on_join = [this](const PlayerJoined& joined) {
    control_.post([this, player = joined.player.profile().id] { welcome(player); });
  };
  listener_ = registry.add(owner, &Registrations::listeners, detail::listener_for(on_join));
}

bool Relocation::can_reach(ServerId server) const {
  const Peer* peer = peers_.find(server);
  return peer != nullptr && (settings_.forwarding_secret || HostAndPort::parse(peer->address));
}

void Relocation::send(Uuid player, ServerId server, const std::string& purpose,
                      const std::string& detail, std::function<bool(WorldPlayer&)> is_ready) {
  if (!can_reach(server)) return;
  const Message notice{expect_topic, {std::to_string(server), player.to_string(), purpose, detail}};
  directory_.deliver(player, [this, notice, target = *peers_.find(server),
                              is_ready = std::move(is_ready)](WorldPlayer& traveller) {
    if (!is_ready(traveller)) return;
    control_.post([this, notice] { peers_.send(notice); });
    traveller.send_message(say_("network.moving", {{"server", target.name}}));
    if (traveller.send_to_server(target.name)) return;
    const HostAndPort address = HostAndPort::parse(target.address).value();
    traveller.transfer(address.host, address.port);
  });
}

void Relocation::on_arrival(const std::string& purpose, Welcome welcome) {
  welcomes_[purpose] = std::move(welcome);
}

void Relocation::welcome(Uuid player) {
  const auto arrival = expected_.extract(player);
  if (!arrival || arrival.mapped().until < Clock::now()) return;
  const auto handler = welcomes_.find(arrival.mapped().purpose);
  if (handler == welcomes_.end()) return;
  directory_.deliver(player, [greet = handler->second, detail = arrival.mapped().detail](
                                 WorldPlayer& guest) { greet(guest, detail); });
}

}  // namespace rampart::server
