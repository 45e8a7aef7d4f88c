#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "protocol/packets/play/player.hpp"
#include "protocol/packets/proxy.hpp"
#include "server/net/keep_alive.hpp"
#include "server/world/player/advancement_view.hpp"
#include "server/world/player/allowance.hpp"
#include "server/world/player/arrival.hpp"
#include "server/world/player/body.hpp"
#include "server/world/player/sidebar_view.hpp"
#include "server/world/player/windows.hpp"
#include "server/world/registrations.hpp"

namespace rampart::server {

/// A player's connection, with what their client has said of itself and what it holds. It lasts
/// from the login to the exit. Its socket is registered with no event loop. Input would wait for
/// the tick in any case, so polling for readiness would only cost system calls.
class Client {
 public:
  /// Takes all from `arrival` but the profile and the state.
  Client(Arrival& arrival, Inventory& inventory);
  Client(const Client&) = delete;

  Connection& connection() { return connection_; }
  const std::shared_ptr<Mailbox>& mailbox() const { return presence_.mailbox; }
  Allowances& allowances() { return allowances_; }
  ArrivalCounts& arrival_counts() { return arrival_counts_; }
  Windows& windows() { return windows_; }
  AdvancementView& advancements() { return advancements_; }
  const std::string& server_address() const { return server_address_; }
  bool was_transferred() const { return was_transferred_; }

  KeepAlive& keep_alive() { return keep_alive_; }
  /// Returns whether the latency that the tab list shows has changed.
  bool accept(protocol::KeepAliveReply reply, Clock::time_point now);
  int latency_ms() const { return latency_ms_; }

  const protocol::ClientInformation& information() const { return information_; }
  void update(const protocol::ClientInformation& information);
  bool shows_hat() const;
  /// Whether the chat setting allows what others say.
  bool reads_chat() const { return information_.chat == protocol::ClientInformation::Chat::full; }
  /// Whether the chat setting allows what the server says.
  bool reads_messages() const {
    return information_.chat != protocol::ClientInformation::Chat::hidden;
  }

  const Grants& grants() const { return grants_; }
  void set_grants(Grants grants);
  void send_permissions();
  /// Whether the client's command tree is out of date. It then counts as made from `registrations`.
  bool take_command_change(const std::shared_ptr<const Registrations>& registrations) {
    if (offered_commands_ == registrations) return false;
    offered_commands_ = registrations;
    return true;
  }

  /// Counts a world that the client is shown, and returns its number, from 1.
  int count_world() { return ++worlds_entered_; }
  int worlds_entered() const { return worlds_entered_; }
  /// A new name for each world makes the client start afresh, with no chunk or entity of the last.
  std::string level_name() const { return "rampart:world_" + std::to_string(worlds_entered_); }

  void show_sidebar(std::optional<Sidebar> sidebar) {
    sidebar_.show(std::move(sidebar), connection_);
  }
  /// The sidebar of the hub is hidden during a game, and shown again afterwards.
  void set_hub_sidebar_aside() { hub_sidebar_ = sidebar_.shown(); }
  void restore_hub_sidebar() { show_sidebar(std::exchange(hub_sidebar_, {})); }

  void push_pack(const ResourcePack& pack);
  void pop_pack(Uuid pack);
  std::span<const OfferedPack> packs() const { return packs_; }
  /// Returns the pack that `response` is about, or null if that was never offered.
  const OfferedPack* record(const protocol::PackResponse& response);

  void request_cookie(std::string_view key);
  /// Returns whether that cookie was asked for.
  bool accept(const protocol::CookieResponse& response);

 private:
  /// It is declared first, so that the player counts as online until all the rest has gone.
  Presence presence_;
  Connection connection_;
  KeepAlive keep_alive_;
  Allowances allowances_;
  protocol::ClientInformation information_;
  Grants grants_;
  std::string server_address_;
  std::vector<OfferedPack> packs_;
  /// The keys that the client has yet to answer for, once for each request.
  std::vector<std::string> awaited_cookies_;
  bool was_transferred_;
  int latency_ms_ = 0, worlds_entered_ = 0;
  Clock::time_point next_latency_report_;
  ArrivalCounts arrival_counts_;
  Windows windows_;
  SidebarView sidebar_;
  std::optional<Sidebar> hub_sidebar_;
  AdvancementView advancements_;
  /// What the client's command tree was made from.
  std::shared_ptr<const Registrations> offered_commands_;
};

}  // namespace rampart::server
