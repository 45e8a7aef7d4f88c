#include "server/world/player/client.hpp"

#include <algorithm>

#include "server/world/entity/entity_table.hpp"

namespace rampart::server {

Client::Client(Arrival& arrival, Inventory& inventory)
    : presence_(std::move(arrival.presence)),
      connection_(std::move(arrival.connection)),
      information_(std::move(arrival.client)),
      grants_(std::move(arrival.grants)),
      server_address_(std::move(arrival.server_address)),
      packs_(std::move(arrival.packs)),
      was_transferred_(arrival.was_transferred),
      windows_(connection_, inventory) {}

bool Client::accept(protocol::KeepAliveReply reply, Clock::time_point now) {
  const auto round_trip = keep_alive_.accept(reply, now);
  // A game's probes are answered far more often than a tab list needs to change.
  if (!round_trip || now < next_latency_report_) return false;
  next_latency_report_ = now + KeepAlive::interval / 2;
  const auto latency_ms = static_cast<int>(*round_trip / std::chrono::milliseconds{1});
  return std::exchange(latency_ms_, latency_ms) != latency_ms;
}

void Client::update(const protocol::ClientInformation& information) {
  if (information.allows_listing != information_.allows_listing) {
    presence_.allow_listing(information.allows_listing);
  }
  if (information.language != information_.language) advancements_.mark_untranslated();
  information_ = information;
  connection_.set_language(information.language);
}

bool Client::shows_hat() const {
  constexpr std::uint8_t hat_layer = 0x40;
  return (information_.skin_parts & hat_layer) != 0;
}

void Client::set_grants(Grants grants) {
  if (grants == grants_) return;
  grants_ = std::move(grants);
  offered_commands_.reset();
  send_permissions();
}

void Client::send_permissions() {
  connection_.send(protocol::OperatorLevel{own_entity, static_cast<std::uint8_t>(grants_.level)});
}

void Client::push_pack(const ResourcePack& pack) {
  connection_.send(protocol::PushPack{pack});
  std::erase_if(packs_, [&](const OfferedPack& old) { return old.pack.id == pack.id; });
  packs_.push_back({pack});
}

void Client::pop_pack(Uuid pack) {
  connection_.send(protocol::PopPack{pack});
  std::erase_if(packs_, [&](const OfferedPack& old) { return old.pack.id == pack; });
}

const OfferedPack* Client::record(const protocol::PackResponse& response) {
  for (OfferedPack& offered : packs_) {
    if (offered.pack.id != response.meant(packs_.back().pack.id)) continue;
    offered.status = response.status;
    return &offered;
  }
  return nullptr;
}

void Client::request_cookie(std::string_view key) {
  // A client that never answers must not make the list grow.
  constexpr std::size_t most_awaited = 256;
  connection_.send(protocol::CookieRequest{key});
  if (awaited_cookies_.size() == most_awaited) awaited_cookies_.erase(awaited_cookies_.begin());
  // The client answers with the namespace that it has assumed.
  const bool has_namespace = key.find(':') != std::string_view::npos;
  awaited_cookies_.push_back(has_namespace ? std::string{key} : "minecraft:" + std::string{key});
}

bool Client::accept(const protocol::CookieResponse& response) {
  const auto awaited = std::ranges::find(awaited_cookies_, response.key);
  if (awaited == awaited_cookies_.end()) return false;
  awaited_cookies_.erase(awaited);
  return true;
}

}  // namespace rampart::server
