// This stage of a login sends what the client must know before it plays.
#include "server/base/log.hpp"
#include "server/host/travel/travel.hpp"
#include "server/login/login.hpp"
#include "server/login/other_versions.hpp"
#include "server/world/player/session.hpp"

namespace rampart::server {
namespace {

using protocol::State;

// The player has a prompt to read, and then a download to wait for.
constexpr std::chrono::minutes time_to_load_pack{10};

}  // namespace

void Login::handle(const protocol::LoginAcknowledged& /*acknowledgement*/) {
  expect(Awaiting::acknowledgement);
  connection_.enter(State::configuration);
  connection_.send(protocol::Brand{"Rampart"});
  connection_.send(protocol::EnabledFeatures{});
  connection_.send(protocol::OfferKnownPacks{});
  awaiting_ = Awaiting::known_packs;
}

void Login::handle(const protocol::ClientInformation& information) {
  client_ = information;
  connection_.set_language(information.language);
}

void Login::handle(const protocol::KeepAliveReply& reply) {
  keep_alive_.accept(reply, Clock::now());
}

void Login::handle(const protocol::KnownPacks& packs) {
  expect(Awaiting::known_packs);
  const bool has_core = packs.has_core(connection_.version());
  if (!has_core && !connection_.version().has_registry_bodies) {
    const protocol::Version& other = version_for_translators();
    return refuse_with("login.no_core_pack", {{"release", other.releases.back()}},
                       fmt::format("no core pack of {}; a translator or a bot must use protocol {}",
                                   connection_.version().releases.back(), other.protocol));
  }
  connection_.send_encoded(login_server_.registries(connection_.encoding(), has_core));
  if (!parts_.settings.resource_pack) return finish_configuration();
  connection_.send(protocol::PushPack{*parts_.settings.resource_pack});
  awaiting_ = Awaiting::pack_status;
  deadline_ = Clock::now() + time_to_load_pack;
}

void Login::handle(const protocol::PackResponse& response) {
  const auto& pack = parts_.settings.resource_pack;
  if (awaiting_ != Awaiting::pack_status || response.meant(pack->id) != pack->id) return;
  if (pack->required && response.status == PackStatus::declined) {
    refuse_with("kick.pack_required");
  } else if (is_final(response.status)) {
    packs_.push_back({*pack, response.status});
    finish_configuration();
  }
}

void Login::finish_configuration() {
  awaiting_ = Awaiting::data;
  if (!is_loaded_) return;
  connection_.send(protocol::FinishConfiguration{});
  awaiting_ = Awaiting::finish;
  deadline_ = Clock::now() + time_to_log_in;
}

void Login::handle(const protocol::ConfigurationFinished& /*finished*/) {
  expect(Awaiting::finish);
  auto outcome = parts_.admission.confirm(profile_, ip_);
  if (auto* objection = std::get_if<Access::Objection>(&outcome)) {
    return refuse_with(objection->message, std::move(objection->arguments));
  }
  connection_.enter(State::play);
  log::info("{} joined from {} as {}, with Minecraft {}", profile_.name, shown_address(),
            profile_.id.to_string(), connection_.version().releases.front());
  outcome_ = "joined";
  parts_.directory.allow_listing(profile_.id, client_.allows_listing);
  Grants& grants = std::get<Grants>(outcome);
  parts_.travel.to_hub(std::make_unique<Session>(
      parts_.storage,
      Arrival{end(), std::move(profile_), std::move(presence_), std::move(state_), client_,
              std::move(grants), std::move(server_address_), std::move(packs_), was_transferred_}));
}

}  // namespace rampart::server
