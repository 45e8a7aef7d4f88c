// How a player enters a world, ticks in it and leaves it.
#include "server/world/player/world_player.hpp"

#include <algorithm>

#include "protocol/packets/play/chat.hpp"
#include "protocol/packets/play/world.hpp"

namespace rampart::server {

WorldPlayer::WorldPlayer(HostedWorld& world, Client& client, LastingState& state)
    : world_(world),
      client_(client),
      state_(state),
      body_(enter()),
      input_(*this, client.allowances()) {
  body_.chunks().show_biome(world.shown_biome());
  body_.show_skin(client.information());
  show_game_mode();
  if (!state.is_visiting()) client.restore_hub_sidebar();
}

// Entering and leaving.

Body WorldPlayer::enter() {
  connection().attach(world_.worker().codecs);
  send_level();
  show_fresh_player();
  Location place = state_.enter_map(world_.map().name()).value_or(world_.spawn_point());
  if (place != world_.spawn_point() && !world_.terrain().base().allows(place.position)) {
    log::warning("{}'s saved place is outside the world; they start at the spawn", name());
    place = world_.spawn_point();
  }
  // The operator may have put another build in the hub's place since the player left.
  const BlockState at_eyes = world_.block_at(block_containing(place.position + Vec3{.y = 1.5}));
  if (at_eyes.light_opacity() == 15 && game_mode() != GameMode::spectator)
    place = world_.spawn_point();
  return Body(connection(), world_.terrain(), world_.entities(), profile().id,
              world_.worker().settings.view_distance, place, client_.arrival_counts());
}

void WorldPlayer::send_level() {
  const Settings& settings = world_.worker().settings;
  const int number = client_.count_world();
  const std::string level = client_.level_name();
  const protocol::SpawnInfo spawn = spawn_info(level);
  if (number == 1) {
    connection().send(protocol::Login{own_entity, spawn, settings.max_players,
                                      settings.view_distance, settings.online_mode});
    const auto entry = tab_entry();
    connection().send(protocol::PlayerInfo{.entries = {&entry, 1}});
  } else {
    connection().send(protocol::Respawn{spawn});
  }
  point_compass(block_containing(world_.spawn_point().position));
  world_.show_sky(connection());
  connection().send(protocol::TickingState{world_.worker().tick_rate});
}

void WorldPlayer::show_fresh_player() {
  send_abilities();
  client_.send_permissions();
  connection().send(protocol::HeldSlot{inventory().selected()});
  inventory().mark_all_changed();
}

protocol::SpawnInfo WorldPlayer::spawn_info(std::string_view level) const {
  return {world_.terrain().base().blueprint().environment, level, game_mode()};
}

Destination WorldPlayer::leave() {
  drop_kept();
  client_.windows().close();
  dialog_.close(*this);
  inventory().stow();
  if (!state_.is_visiting()) client_.set_hub_sidebar_aside();
  client_.show_sidebar({});
  clear_overlays();
  if (status_) take_back_attributes();
  // The next world sets the game mode, but not the one that the player's own tab entry shows.
  const GameMode shown = shown_game_mode();
  state_.leave_map(location());
  camera_.reset();
  if (shown != game_mode()) {
    const auto entry = tab_entry();
    connection().send(protocol::PlayerInfo{protocol::PlayerInfo::game_mode, {&entry, 1}});
  }
  return std::move(destination_);
}

bool WorldPlayer::start_game(std::shared_ptr<Map> map, GameFactory make_game,
                             OnTravelRefusal on_refusal) {
  if (!map || !make_game) throw std::invalid_argument("a game needs a map and a factory");
  if (is_leaving()) return false;
  destination_ = ToGame{std::move(map), std::move(make_game), std::move(on_refusal)};
  return true;
}

bool WorldPlayer::join(std::shared_ptr<const WorldLink> world,
                       std::function<void(Player&)> on_arrival, OnTravelRefusal on_refusal) {
  if (!world) throw std::invalid_argument("only a game's world can be joined");
  if (is_leaving()) return false;
  destination_ = ToWorld{std::move(world), std::move(on_arrival), std::move(on_refusal)};
  return true;
}

void WorldPlayer::send_home() {
  if (state_.is_visiting()) evict();
}

void WorldPlayer::evict(ToHome way) {
  if (!is_leaving()) destination_ = std::move(way);
}

void WorldPlayer::kick(const Text& reason) {
  if (!is_disconnecting()) destination_ = ToExit{reason};
}

// The tick.

bool WorldPlayer::receive(Clock::time_point now) {
  bool has_mail = false;
  while (!is_leaving()) {
    const auto letter = client_.mailbox()->take();
    if (!letter) break;
    has_mail = true;
    letter(*this);
  }
  if (status_ && !world_.is_held()) tick_status();
  input_.read(now);
  return has_mail || input_.has_acted() || is_leaving();
}

void WorldPlayer::queue_changes(Clock::time_point now) {
  try {
    send_changes();
  } catch (const std::exception& failure) {
    kick(say()("kick.unsendable", {{"cause", failure.what()}}));
  }
  if (!world_.is_hub() && input_.link().take_probe(now, connection().has_unsent())) {
    client_.keep_alive().challenge(connection(), now);
  }
  // The answer may be among the packets that wait for their turn.
  if (!client_.keep_alive().poll(connection(), now) && !input_.is_behind()) {
    kick(say()("kick.timed_out"));
  }
  state_.save_if_due(now, location());
}

void WorldPlayer::write() {
  if (connection().flush()) return;
  kick(say()(connection().is_overrun() ? "kick.not_reading" : "kick.hung_up"));
}

void WorldPlayer::send_changes() {
  if (world_.entities().has_extras()) follow_vehicle();
  const bool filming = camera_ && input_.is_ready();
  body_.send_chunks((filming ? camera_->location() : location()).position);
  const Inventory::Slots changed = inventory().take_changes();
  if (changed.any() || !client_.windows().is_idle() || dialog_.is_open()) send_windows(changed);
  if (changed.any()) body_.show_equipment(inventory());
  input_.acknowledge();
  if (const WorkerState& worker = world_.worker();
      client_.take_command_change(worker.registrations)) {
    connection().send(protocol::Commands{worker.commands.tree(*this, *worker.registrations)});
    refresh_advancements();
  }
  if (AdvancementView& view = client_.advancements(); view.is_stale()) {
    view.update(world_.worker().registrations->advancement_tabs, *this, connection());
  }
  // A bot takes its health as the sign that it has spawned, so the place, the chunks and the
  // items must come first.
  if (health_due_ || experience_due_) send_vitals();
  if (filming && !world_.is_held()) {
    body_.set(&Stance::filmed, true);
    camera_->show(world_.age());
  }
  if (receipts_) receipts_->end_tick(connection());
}

// The link.

Receipts& WorldPlayer::receipts() {
  if (!receipts_) receipts_ = std::make_unique<Receipts>();
  return *receipts_;
}

bool WorldPlayer::accept(protocol::Pong pong) {
  return (receipts_ && receipts_->accept(pong)) || (camera_ && camera_->accept(pong));
}

// Pings are timed only for a plugin that asks. Until the first is back, the keep-alives' time does.
Ticks WorldPlayer::round_trip() {
  constexpr int ms_per_tick = 1000 / Ticks::per_second;
  const Ticks estimate{std::max(1, (client_.latency_ms() + ms_per_tick / 2) / ms_per_tick)};
  return receipts().round_trip().value_or(estimate);
}

}  // namespace rampart::server
