#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "server/world/hosted_world.hpp"
#include "server/world/player/body.hpp"
#include "server/world/player/camera.hpp"
#include "server/world/player/client.hpp"
#include "server/world/player/destination.hpp"
#include "server/world/player/dialog_view.hpp"
#include "server/world/player/input.hpp"
#include "server/world/player/lasting_state.hpp"
#include "server/world/player/map_view.hpp"
#include "server/world/player/motion.hpp"
#include "server/world/player/receipts.hpp"
#include "server/world/player/status.hpp"
#include "server/world/sky/screen_tint.hpp"

namespace rampart::server {

/// A player for as long as they are in one world, and all that a plugin sees of them.
class WorldPlayer final : public Player {
 public:
  /// Shows the client the world.
  WorldPlayer(HostedWorld& world, Client& client, LastingState& state);
  WorldPlayer(const WorldPlayer&) = delete;
  virtual ~WorldPlayer() = default;

  // For its world.

  /// Handles their mail and their input. Returns whether any of it awaits an answer.
  bool receive(Clock::time_point now);
  void queue_changes(Clock::time_point now);
  void write();
  /// Takes back what the client would otherwise keep of this world. Returns where the player goes.
  Destination leave();
  bool is_leaving() const { return !std::holds_alternative<Staying>(destination_); }
  bool is_disconnecting() const { return std::holds_alternative<ToExit>(destination_); }
  bool is_watching() const { return watching_; }
  protocol::PlayerInfo::Entry tab_entry() const;
  /// Sends the player home, or from a hub that closes to the one that replaces it.
  void evict(ToHome way = {});
  bool keeps(const std::string& name) const { return kept_.contains(name); }
  void drop_kept(const std::string& name) { kept_.erase(name); }
  void drop_kept() { std::exchange(kept_, {}); }

  // For its input, and for commands.

  const Messages& say() const { return world_.worker().say; }
  Client& client() { return client_; }
  LastingState& state() { return state_; }
  const LastingState& state() const { return state_; }
  Connection& connection() { return client_.connection(); }
  Inventory& inventory() override { return state_.inventory(); }
  DialogView& dialog_view() { return dialog_; }
  void accept(protocol::ContainerClosed closed);
  Body& body() { return body_; }
  ScreenTint& tint() { return tint_; }
  Motion& motion() { return motion_; }
  /// Whether a click on it can be honest.
  bool reaches(BlockPos block) const;
  /// Takes a move of the client's that stands.
  void step_to(const Location& to, bool on_ground);
  void set_back(Vec3 position);
  void follow_vehicle();
  void set_sprinting(bool sprinting);
  void request_gliding();
  void request_flying(bool flying);
  /// Selects a slot without telling the client.
  void change_slot(int hotbar_slot);
  /// Does nothing if they are using the other hand.
  void stop_using(Hand hand);
  void show_item_in_use();
  void accept(protocol::KeepAliveReply reply, Clock::time_point now);
  const std::optional<Camera>& camera() const { return camera_; }
  /// Returns whether the server had asked for it.
  bool accept(protocol::Pong pong);
  void update(const protocol::ClientInformation& information);
  /// Shows a line that `speaker` said, if they read chat.
  void send_chat(const Text& speaker, const Text& line);

  // For ranks and moderation.

  const Standing& standing() const { return client_.grants().standing; }
  void set_grants(Grants grants);
  /// Tells them if they are muted.
  bool may_speak();
  bool ignores(Uuid speaker) const;
  /// Whether no other client knows that they are here: they observe, or have vanished in the hub.
  bool is_unseen() const { return is_unseen_; }
  /// Sends a packet about their entry in the tab list to all who hold that.
  void send_about_entry(const auto& packet) {
    Connection* const own = &connection();
    (is_unseen_ ? Viewers{{&own, 1}} : world_.viewers()).send(packet);
  }
  /// An observer watches one player, and is none of the world's players.
  bool is_observer() const { return watched_ != Uuid{}; }
  Uuid watched() const { return watched_; }
  void become_observer(Uuid watched);
  /// Tells them if they are not, since they are in a game.
  bool is_free_to_watch();
  void go_to_watch(ToWorld way);
  /// Puts off a disconnect until the hub, so that plugins hear of it.
  void exit_through_hub();

  // For a match that they may rejoin.

  const Status& status() const { return status_ ? *status_ : Status::fresh(); }
  /// Gives a player who has just entered what they had when they last left this world.
  void restore(const Status& status);

  // The plugin API.

  std::string_view name() const override { return profile().name; }
  bool has_permission(std::string_view permission) const override {
    return client_.grants().allow(permission);
  }
  void send_message(const Text& message) override;
  Reply reply_later() override;
  const Profile& profile() const override { return state_.profile(); }
  HostedWorld& world() override { return world_; }
  const std::string& server_address() const override { return client_.server_address(); }
  std::span<const std::string> groups() const override { return client_.grants().groups; }
  void keep(const std::string& name, Handle handle) override { kept_[name] = std::move(handle); }
  EntityId id() const override { return body_.avatar_id(); }
  const Location& location() const override { return body_.location(); }
  Vec3 eye_position() const override;
  void teleport(const Location& location) override;
  GameMode game_mode() const override { return state_.game_mode(); }
  void set_game_mode(GameMode mode) override;
  void set_flight(Flight flight) override;
  Flight flight() const override { return state_.flight(); }
  Keys keys() const override { return input_.keys(); }

  bool is_on_ground() const override { return motion_.on_ground; }
  bool is_sprinting() const override { return body_.stance().sprinting && !sprint_spent_; }
  void stop_sprinting() override { sprint_spent_ = true; }
  Pose pose() const override { return body_.stance().pose(); }
  void set_pose(std::optional<Pose> pose) override;
  BodySize size() const override;
  Vec3 velocity() const override { return motion_.velocity; }
  void set_velocity(Vec3 velocity) override;
  double fall_distance() const override { return motion_.fall_distance; }
  void set_fall_distance(double blocks) override;

  float health() const override { return status().health; }
  void set_health(float health) override;
  float absorption() const override { return status().absorption; }
  void set_absorption(float absorption) override;
  FoodBar food() const override { return status().food; }
  void set_food(FoodBar food) override;
  ExperienceBar experience() const override { return status().experience; }
  void set_experience(ExperienceBar experience) override;
  using Player::kill;
  void kill(Text message, const DamageSource& cause) override;
  bool is_dead() const override { return status_ && status_->life >= Status::Life::dead; }
  void respawn() override;

  void add_effect(const StatusEffect& effect) override;
  void remove_effect(Effect effect) override;
  std::span<const StatusEffect> effects() const override { return status().effects; }
  int effect_level(Effect effect) const override;
  double attribute(Attribute attribute) const override;
  double base_attribute(Attribute attribute) const override;
  using Player::set;
  void set(Attribute attribute, double base) override;
  void add_modifier(Attribute attribute, AttributeModifier modifier) override;
  void remove_modifier(Attribute attribute, std::string_view id) override;
  void set_burning(bool burning) override { body_.set(&Stance::burning, burning); }
  void set_glowing(bool glowing) override;
  void set_invisible(bool invisible) override;

  Ticks round_trip() override;
  Receipt request_receipt() override { return receipts().request(); }
  bool has_confirmed(Receipt receipt) const override {
    return receipts_ && receipts_->is_confirmed(receipt);
  }

  void set_camera(const Location& location, Ticks glide) override;
  void reset_camera() override;
  Ticks latency() const override { return camera_ ? camera_->latency(world_.age()) : Ticks{}; }
  const ItemStack& item(int slot) const override { return state_.inventory()[slot]; }
  void set_item(int slot, ItemStack item) override;
  const ItemStack& held_item(Hand hand) const override;
  int selected_slot() const override { return state_.inventory().selected(); }
  void select_slot(int hotbar_slot) override;
  void start_using(Hand hand) override;
  void stop_using() override;
  std::optional<ItemInUse> item_in_use() const override;
  void set_cooldown(Item item, Ticks duration) override;
  Ticks cooldown(Item item) const override;
  void show_action_bar(const Text& text) override;
  void show_title(const Title& title) override;
  void show_sidebar(Sidebar sidebar) override { client_.show_sidebar(std::move(sidebar)); }
  void refresh_advancements() override { client_.advancements().mark_stale(); }
  void play_sound(const SoundEffect& sound) override;
  void stop_sound(Sound sound) override;
  void tint_screen(float strength) override;
  void show_particles(const ParticleEffect& effect, Vec3 position) override;
  void draw_map(int id, const MapPicture& picture) override;
  void mark_map(int id, std::span<const MapMarker> markers) override;
  void point_compass(BlockPos target) override;
  Handle open_menu(Menu menu) override;
  void open_container(Container& container) override;
  Container* viewed_container() const override { return client_.windows().container(); }
  void close_container() override;
  Handle show_dialog(Dialog dialog) override;
  void push_pack(const ResourcePack& pack) override { client_.push_pack(pack); }
  void pop_pack(Uuid pack) override { client_.pop_pack(pack); }
  std::span<const OfferedPack> packs() const override { return client_.packs(); }
  using Player::join;
  using Player::start_game;
  bool start_game(std::shared_ptr<Map> map, GameFactory make_game,
                  OnTravelRefusal on_refusal) override;
  bool join(std::shared_ptr<const WorldLink> world, std::function<void(Player&)> on_arrival,
            OnTravelRefusal on_refusal) override;
  bool is_silent() const override { return input_.is_silent(); }
  void set_watching(bool watching) override { watching_ = watching; }
  void send_home() override;
  void kick(const Text& reason) override;
  bool send_to_server(std::string_view name) override;
  void transfer(std::string_view host, int port) override;
  bool was_transferred() const override { return client_.was_transferred(); }
  void send_plugin_message(std::string_view channel, std::string_view data) override;
  void store_cookie(std::string_view key, std::string_view value) override;
  void request_cookie(std::string_view key) override { client_.request_cookie(key); }
  detail::Poster poster() override;

 private:
  /// Sends all that must come before the position and the chunks, which the body sends.
  Body enter();
  void send_level();
  /// Sends what a client forgets when a login or a respawn packet makes its player anew.
  void show_fresh_player();
  void clear_overlays();
  GameMode shown_game_mode() const;
  void send_game_mode();
  void send_abilities();
  void send_changes();
  void send_windows(Inventory::Slots changed);
  void after_closing(Container* container, bool by_player);
  void announce(std::uint8_t tab_parts);
  void show_game_mode();
  protocol::SpawnInfo spawn_info(std::string_view level) const;
  Receipts& receipts();

  void follow_fall();
  void follow_swimming();

  Status& edit_status();
  void tick_status();
  void send_vitals();
  void set_metadata(MetaField field, MetaValue value) override;
  void show_glow_and_invisibility();
  void show_effects();
  void count_down_effects();
  void change_attribute(const protocol::AttributeEntry& entry);
  void send_attribute(protocol::AttributeEntry entry);
  void take_back_attributes();

  void die(const Text& message, bool shows_screen);
  void tick_death();
  void close_death_screen();

  HostedWorld& world_;
  Client& client_;
  LastingState& state_;
  Destination destination_;
  Uuid watched_;
  bool is_unseen_ = standing().is_vanished && world_.is_hub();
  bool watching_ = false, sprint_spent_ = false;
  bool health_due_ = true, experience_due_ = true;
  bool title_shown_ = false, action_bar_shown_ = false;
  /// How many `InventoryClosed` events are being raised, one inside the other.
  std::uint8_t closings_ = 0;
  ScreenTint tint_;
  /// These two are declared before the body, because `enter` uses them.
  std::optional<BlockPos> compass_;
  std::optional<Camera> camera_;
  Body body_;
  Motion motion_;
  Input input_;
  /// These two are null until a plugin needs them.
  std::unique_ptr<Status> status_;
  std::unique_ptr<Receipts> receipts_;
  DialogView dialog_;
  MapView maps_;
  std::map<std::string, Handle> kept_;
};

/// The letter that has its reader watched by the owner of that mailbox.
Mailbox::Letter calling_observer(std::weak_ptr<Mailbox> observer);

}  // namespace rampart::server
