#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "plugins/api/container.hpp"
#include "plugins/api/dialog.hpp"
#include "plugins/api/map_picture.hpp"
#include "plugins/api/menu.hpp"
#include "plugins/api/player_status.hpp"
#include "plugins/api/sender.hpp"
#include "plugins/api/travel_refusal.hpp"
#include "plugins/api/world.hpp"

namespace rampart {

/// 0 to 8 are the hotbar, 9 to 35 the rows above it, 36 to 39 boots to helmet, 40 the off hand.
inline constexpr int inventory_slots = 41;
inline constexpr int off_hand_slot = 40;

struct Flight {
  bool allowed = false;
  bool flying = false;
  /// On Bukkit's scale, where creative mode flies at 0.1.
  float speed = 0.1F;

  bool operator==(const Flight&) const = default;
};

struct Title {
  Text title, subtitle;
  Ticks fade_in{10}, stay{60}, fade_out{20};
};

struct Sidebar {
  Text title;
  /// From the top; a client shows at most 15.
  std::vector<Text> lines;
};

struct OfferedPack {
  ResourcePack pack;
  /// Empty until the client answers.
  std::optional<PackStatus> status;
};

/// A player in a world. Use it only on that world's worker, from `PlayerEntered` to `PlayerLeft`.
class Player : public Sender {
 public:
  virtual const Profile& profile() const = 0;
  virtual World& world() = 0;
  /// The `host:port` that the client says it connected to. Like all that a client says, untrusted.
  virtual const std::string& server_address() const = 0;
  /// The names of their groups, with the heaviest first. Being an operator adds none. Valid until
  /// the end of the tick. The group `default` is always among them.
  virtual std::span<const std::string> groups() const = 0;
  bool is_in_group(std::string_view group) const { return std::ranges::count(groups(), group) > 0; }
  /// Holds `handle`, in place of the last one of that `name`, until the player leaves this world or
  /// any plugin is reloaded. For a menu or a task that no `Game` is there to own.
  virtual void keep(const std::string& name, Handle handle) = 0;

  /// Other players' clicks name this player by it, in this world.
  virtual EntityId id() const = 0;
  virtual const Location& location() const = 0;
  virtual Vec3 eye_position() const = 0;
  /// A place beyond the map's margin leads to the spawn instead; see `Blueprint`.
  virtual void teleport(const Location& location) = 0;
  virtual GameMode game_mode() const = 0;
  virtual void set_game_mode(GameMode mode) = 0;
  virtual void set_flight(Flight flight) = 0;
  virtual Flight flight() const = 0;
  virtual Keys keys() const = 0;

  // How they move. The client decides most of this, and the server believes it.

  virtual bool is_on_ground() const = 0;
  bool is_sneaking() const { return keys().sneak; }
  virtual bool is_sprinting() const = 0;
  /// They count as walking until their client begins a new sprint, as after a sprinting hit.
  virtual void stop_sprinting() = 0;
  /// Standing, crouching, swimming, gliding (`fall_flying`), sleeping or dying.
  virtual Pose pose() const = 0;
  /// Replaces the pose that the server has worked out, until it is given none. Their own client
  /// does not follow it. Use it for crawling, which the server cannot know of.
  virtual void set_pose(std::optional<Pose> pose) = 0;
  /// It follows the pose and `Attribute::scale`.
  virtual BodySize size() const = 0;
  /// The step of their last move, in blocks a tick. It is zero once they stand still.
  virtual Vec3 velocity() const = 0;
  /// Replaces their speed, in blocks a tick, as knockback or a launch pad does.
  virtual void set_velocity(Vec3 velocity) = 0;
  /// How far they have descended since they last stood, swam, climbed, flew or were teleported. A
  /// step upwards, a cobweb, slow falling and levitation end a fall too, but a refused move does
  /// not.
  virtual double fall_distance() const = 0;
  virtual void set_fall_distance(double blocks) = 0;

  // Their state, which begins anew in each world. The server shows it, but never hurts, heals or
  // feeds anybody.

  /// In half hearts, up to `Attribute::max_health`.
  virtual float health() const = 0;
  /// At 0 or less it is `kill`. It does nothing to the dead. It shows no hit;
  /// `WorldEntities::show_damage` does.
  virtual void set_health(float health) = 0;
  virtual float absorption() const = 0;
  virtual void set_absorption(float absorption) = 0;
  virtual FoodBar food() const = 0;
  virtual void set_food(FoodBar food) = 0;
  virtual ExperienceBar experience() const = 0;
  virtual void set_experience(ExperienceBar experience) = 0;

  /// Raises `PlayerDeath`, and unless that is cancelled `PlayerDied`. The dead neither move nor
  /// click, and have no effects.
  virtual void kill(Text message, const DamageSource& cause) = 0;
  void kill(Text message = {}) { kill(std::move(message), {}); }
  virtual bool is_dead() const = 0;
  /// Does what the button of the death screen does. It does nothing to the living.
  virtual void respawn() = 0;

  /// Replaces the effect of that type. The server counts it down, and applies what it does to
  /// attributes, invisibility and glow. The client does the work of night vision, levitation and
  /// the like. Poison and regeneration need the gameplay library.
  virtual void add_effect(const StatusEffect& effect) = 0;
  virtual void remove_effect(Effect effect) = 0;
  /// Each has the time that it has left. Valid until an effect is added or removed.
  virtual std::span<const StatusEffect> effects() const = 0;
  /// It is 0 without that effect.
  virtual int effect_level(Effect effect) const = 0;

  /// The value with all modifiers, within the attribute's range. Items add nothing by themselves.
  /// The 30% of a sprint are left out.
  virtual double attribute(Attribute attribute) const = 0;
  virtual double base_attribute(Attribute attribute) const = 0;
  /// Sets the base value. Throws std::invalid_argument for an attribute that players lack.
  virtual void set(Attribute attribute, double base) = 0;
  /// Replaces the modifier that has the same id. Throws std::invalid_argument for an id that is no
  /// identifier, or is `sprinting`.
  virtual void add_modifier(Attribute attribute, AttributeModifier modifier) = 0;
  virtual void remove_modifier(Attribute attribute, std::string_view id) = 0;

  // How they look, to themselves and to others, until the next world.

  virtual void set_burning(bool burning) = 0;
  virtual void set_glowing(bool glowing) = 0;
  /// Their equipment can still be seen.
  virtual void set_invisible(bool invisible) = 0;
  /// Sets another field of their metadata, such as `meta::air_supply` or `meta::sleeping_pos`.
  /// Throws std::invalid_argument for a field that players lack or that the server keeps.
  template <class T>
  void set(MetaKey<T> key, std::type_identity_t<T> value) {
    set_metadata(key.field, MetaValue{std::in_place_type<MetaAlternative<T>>, std::move(value)});
  }

  // Their link.

  /// How long an answer from their client takes: 1 on a perfect link. A client can inflate it.
  virtual Ticks round_trip() = 0;
  /// Asks the client to confirm all that it has been sent by the end of this tick. A client goes on
  /// sending moves for a round trip after a push or a change of blocks, and a receipt tells those
  /// from the moves that it made afterwards.
  virtual Receipt request_receipt() = 0;
  /// Once this is true, the input that is being handled was made with that knowledge. A client can
  /// delay its receipts, so wait only so long.
  virtual bool has_confirmed(Receipt receipt) const = 0;

  /// Until `reset_camera` or the next world, the player sees and hears from `location`. A further
  /// call moves the view there over `glide`. Their keys and clicks still come, but move neither
  /// them nor the view; their hotbar and body are not drawn, though a held item is. Throws
  /// std::invalid_argument for a place where no player may be.
  ///
  /// Move the camera with the same glide, and in the same ticks, as what it follows. The client
  /// aims its clicks from there, and still draws boss bars, the sidebar, titles, the action bar and
  /// menus. A respawn from the death screen ends the camera.
  virtual void set_camera(const Location& location, Ticks glide) = 0;
  virtual void reset_camera() = 0;
  /// The age of the last tick that the client had seen when it sent its latest input: 1 or 2 on a
  /// perfect link. Measured only while there is a camera, and 0 without one. A client can make it
  /// as large as it likes.
  virtual Ticks latency() const = 0;

  /// Players rearrange their items as in vanilla, but put none into bundles, and drop one only if a
  /// listener allows the `ItemDrop`. They can neither copy nor destroy a tagged item, even in
  /// creative mode.
  virtual const ItemStack& item(int slot) const = 0;
  virtual void set_item(int slot, ItemStack item) = 0;
  /// The same items, to give, count and take: `player.inventory().give({Item::arrow, 16})`.
  virtual ItemSlots& inventory() = 0;
  virtual const ItemStack& held_item(Hand hand) const = 0;
  virtual int selected_slot() const = 0;
  virtual void select_slot(int hotbar_slot) = 0;
  int slot_of(Hand hand) const { return hand == Hand::main ? selected_slot() : off_hand_slot; }
  /// Shows everyone the player drawing, raising or eating the item of that hand. It ends when they
  /// let go, choose another slot, swap hands or die.
  virtual void start_using(Hand hand) = 0;
  virtual void stop_using() = 0;
  virtual std::optional<ItemInUse> item_in_use() const = 0;
  /// Greys out all items of that type, which raise no `ItemUse` meanwhile. 0 ends it.
  virtual void set_cooldown(Item item, Ticks duration) = 0;
  /// The time that is left.
  virtual Ticks cooldown(Item item) const = 0;

  virtual void show_action_bar(const Text& text) = 0;
  virtual void show_title(const Title& title) = 0;
  /// Until the next world; an empty one hides it. It sends only the lines that changed.
  virtual void show_sidebar(Sidebar sidebar) = 0;
  /// Has each `AdvancementTab` asked for their steps at the end of this tick. What is newly done
  /// then shows its toast.
  virtual void refresh_advancements() = 0;
  /// At the player's ears, for them alone. Music is a sound of the category `music`.
  virtual void play_sound(const SoundEffect& sound) = 0;
  /// Every sound also stops when the player changes world.
  virtual void stop_sound(Sound sound) = 0;
  /// Reddens the screen's edges, from 0 to 1, until the next call or world.
  virtual void tint_screen(float strength) = 0;
  virtual void show_particles(const ParticleEffect& effect, Vec3 position) = 0;
  /// Sets what filled maps with that `map_id` show this player. It sends only the rectangle that
  /// has changed, for the 16 maps that were last drawn or marked in this world. The plugin chooses
  /// the id, and the server stores nothing but that. A client keeps its pictures from earlier
  /// worlds, so draw and mark a map in each world that uses it.
  virtual void draw_map(int id, const MapPicture& picture) = 0;
  /// Replaces that map's markers, and sends nothing if they look the same. Throws
  /// std::invalid_argument for more than 1,024, or for a number that is not finite.
  virtual void mark_map(int id, std::span<const MapMarker> markers) = 0;
  /// Until the next world, their plain compasses point there instead of to the spawn.
  virtual void point_compass(BlockPos target) = 0;
  /// Open until the player closes it or leaves the world, another opens, or the handle goes.
  virtual Handle open_menu(Menu menu) = 0;
  /// Open until the player closes it or leaves the world, another opens, or it is destroyed.
  virtual void open_container(Container& container) = 0;
  /// The open container or menu, or null.
  virtual Container* viewed_container() const = 0;
  virtual void close_container() = 0;
  /// Shown until the player answers it or leaves the world, another screen opens, or the handle
  /// goes. Throws std::invalid_argument for inputs that a client could not show or answer.
  virtual Handle show_dialog(Dialog dialog) = 0;
  /// The client answers with `PackStatusChanged`.
  virtual void push_pack(const ResourcePack& pack) = 0;
  virtual void pop_pack(Uuid pack) = 0;
  /// Those pushed and not popped, the one of `server.properties` included.
  virtual std::span<const OfferedPack> packs() const = 0;

  /// Opens a world of `map` on the least busy worker, makes its game there and moves the player in,
  /// with an empty inventory. Before that, their inventory, game mode, flight and place are written
  /// to disk. They get those back, and their sidebar, however the visit ends: `send_home`, a closed
  /// world, a disconnect or a crash. Returns false, and does nothing, if they are already on their
  /// way somewhere. Otherwise they set out, and if they are refused they go home, where
  /// `on_refusal` runs; without one, the server tells them why.
  virtual bool start_game(std::shared_ptr<Map> map, GameFactory make_game,
                          OnTravelRefusal on_refusal) = 0;
  bool start_game(std::shared_ptr<Map> map, GameFactory make_game) {
    return start_game(std::move(map), std::move(make_game), {});
  }
  /// As `start_game`, into a world that is open.
  /// `on_arrival` runs there just before `PlayerEntered`, and must be of that world's plugin.
  virtual bool join(std::shared_ptr<const WorldLink> world, std::function<void(Player&)> on_arrival,
                    OnTravelRefusal on_refusal) = 0;
  bool join(std::shared_ptr<const WorldLink> world, std::function<void(Player&)> on_arrival) {
    return join(std::move(world), std::move(on_arrival), {});
  }
  /// Whether their link has stalled, so that they neither see the game nor act in it. That is so
  /// once they have answered no keep-alive for 1.5 s; one who is merely idle still answers. It is
  /// false in the hub.
  virtual bool is_silent() const = 0;
  /// A game stands still while all its players are silent: its tasks do not run, its `age` does not
  /// grow, and the input from the stall is delivered in order afterwards. Until the next world, a
  /// player who only watches does not keep it running, and follows their party's leader as from the
  /// hub.
  virtual void set_watching(bool watching) = 0;
  /// Ends the visit, at the end of this tick. Does nothing in the hub.
  virtual void send_home() = 0;
  virtual void kick(const Text& reason) = 0;

  // Other servers. These throw std::invalid_argument for what would disconnect a client. A channel
  // or a key is an identifier, such as `my_plugin:ticket`.

  /// Asks the proxy to move them to its server called `name`. They stay if it cannot. Returns
  /// false, and does nothing, unless a proxy forwards this server's players.
  virtual bool send_to_server(std::string_view name) = 0;
  /// Tells their client to leave for the server at that address, which must accept transfers.
  virtual void transfer(std::string_view host, int port) = 0;
  /// Whether their client says that a transfer has brought it here.
  virtual bool was_transferred() const = 0;
  /// Sends up to 1 MiB to their client, or to the proxy on the way. Answers are `PluginMessage`s.
  /// No channel needs registering. For a mod that waits for `minecraft:register`, send that
  /// yourself.
  virtual void send_plugin_message(std::string_view channel, std::string_view data) = 0;
  /// Their client keeps up to 5,120 bytes under `key`, through transfers and until it disconnects.
  virtual void store_cookie(std::string_view key, std::string_view value) = 0;
  /// The client answers with `CookieReceived`, in whichever world they are by then.
  virtual void request_cookie(std::string_view key) = 0;

  /// This is how an `Answer` finds the player.
  virtual detail::Poster poster() = 0;

 protected:
  ~Player() = default;

 private:
  virtual void set_metadata(MetaField field, MetaValue value) = 0;
};

}  // namespace rampart
