#include "server/world/player/input.hpp"

#include <algorithm>
#include <cmath>

#include "plugins/api/bungeecord.hpp"
#include "plugins/api/events.hpp"
#include "protocol/codec/error.hpp"
#include "protocol/packets/play/world.hpp"
#include "server/base/game_modes.hpp"
#include "server/base/log.hpp"
#include "server/world/badges.hpp"
#include "server/world/hosted_world.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

using namespace protocol;

// A client gives up on its loading screen after this long.
constexpr std::chrono::seconds longest_loading{30};
// What a player can type. Only a click on a message runs a longer command.
constexpr double line_size = 256;
constexpr float usual_tick_rate = 20;
// A larger packet is rare and has had to be inflated, so it counts as more effort.
constexpr std::size_t plain_packet_size = 256;

template <class Packet, class... Others>
constexpr bool is_one_of = (std::is_same_v<Packet, Others> || ...);

/// What a client sends between pressing the use key and reporting where it aimed.
template <class Packet>
constexpr bool is_part_of_click = is_one_of<Packet, UseItem, UseItemOn, Interact, Swing, MovePlayer,
                                            PlayerInput, PlayerCommand, Pong>;

template <class Packet>
constexpr bool acts_on_world =
    is_one_of<Packet, UseItem, UseItemOn, Interact, Attack, PlayerAction, SetFlying, SelectSlot,
              ContainerClick, CreativeSlot, Swing, PlayerInput, Pong, MoveVehicle>;

/// A proxy that translates for an older client sends these by itself.
template <class Packet>
constexpr bool is_made_up_by_proxies = is_one_of<Packet, TickEnd, Pong, ClientPayload>;

/// Other clicks are actions too, but only those that reach a plugin.
template <class Packet>
constexpr bool is_action =
    is_one_of<Packet, Attack, Chat, ChatCommand, ChangeGameMode, SuggestionRequest,
              ClientInformation, PackResponse, CustomClick>;

/// A vanilla client lets nobody type these.
bool has_illegal_characters(std::string_view line) {
  return line.find("§") != std::string_view::npos ||
         std::ranges::any_of(line, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; });
}

}  // namespace

Input::Input(WorldPlayer& player, Allowances& allowances)
    : player_(player), allowances_(allowances), items_(player) {}

void Input::read(Clock::time_point now) {
  now_ = now;
  // A click whose packets came in the last tick may be finished only in this one.
  has_acted_ = !click_.empty();
  clock_.begin_tick(link_.is_late(now));
  if (!client_ends_ticks_) end_client_tick();
  // Allowances refill by real time, since people type no slower when the ticks are slowed.
  const int refills =
      static_cast<int>(std::ceil(usual_tick_rate / player_.world().worker().tick_rate));
  for (int refill = 0; refill < refills; ++refill) allowances_.tick();
  if (!player_.connection().receive()) return player_.kick(player_.say()("kick.hung_up"));
  // Once a player is leaving, their remaining packets wait for the next world.
  while (!player_.is_leaving() && !allowances_.effort.is_used_up()) {
    const auto packet = next_packet();
    if (!packet) break;
    std::visit([this](const auto& each) { dispatch(each); }, *packet);
  }
  if (!client_ends_ticks_) finish_click();
  // The answers may be among the packets that wait for their turn.
  if (is_behind()) link_.acted(now);
  clock_.end_tick(link_.is_late(now));
  if (loading_ && now - loading_since_ >= longest_loading) become_ready();
}

std::optional<PlayPacket> Input::next_packet() try {
  Connection& connection = player_.connection();
  const auto frame = connection.next_packet();
  if (!frame) return std::nullopt;
  if (!allowances_.packets.spend() ||
      !allowances_.bytes.spend(static_cast<double>(frame->size()))) {
    player_.kick(player_.say()("kick.flood"));
    return std::nullopt;
  }
  allowances_.effort.charge(frame->size() < plain_packet_size ? 1 : effort_of_action);
  return decode<State::play>(connection.version(), *frame);
} catch (const Error& error) {
  player_.kick(player_.say()("kick.bad_packet", {{"cause", error.what()}}));
  return std::nullopt;
}

template <class Packet>
void Input::dispatch(const Packet& packet) {
  if (!is_made_up_by_proxies<Packet>) clock_.heard();
  constexpr bool is_players_own = acts_on_world<Packet> && !is_made_up_by_proxies<Packet>;
  if (is_players_own) link_.acted(now_);
  if (is_players_own || is_action<Packet>) has_acted_ = true;
  if (acts_on_world<Packet> && !player_.body().has_arrived()) return;
  if (!is_part_of_click<Packet>) finish_click();
  if (is_action<Packet>) allowances_.effort.charge(effort_of_action);
  handle(packet);
}

void Input::acknowledge() {
  // Updates of blocks wait for such a link, and without them the client would undo what stands.
  if (!sequence_ || player_.connection().is_congested()) return;
  player_.connection().send(BlockChangedAck{*sequence_});
  sequence_.reset();
}

void Input::become_ready() {
  loading_ = false;
  if (!std::exchange(has_been_ready_, true)) player_.world().emit(PlayerReady{player_});
}

void Input::await_loading() {
  loading_ = true;
  loading_since_ = Clock::now();
}

void Input::handle(const PlayerLoaded& /*loaded*/) {
  player_.body().report_loaded();
  if (player_.body().has_loaded()) become_ready();
}

void Input::handle(const ClientCommand& command) {
  using enum ClientCommand::Action;
  if (command.action == respawn) player_.respawn();
  if (command.action == request_statistics) player_.connection().send(NoStatistics{});
  if (command.action == request_game_rules) player_.connection().send(NoGameRules{});
}

// The server asked for this packet, so it does not count against the client's allowance.
void Input::handle(const Pong& pong) {
  if (player_.accept(pong)) allowances_.packets.refund(1);
}

void Input::handle(const KeepAliveReply& reply) {
  link_.answered();
  player_.accept(reply, now_);
}

void Input::handle(const PingRequest& ping) {
  player_.connection().send(PongResponse{ping.time});
}

void Input::handle(const ClientInformation& information) {
  if (admit(allowances_.commands)) player_.update(information);
}

void Input::handle(const PackResponse& response) {
  if (!admit(allowances_.commands)) return;
  const OfferedPack* offered = player_.client().record(response);
  if (offered == nullptr) return;
  if (offered->pack.required && response.status == PackStatus::declined) {
    player_.kick(player_.say()("kick.pack_required"));
  }
  player_.world().emit(PackStatusChanged{player_, offered->pack.id, response.status});
}

void Input::handle(const ClientPayload& payload) {
  HostedWorld& world = player_.world();
  if (payload.channel == bungeecord_channel) {
    // A proxy drops what a client sends on its channel, so without a proxy this is a forgery.
    if (!world.worker().settings.forwarding_secret) return;
    // The proxy picks any player to carry other servers' messages, which must cost them nothing.
    allowances_.packets.refund(1);
    allowances_.bytes.refund(static_cast<double>(payload.channel.size() + payload.data.size()));
  } else if (world.is_heard<PluginMessage>()) {
    allowances_.effort.charge(effort_of_action);
  }
  world.emit(PluginMessage{player_, payload.channel, text_of(payload.data)});
}

void Input::handle(const CookieResponse& response) {
  if (!player_.client().accept(response)) return;
  const auto value = response.has_value ? std::optional{text_of(response.value)} : std::nullopt;
  player_.world().emit(CookieReceived{player_, response.key, value});
}

// Chat and commands.

bool Input::admit(Allowance& allowance, double cost) {
  if (!allowance.spend(cost)) player_.kick(player_.say()("kick.spam"));
  return !player_.is_disconnecting();
}

bool Input::admit_line(Allowance& allowance, std::string_view line) {
  if (has_illegal_characters(line)) player_.kick(player_.say()("kick.bad_chat"));
  return admit(allowance, std::max(1.0, static_cast<double>(line.size()) / line_size));
}

void Input::handle(const Chat& chat) {
  if (!admit_line(allowances_.chat, chat.message)) return;
  if (!player_.client().reads_chat()) return player_.send_message(player_.say()("chat.turned_off"));
  if (!player_.may_speak()) return;
  if (player_.is_unseen()) return player_.send_message(player_.say()("chat.unseen"));
  // It is logged first, since a plugin may cancel it and show it in a way of its own.
  log::info("[{}] <{}> {}", player_.world().label(), player_.name(), chat.message);
  PlayerChat typed{player_, chat.message};
  PlayerChat said = player_.world().emit(std::move(typed));
  if (said.cancelled) return;
  if (said.line == Text{}) {
    said.line = player_.say()("chat.message",
                              {{"player", name_with_badge(player_)}, {"message", said.message}});
  }
  player_.world().broadcast_chat(player_, said.line);
}

void Input::handle(const ChatCommand& command) {
  if (!admit_line(allowances_.commands, command.command)) return;
  log::info("{} ran /{}", player_.name(), command.command);
  const WorkerState& worker = player_.world().worker();
  const auto request = player_.world().emit(CommandRequest{player_, command.command});
  if (!request.cancelled) worker.commands.run(player_, *worker.registrations, request.line);
}

void Input::handle(const ChangeGameMode& change) {
  handle(ChatCommand{"gamemode " + std::string{game_mode_name(change.mode)}});
}

void Input::handle(const SuggestionRequest& request) {
  const WorkerState& worker = player_.world().worker();
  const auto [start, matches] =
      worker.commands.suggest(player_, *worker.registrations, request.text);
  player_.connection().send(Suggestions{request.id, request.text, start, matches});
}

}  // namespace rampart::server
