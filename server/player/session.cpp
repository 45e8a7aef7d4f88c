#include "server/player/session.hpp"

#include <fmt/core.h>

#include "protocol/packets/play/chat.hpp"
#include "protocol/packets/play/display.hpp"
#include "protocol/packets/play/world.hpp"
#include "server/command/completion.hpp"
#include "server/storage/storage.hpp"

namespace rampart::server {
namespace {

constexpr std::chrono::seconds save_period{1};
constexpr std::uint8_t hat_layer = 0x40;

}  // namespace

Session::Session(const Services& services, Arrival arrival)
    : services_(services),
      presence_(std::move(arrival.presence)),
      connection_(std::move(arrival.connection)),
      profile_(std::move(arrival.profile)),
      client_(std::move(arrival.client)),
      grants_(std::move(arrival.grants)),
      server_address_(std::move(arrival.server_address)),
      packs_(std::move(arrival.packs)),
      game_mode_(arrival.state.game_mode),
      saved_(std::move(arrival.state)) {
  restore(saved_.belongings);
}

// Entering and leaving worlds.

bool Session::enter(HostedWorld& world) {
  const bool first = worlds_entered_++ == 0;
  world_ = &world;
  destination_ = Staying{};
  connection_.attach(world.worker().codecs);
  send_level(first);
  send_abilities();
  send_permissions();
  connection_.send(protocol::HeldSlot{inventory_.selected()});
  inventory_.mark_all_changed();
  if (last_map_ != world.map().name()) last_location_.reset();
  last_map_ = world.map().name();
  if (last_location_ && !world.terrain().base().allows(last_location_->position)) {
    log::warning("{}'s saved place is outside the world; they start at the spawn", name());
  }
  body_.emplace(connection_, world.terrain(), world.entities(), profile_.id,
                services_.settings.view_distance, last_location_, teleport_count_);
  body_->show_skin(client_);
  input_.emplace(*this).show_stance();
  if (!is_visiting()) sidebar_.show(std::exchange(hub_sidebar_, {}), connection_);
  return first;
}

void Session::send_level(bool first) {
  const Settings& settings = services_.settings;
  const Blueprint& blueprint = world_->terrain().base().blueprint();
  // A new name makes the client start afresh, with no chunk or entity of the last world.
  const std::string level = fmt::format("rampart:world_{}", worlds_entered_);
  const protocol::SpawnInfo spawn{blueprint.environment, level, game_mode_};
  if (first) {
    connection_.send(protocol::Login{own_entity, spawn, settings.max_players,
                                     settings.view_distance, settings.online_mode});
    const auto entry = tab_entry();
    connection_.send(protocol::PlayerInfo{.entries = {&entry, 1}});
  } else {
    connection_.send(protocol::Respawn{spawn});
  }
  connection_.send(protocol::DefaultSpawn{level, block_containing(blueprint.spawn.position),
                                          blueprint.spawn.rotation});
  connection_.send(protocol::SetTime{blueprint.time_of_day});
  connection_.send(protocol::TickingState{world_->worker().tick_rate});
}

void Session::leave() {
  drop_kept();
  windows_.close_menu();
  inventory_.stow();
  if (!is_visiting()) hub_sidebar_ = sidebar_.shown();
  hide_sidebar();
  last_location_ = location();
  input_.reset();
  body_.reset();
  hub_seat_.reset();
  world_ = nullptr;
}

bool Session::start_game(std::shared_ptr<Map> map, GameFactory make_game) {
  if (!map || !make_game) throw std::invalid_argument("a game needs a map and a factory");
  if (is_leaving()) return false;
  destination_ = ToGame{std::move(map), std::move(make_game)};
  return true;
}

bool Session::join(std::shared_ptr<const WorldLink> world,
                   std::function<void(Player&)> on_arrival) {
  if (!world) throw std::invalid_argument("only a game's world can be joined");
  if (is_leaving()) return false;
  destination_ = ToWorld{std::move(world), std::move(on_arrival)};
  return true;
}

void Session::send_home() {
  if (is_visiting()) evict();
}

void Session::evict() {
  if (!is_leaving()) destination_ = ToHome{};
}

void Session::kick(const Text& reason) {
  if (!is_disconnecting()) destination_ = ToExit{reason};
}

// Belongings.

Belongings Session::belongings() const {
  return {inventory_.items(), inventory_.selected(), flight_, body_ ? location() : last_location_,
          last_map_};
}

void Session::restore(Belongings belongings) {
  inventory_.replace_all(std::move(belongings.items));
  inventory_.stow();
  inventory_.select(belongings.selected_slot);
  flight_ = belongings.flight;
  last_location_ = belongings.location;
  last_map_ = std::move(belongings.hub);
}

PlayerState Session::lasting_state() const {
  return {game_mode_, visit_ ? *visit_ : belongings()};
}

void Session::begin_visit() {
  if (!visit_) visit_ = belongings();
  restore({});
}

void Session::end_visit() {
  restore(*std::exchange(visit_, {}));
  saved_ = lasting_state();
}

// Moving alone is not worth a write: it is saved with the next change, or on leaving.
void Session::save_if_due(Clock::time_point now) {
  if (is_visiting() || now < next_save_) return;
  next_save_ = now + save_period;
  if (saved_.game_mode == game_mode_ && saved_.belongings.items == inventory_.items()) return;
  saved_ = lasting_state();
  services_.storage.post(
      "save the data of " + profile_.name,
      [profile = profile_, state = saved_](Database& database) { database.save(profile, state); });
}

// The tick.

void Session::receive(Clock::time_point now) {
  while (!is_leaving()) {
    const auto letter = presence_.mailbox->take();
    if (!letter) break;
    letter(*this);
  }
  input_->read(now);
}

void Session::flush(Clock::time_point now) {
  try {
    send_changes();
  } catch (const std::exception& failure) {
    kick(say()("kick.unsendable", {{"cause", failure.what()}}));
  }
  if (!keep_alive_.poll(connection_, now)) kick(say()("kick.timed_out"));
  if (!connection_.flush()) kick(say()("kick.hung_up"));
  save_if_due(now);
}

void Session::send_changes() {
  const Inventory::Slots changed = inventory_.take_changes();
  windows_.send(changed);
  if (changed.any()) body_->show_equipment(inventory_);
  input_->acknowledge();
  if (const auto& registrations = world_->worker().registrations;
      offered_commands_ != registrations) {
    offered_commands_ = registrations;
    connection_.send(protocol::Commands{command_tree(*this, *registrations)});
  }
}

void Session::resend_block(BlockPos position) {
  if (body_ && body_->sees(position)) {
    connection_.send(protocol::BlockUpdate{position, world_->block_at(position)});
  }
}

// The tab list.

protocol::PlayerInfo::Entry Session::tab_entry() const {
  return {profile_, game_mode_, latency_ms_, (client_.skin_parts & hat_layer) != 0};
}

void Session::announce(std::uint8_t tab_parts) {
  const auto entry = tab_entry();
  world_->viewers().send(protocol::PlayerInfo{tab_parts, {&entry, 1}});
}

void Session::accept(protocol::KeepAliveReply reply, Clock::time_point now) {
  const auto round_trip = keep_alive_.accept(reply, now);
  if (!round_trip) return;
  const auto latency_ms = static_cast<int>(*round_trip / std::chrono::milliseconds{1});
  if (std::exchange(latency_ms_, latency_ms) != latency_ms) announce(protocol::PlayerInfo::latency);
}

void Session::update(const protocol::ClientInformation& client) {
  const bool hat_changed = ((client_.skin_parts ^ client.skin_parts) & hat_layer) != 0;
  if (client.allows_listing != client_.allows_listing) {
    services_.control.post(
        [&directory = services_.directory, id = profile_.id, allowed = client.allows_listing] {
          directory.allow_listing(id, allowed);
        });
  }
  client_ = client;
  connection_.set_language(client.language);
  body_->show_skin(client);
  if (hat_changed) announce(protocol::PlayerInfo::hat);
}

// What the player may do.

void Session::set_grants(Grants grants) {
  if (grants == grants_) return;
  grants_ = std::move(grants);
  offered_commands_.reset();
  send_permissions();
}

void Session::send_permissions() {
  connection_.send(protocol::OperatorLevel{own_entity, static_cast<std::uint8_t>(grants_.level)});
}

void Session::set_game_mode(GameMode mode) {
  game_mode_ = mode;
  announce(protocol::PlayerInfo::game_mode);
  connection_.send(protocol::GameEvent::game_mode(mode));
  send_abilities();
  input_->show_stance();
}

void Session::set_flight(Flight flight) {
  if (!std::isfinite(flight.speed)) throw std::invalid_argument("a flying speed must be finite");
  flight_ = flight;
  send_abilities();
}

bool Session::may_fly() const {
  return flight_.allowed || game_mode_ == GameMode::creative || game_mode_ == GameMode::spectator;
}

void Session::request_flying(bool flying) {
  flight_.flying = flying;
  if (flying && !may_fly()) send_abilities();
}

void Session::send_abilities() {
  const bool creative = game_mode_ == GameMode::creative;
  const bool spectator = game_mode_ == GameMode::spectator;
  flight_.flying = spectator || (flight_.flying && may_fly());
  connection_.send(protocol::Abilities{.invulnerable = creative || spectator,
                                       .flying = flight_.flying,
                                       .may_fly = may_fly(),
                                       .instant_build = creative,
                                       .flying_speed = flight_.speed / 2});
}

// What the player holds, sees and hears.

Vec3 Session::eye_position() const {
  return location().position + Vec3{0, body_->eye_height(), 0};
}

void Session::set_item(int slot, ItemStack item) {
  if (slot < 0 || slot >= inventory_slots) {
    throw std::out_of_range(fmt::format("an inventory has no slot {}", slot));
  }
  if (item.count > item.stack_limit()) {
    throw std::invalid_argument(
        fmt::format("{} {} do not fit one slot", item.count, name_of(item.type)));
  }
  inventory_.set(slot, std::move(item));
}

const ItemStack& Session::held_item(Hand hand) const {
  return inventory_[inventory_.slot_of(hand)];
}

void Session::select_slot(int hotbar_slot) {
  inventory_.select(hotbar_slot);
  connection_.send(protocol::HeldSlot{hotbar_slot});
  body_->show_equipment(inventory_);
}

Handle Session::open_menu(Menu menu) {
  inventory_.stow();
  return windows_.open(std::move(menu));
}

void Session::send_message(const Text& message) {
  connection_.send(protocol::SystemChat{message});
}

Reply Session::reply_later() {
  return [weak = std::weak_ptr{presence_.mailbox}](Text message) {
    if (const auto mailbox = weak.lock()) {
      mailbox->post(
          [message = std::move(message)](Session& reader) { reader.send_message(message); });
    }
  };
}

void Session::show_action_bar(const Text& text) {
  connection_.send(protocol::ActionBar{text});
}

void Session::show_title(const Title& title) {
  connection_.send(protocol::TitleTimes{static_cast<int>(title.fade_in),
                                        static_cast<int>(title.stay),
                                        static_cast<int>(title.fade_out)});
  connection_.send(protocol::Subtitle{title.subtitle});
  connection_.send(protocol::Title{title.title});
}

void Session::play_sound(const SoundEffect& sound) {
  connection_.send(protocol::PlaySound{sound, eye_position(), world_->sound_seed()});
}

void Session::show_particles(const ParticleEffect& effect, Vec3 position) {
  connection_.send(protocol::ShowParticles{effect, position});
}

void Session::push_pack(const ResourcePack& pack) {
  connection_.send(protocol::PushPack{pack});
  std::erase_if(packs_, [&](const OfferedPack& old) { return old.pack.id == pack.id; });
  packs_.push_back({pack});
}

void Session::pop_pack(Uuid pack) {
  connection_.send(protocol::PopPack{pack});
  std::erase_if(packs_, [&](const OfferedPack& old) { return old.pack.id == pack; });
}

bool Session::record(const protocol::PackResponse& response) {
  for (OfferedPack& offered : packs_) {
    if (offered.pack.id != response.id) continue;
    offered.status = response.status;
    if (offered.pack.required && response.status == PackStatus::declined) {
      kick(say()("kick.pack_required"));
    }
    return true;
  }
  return false;
}

}  // namespace rampart::server
