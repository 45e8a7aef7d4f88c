#include "server/host/network/peers.hpp"

#include <algorithm>

#include "server/base/log.hpp"
#include "server/storage/storage.hpp"

namespace rampart::server {

void Peers::join(const Membership& membership) {
  self_ = membership.self.id;
  const auto on_messages = [this](std::vector<Message> messages) {
    control_.post([this, messages = std::move(messages)] {
      for (const Message& message : messages) receive(message);
    });
  };
  const auto on_census = [this](Census census, bool was_away) {
    control_.post([this, census = std::move(census), was_away] { adopt(census, was_away); });
  };
  const auto on_outage = [this] { control_.post([this] { is_reachable_ = false; }); };
  link_.emplace(membership, PeerLink::Listener{on_messages, on_census, on_outage});
}

const Peer* Peers::find(ServerId server) const {
  const auto found = std::ranges::find(servers_, server, &Peer::id);
  return found != servers_.end() ? &*found : nullptr;
}

bool Peers::send(Message message) {
  message.sender = self_;
  if (!is_reachable_ || encode(message).size() > largest_message) return false;
  if (link_) link_->send(std::move(message));
  return true;
}

void Peers::send_after_writes(Message message) {
  storage_.post("tell the other servers", [message = std::move(message)](Database& database) {
    database.backend().announce(message);
  });
}

void Peers::receive(const Message& message) const {
  if (message.sender == self_) return;
  const auto [first, last] = handlers_.equal_range(message.topic);
  for (auto each = first; each != last; ++each) call(each->second, message);
}

void Peers::call(const Handler& handler, const Message& message) try {
  handler(message);
} catch (const std::exception& failure) {
  log::warning("Ignored another server's message about {}: {}", message.topic, failure.what());
}

void Peers::adopt(const Census& census, bool was_away) {
  servers_ = census.servers;
  is_reachable_ = true;
  if (was_away) {
    storage_.post("check the leases",
                  [](Database& database) { database.backend().leases().doubt_all(); });
  }
  for (const CensusHandler& handler : census_handlers_) handler(census, was_away);
}

}  // namespace rampart::server
