#include "server/player/input.hpp"

#include <algorithm>
#include <array>

#include "plugins/api/events.hpp"
#include "protocol/codec/error.hpp"
#include "protocol/packets/play/world.hpp"
#include "server/command/completion.hpp"
#include "server/command/dispatch.hpp"
#include "server/player/game_modes.hpp"
#include "server/player/session.hpp"
#include "server/runtime/log.hpp"
#include "server/world/hosted_world.hpp"

namespace rampart::server {
namespace {

using namespace protocol;

// Chat and commands count together, and each tick forgives one line.
constexpr int most_recent_lines = 100;

template <class Packet, class... Others>
constexpr bool is_one_of = (std::is_same_v<Packet, Others> || ...);

/// What a client sends between pressing the use key and reporting where it aimed.
template <class Packet>
constexpr bool is_part_of_click =
    is_one_of<Packet, UseItem, UseItemOn, Interact, Swing, MovePlayer, PlayerInput, PlayerCommand>;

template <class Packet>
constexpr bool acts_on_world = is_one_of<Packet, UseItem, UseItemOn, Interact, Attack, PlayerAction,
                                         SetFlying, SelectSlot, ContainerClick, CreativeSlot>;

BlockPos beside(BlockPos block, Face face) {
  constexpr std::array<BlockPos, 6> steps{
      {{0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}}};
  return block + steps.at(static_cast<std::size_t>(face));
}

/// A vanilla client lets nobody type these.
bool has_illegal_characters(std::string_view line) {
  return line.find("§") != std::string_view::npos ||
         std::ranges::any_of(line, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; });
}

}  // namespace

Input::Input(Session& session) : session_(session), inventory_clicks_(session.inventory()) {}

void Input::read(Clock::time_point now) {
  now_ = now;
  if (!client_ends_ticks_) clicked_this_tick_ = false;
  recent_lines_ = std::max(0, recent_lines_ - 1);
  if (!session_.connection().receive()) return session_.kick(session_.say()("kick.hung_up"));
  // What a leaving player sent after that waits for the next world.
  while (!session_.is_leaving()) {
    const auto packet = next_packet();
    if (!packet) break;
    std::visit([this](const auto& each) { dispatch(each); }, *packet);
  }
  if (!client_ends_ticks_) finish_click();
}

std::optional<PlayPacket> Input::next_packet() try {
  Connection& connection = session_.connection();
  const auto frame = connection.next_packet();
  if (!frame) return std::nullopt;
  return decode<State::play>(connection.version(), *frame);
} catch (const Error& error) {
  session_.kick(session_.say()("kick.bad_packet", {{"cause", error.what()}}));
  return std::nullopt;
}

template <class Packet>
void Input::dispatch(const Packet& packet) {
  if (acts_on_world<Packet> && !session_.body().has_arrived()) return;
  if (!is_part_of_click<Packet>) finish_click();
  handle(packet);
}

void Input::acknowledge() {
  if (const auto sequence = std::exchange(sequence_, {})) {
    session_.connection().send(BlockChangedAck{*sequence});
  }
}

void Input::handle(const KeepAliveReply& reply) {
  session_.accept(reply, now_);
}

void Input::handle(const PingRequest& ping) {
  session_.connection().send(PongResponse{ping.time});
}

void Input::handle(const ClientInformation& information) {
  session_.update(information);
}

void Input::handle(const PackResponse& response) {
  if (!session_.record(response)) return;
  session_.world().emit(PackStatusChanged{session_, response.id, response.status});
}

// Chat and commands.

bool Input::admit_line(std::string_view line) {
  if (has_illegal_characters(line)) session_.kick(session_.say()("kick.bad_chat"));
  if (++recent_lines_ > most_recent_lines) session_.kick(session_.say()("kick.spam"));
  return !session_.is_disconnecting();
}

void Input::handle(const Chat& chat) {
  if (!admit_line(chat.message)) return;
  const auto said = session_.world().emit(PlayerChat{session_, chat.message});
  if (said.cancelled) return;
  log::info("<{}> {}", session_.name(), said.message);
  session_.world().broadcast(
      session_.say()("chat.message", {{"player", session_.name()}, {"message", said.message}}));
}

void Input::handle(const ChatCommand& command) {
  if (!admit_line(command.command)) return;
  log::info("{} ran /{}", session_.name(), command.command);
  run_command({session_, &session_, session_.say()}, *session_.world().worker().registrations,
              command.command);
}

void Input::handle(const ChangeGameMode& change) {
  handle(ChatCommand{"gamemode " + std::string{game_mode_name(change.mode)}});
}

void Input::handle(const SuggestionRequest& request) {
  const auto [start, matches] =
      complete(session_, *session_.world().worker().registrations, request.text);
  session_.connection().send(Suggestions{request.id, request.text, start, matches});
}

// Movement.

void Input::handle(const AcceptTeleport& teleport) {
  session_.body().confirm(teleport);
}

void Input::handle(const MovePlayer& move) {
  // The click was made from where the player stood, looking as this packet says.
  if (click_ && move.rotation) session_.body().turn(*move.rotation);
  finish_click();
  session_.body().move(move);
}

void Input::handle(const PlayerInput& keys) {
  sneaking_ = keys.sneak;
  show_stance();
}

void Input::handle(const PlayerCommand& command) {
  if (command.action == PlayerCommand::Action::start_sprinting) sprinting_ = true;
  if (command.action == PlayerCommand::Action::stop_sprinting) sprinting_ = false;
  show_stance();
}

void Input::handle(const SetFlying& flying) {
  session_.request_flying(flying.flying);
  show_stance();
}

void Input::show_stance() {
  session_.body().show_stance(sneaking_, sprinting_, session_.is_flying(),
                              session_.game_mode() == GameMode::spectator);
}

// Clicks. None changes a block or an item by itself, so each prediction is undone.

void Input::handle(const UseItem& use) {
  sequence_ = std::max(use.sequence, sequence_.value_or(0));
  session_.body().turn(use.rotation);
  begin_click(use.hand);
  finish_click();
}

void Input::handle(const UseItemOn& use) {
  sequence_ = std::max(use.sequence, sequence_.value_or(0));
  begin_click(use.hand).block = use.block;
  session_.resend_block(use.block);
  session_.resend_block(beside(use.block, use.face));
}

void Input::handle(const Interact& interaction) {
  begin_click(interaction.hand).entity = interaction.entity;
}

void Input::handle(const TickEnd& /*end*/) {
  client_ends_ticks_ = true;
  clicked_this_tick_ = false;
}

Input::Click& Input::begin_click(Hand hand) {
  Inventory& inventory = session_.inventory();
  const int slot = inventory.slot_of(hand);
  if (!inventory[slot].empty()) inventory.mark_changed(slot);
  if (const auto worn = worn_slot(inventory[slot].type)) inventory.mark_changed(*worn);
  return click_ ? *click_ : click_.emplace();
}

void Input::finish_click() {
  const auto click = std::exchange(click_, {});
  if (!click || std::exchange(clicked_this_tick_, true)) return;
  if (session_.world().emit(RightClick{session_, click->block, click->entity}).cancelled) return;
  for (const Hand hand : {Hand::main, Hand::off}) {
    if (session_.held_item(hand).book) {
      session_.connection().send(OpenBook{hand});
      return;
    }
  }
}

void Input::handle(const Swing& /*swing*/) {
  session_.body().swing();
}

void Input::handle(const Attack& attack) {
  session_.world().emit(LeftClick{.player = session_, .entity = attack.entity});
}

void Input::handle(const PlayerAction& action) {
  using enum PlayerAction::Action;
  Inventory& inventory = session_.inventory();
  if (action.action <= finish_digging) {
    // Aborting carries the sequence 0, which no prediction has.
    if (action.sequence > 0) sequence_ = std::max(action.sequence, sequence_.value_or(0));
    session_.resend_block(action.block);
    if (action.action == start_digging) session_.world().emit(LeftClick{session_, action.block});
  } else if (action.action == drop_item || action.action == drop_stack) {
    inventory.mark_changed(inventory.selected());
  } else if (action.action == swap_hands) {
    inventory.swap(inventory.selected(), off_hand_slot);
  }
}

// The inventory.

void Input::handle(const SelectSlot& selection) {
  session_.inventory().select(selection.slot);
  session_.body().show_equipment(session_.inventory());
}

void Input::handle(const ContainerClick& click) {
  session_.inventory().mark_all_changed();
  if (click.window != session_.windows().current()) return;
  if (click.window == 0) {
    return inventory_clicks_.apply(click, session_.game_mode() == GameMode::creative);
  }
  const auto menu = session_.windows().menu();
  if (!menu || click.mode > ContainerClick::Mode::quick_move) return;
  const auto button = menu->buttons.find(click.slot);
  if (button != menu->buttons.end() && button->second.on_click) button->second.on_click(session_);
}

void Input::handle(const ContainerClosed& closed) {
  if (closed.window == session_.windows().current()) session_.windows().forget_menu();
  session_.inventory().stow();
}

void Input::handle(const CreativeSlot& wish) {
  if (session_.game_mode() == GameMode::creative) {
    inventory_clicks_.apply(wish);
  } else {
    session_.inventory().mark_all_changed();
  }
}

}  // namespace rampart::server
