#include "server/login/admission.hpp"

#include "server/host/travel/directory.hpp"
#include "server/net/addresses.hpp"

namespace rampart::server {

Admission::Admission(const Settings& settings, Loop& control, Access& access,
                     const Directory& directory, PlayerLoader& loader)
    : settings_(settings),
      access_(access),
      directory_(directory),
      loader_(loader),
      pending_(within_descriptors(settings.max_pending_logins)),
      address_limits_(settings.max_connections_per_address, settings.shared_addresses),
      crowding_lines_(control, 1, "pending logins were closed to make room") {}

Handle Admission::count_pending(const Network& address, Task evict) {
  // Until a proxy has named the player, all its connections have the proxy's address.
  const bool limited = !settings_.forwarding_secret && address_limits_.applies_to(address);
  return pending_.enter(
      address,
      [this, evict = std::move(evict)]() mutable {
        if (crowding_lines_.allows_line()) {
          log::warning("Too many pending logins: closing the oldest of the busiest address");
        }
        evict();
      },
      limited ? settings_.max_connections_per_address : SIZE_MAX);
}

bool Admission::allows_attempt(const Network& address) {
  return address_limits_.allows_attempt(address, Clock::now());
}

std::variant<Access::Objection, Handle> Admission::admit(const Profile& player,
                                                         std::string_view ip) {
  access_.identify(player);
  if (auto objection = access_.objection_to(player, ip)) return std::move(*objection);
  if (auto objection = loader_.objection()) return std::move(*objection);
  // A second login of an online player replaces the first, so it needs no room of its own.
  const auto& online = directory_.entries();
  const bool is_new = !online.contains(player.id);
  const auto* privileges = access_.operators.find(player);
  const bool bypasses_limit = privileges != nullptr && privileges->bypasses_player_limit;
  if (is_new && std::ssize(online) >= settings_.max_players && !bypasses_limit) {
    return Access::Objection{"login.full"};
  }
  const Network address = network_of(ip);
  if (is_new && !address_limits_.has_room(address)) return Access::Objection{"login.address_full"};
  return address_limits_.take_slot(address);
}

std::variant<Access::Objection, Grants> Admission::confirm(const Profile& player,
                                                           std::string_view ip) const {
  if (auto objection = access_.objection_to(player, ip)) return std::move(*objection);
  return access_.grants_of(player);
}

}  // namespace rampart::server
