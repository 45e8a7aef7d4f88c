#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "protocol/packets/decode.hpp"
#include "server/base/loop.hpp"
#include "server/world/player/allowance.hpp"
#include "server/world/player/client_clock.hpp"
#include "server/world/player/item_input.hpp"
#include "server/world/player/link_watch.hpp"

namespace rampart::server {

class WorldPlayer;

/// Turns the packets of a player in one world into changes and events. It trusts none of them.
class Input {
 public:
  Input(WorldPlayer& player, Allowances& allowances);

  /// Handles what has come since the last tick.
  void read(Clock::time_point now);
  /// Ends the client's block predictions. It must follow the tick's block updates.
  void acknowledge();
  /// The client has been sent a respawn, which opens its loading screen again.
  void await_loading();
  /// The hand that the use key is held for, as far as the server knows.
  std::optional<Hand> used_hand() const { return use_ ? std::optional{use_->hand} : std::nullopt; }
  /// Letting go of the use key then reports nothing.
  void forget_use() { use_.reset(); }

  Keys keys() const { return keys_; }
  /// Whether the loading screen is over.
  bool is_ready() const { return !loading_; }
  /// Whether the last `read` left packets for a later tick.
  bool is_behind() const { return allowances_.effort.is_used_up(); }
  /// Whether the last `read` had a click, a key or a line, to which the player expects an answer.
  bool has_acted() const { return has_acted_; }
  LinkWatch& link() { return link_; }
  /// As of the last `read`.
  bool is_silent() const { return link_.is_silent(now_); }

 private:
  using Use = std::variant<protocol::UseItem, protocol::UseItemOn, protocol::Interact>;
  /// The times of these two are the client's.
  struct HeldUse {
    Hand hand;
    Ticks since;
  };
  struct Dig {
    BlockPos block;
    Ticks since;
  };

  std::optional<protocol::PlayPacket> next_packet();
  template <class Packet>
  void dispatch(const Packet& packet);

  void handle(const protocol::Ignored& /*packet*/) {}
  void become_ready();
  void handle(const protocol::PlayerLoaded& loaded);
  void handle(const protocol::ClientCommand& command);
  void handle(const protocol::Pong& pong);
  void handle(const protocol::KeepAliveReply& reply);
  void handle(const protocol::PingRequest& ping);
  void handle(const protocol::ClientInformation& information);
  void handle(const protocol::PackResponse& response);
  void handle(const protocol::ClientPayload& payload);
  void handle(const protocol::CookieResponse& response);

  bool admit(Allowance& allowance, double cost = 1);
  bool admit_line(Allowance& allowance, std::string_view line);
  void handle(const protocol::Chat& chat);
  void handle(const protocol::ChatCommand& command);
  void handle(const protocol::ChangeGameMode& change);
  void handle(const protocol::SuggestionRequest& request);

  void handle(const protocol::AcceptTeleport& teleport);
  void handle(const protocol::MovePlayer& move);
  void handle(const protocol::MoveVehicle& move);
  void handle(const protocol::PlayerInput& input);
  void handle(const protocol::PlayerCommand& command);
  void handle(const protocol::SetFlying& flying);
  /// These two return whether the move stands.
  bool offer_move(const Location& to, bool& on_ground);
  bool offer_void();

  void handle(const protocol::UseItem& use);
  void handle(const protocol::UseItemOn& use);
  void handle(const protocol::Interact& interaction);
  void handle(const protocol::Swing& swing);
  void handle(const protocol::Attack& attack);
  void handle(const protocol::PlayerAction& action);
  void handle(const protocol::TickEnd& end);
  void end_client_tick();
  void separate_clicks(Hand hand);
  void add_to_click(const Use& use, Hand hand);
  void finish_click();
  /// Returns whether the listeners let the click stand.
  bool raise_right_click(const std::vector<Use>& uses);
  void finish(const protocol::UseItem& use, bool is_allowed);
  void finish(const protocol::UseItemOn& use, bool is_allowed);
  void finish(const protocol::Interact& use, bool is_allowed);
  void dig(const protocol::PlayerAction& action);
  void start_digging(BlockPos block, Face face);
  void release_item();
  void drop_held(bool whole_stack);
  void swap_hands();
  /// Raises an event of the player's hands, unless they are a spectator or dead. Returns whether
  /// the action stands.
  template <class Event>
  bool offer(const Event& event);

  void handle(const protocol::SelectSlot& selection);
  void handle(const protocol::ContainerClick& click) { items_.handle(click); }
  void handle(const protocol::ContainerClosed& closed);
  void handle(const protocol::CreativeSlot& wish) { items_.handle(wish); }
  void handle(const protocol::CustomClick& click);

  WorldPlayer& player_;
  Allowances& allowances_;
  ItemInput items_;
  Clock::time_point now_, loading_since_ = Clock::now();
  LinkWatch link_;
  ClientClock clock_;
  /// A client sends several packets for one right click, and its aim may come only after them.
  std::vector<Use> click_;
  std::optional<HeldUse> use_;
  std::optional<Dig> dig_;
  /// The tick is the client's, or ours for a bot that never says when its own end.
  bool clicked_this_tick_ = false, click_stands_ = false, client_ends_ticks_ = false;
  /// Before 26.3, a use or a drop is followed by the packet of an attack's swing.
  bool used_hand_this_tick_ = false;
  bool loading_ = true, has_been_ready_ = false, has_acted_ = false;
  Keys keys_;
  std::optional<std::int32_t> sequence_;
};

}  // namespace rampart::server
