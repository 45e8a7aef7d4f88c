#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plugins/api/leaderboard.hpp"
#include "plugins/api/player.hpp"
#include "plugins/testing/seen_map.hpp"
#include "plugins/testing/seen_status.hpp"
#include "protocol/types/face.hpp"

// The real server for a plugin's tests: on the test's own thread, without sockets, and ticking only
// when it is told to.
namespace rampart::testing {

struct SeenEntity {
  EntityId id{};
  EntityType type{};
  Location location;
  /// Its name, or a text display's text.
  std::string text;
  std::map<MetaField, MetaValue> metadata;
  std::map<EquipmentSlot, ItemStack> equipment;
  std::optional<Color> glow;

  /// Nothing if the plugin has not set it: `entity.get(meta::displayed_block)`.
  template <class T>
  std::optional<T> get(MetaKey<T> key) const {
    const auto found = metadata.find(key.field);
    if (found == metadata.end()) return std::nullopt;
    const auto& value = std::get<MetaAlternative<T>>(found->second);
    if constexpr (std::is_same_v<MetaAlternative<T>, T>) {
      return value;
    } else if constexpr (std::is_enum_v<T>) {
      return static_cast<T>(value.value);
    } else {
      return *value;
    }
  }
};

struct SeenParticles {
  Particle particle{};
  Vec3 position;
};

/// A part of a line of chat that runs a command when it is clicked.
struct ChatButton {
  std::string label, command;
};

struct SeenBossBar {
  std::string title;
  float progress = 0;
};

/// What a client has been sent, as plain text in its language. The lists only grow, and a test may
/// clear them.
struct Screen {
  std::vector<std::string> chat, titles, subtitles;
  std::vector<ChatButton> chat_buttons;
  std::vector<Sound> sounds;
  std::vector<SeenParticles> particles;
  std::string action_bar;
  /// How red the edges are, from 0 to 1.
  float tint = 0;
  /// From the top.
  std::vector<std::string> sidebar;
  std::map<Uuid, SeenBossBar> boss_bars;
  std::optional<std::string> kick_reason;
  /// Where a compass points: at first to the world's spawn.
  std::optional<BlockPos> compass;
  /// The biome of `WorldSky::set_biome`, from when the first chunk has it until the first loses it.
  std::optional<Biome> biome;
  /// Filled maps by their id. They stay through a change of world.
  std::map<int, SeenMap> maps;
};

/// A client. What it does reaches the server in the next tick. It loads worlds at once, has no
/// physics, and reaches any entity. To click a block it must `move_to` near it. The server paces
/// its actions as it does a real client's, so very many may take more than one tick.
class [[gnu::visibility("default")]] FakePlayer {
 public:
  struct State;
  explicit FakePlayer(std::unique_ptr<State> state);
  ~FakePlayer();

  /// A line of chat, or with a slash a command.
  void say(const std::string& line);
  void move_to(const Location& location, bool on_ground = true);
  /// Moves the vehicle that the player rides.
  void steer_to(const Location& location);
  /// Holds exactly these keys.
  void press(Keys keys);
  void sprint(bool sprinting = true);
  /// Opens an elytra.
  void glide();
  void leave_bed();
  /// Presses the button of the death screen.
  void respawn();
  void select_slot(int hotbar_slot);
  /// Takes the item that has this name into the main hand, from anywhere in the inventory. Throws
  /// std::invalid_argument if none has.
  void hold(std::string_view item);
  void swap_hands();
  /// At the air, or at an entity.
  void left_click(std::optional<EntityId> entity = {});
  void attack(EntityId target) { left_click(target); }
  void stab();
  /// Begins to dig it.
  void dig(BlockPos block, Face face = Face::down);
  void abort_digging(BlockPos block);
  void finish_digging(BlockPos block, Face face = Face::down);
  void right_click(std::optional<EntityId> entity = {});
  void right_click(BlockPos block) { use_on(block); }
  /// A right click with one hand, as to place a block. Without a `point`, it hits the middle of the
  /// face.
  void use_on(BlockPos block, Face face = Face::up, Hand hand = Hand::main,
              std::optional<Vec3f> point = {});
  /// Presses the use key for the item of that hand, and holds it until `release`.
  void use(Hand hand = Hand::main);
  void release();
  void drop(bool whole_stack = false);
  /// The button of the open menu that has this name. Throws std::invalid_argument if none has.
  void choose(std::string_view button);
  /// Clicks the latest button in chat whose label has `label` in it, and returns its command.
  /// Throws std::invalid_argument if none has.
  std::string click_in_chat(std::string_view label);
  void disconnect();
  /// From now on, all that the client sends takes this much longer, as over a link with that round
  /// trip.
  void set_delay(Ticks delay);

  Screen& screen();
  SeenStatus& status();
  bool is_online() const;

  // These read the server's own state, and throw std::logic_error once the player is offline.

  /// The player as plugins see them, and through that their world.
  Player& player();
  /// Those that this client sees, of one type or of all.
  std::vector<SeenEntity> entities(std::optional<EntityType> type = {});
  /// Where the client looks from, if a plugin has set a camera.
  std::optional<Location> camera();
  /// The open menu's buttons by slot, or none.
  std::map<int, ItemStack> menu();

 private:
  friend class FakeWindows;

  std::unique_ptr<State> state_;
};

struct JoinOptions {
  bool is_operator = false;
  std::string language = "en_us";
};

/// One at a time. Each call returns once the work that it caused is done: travel between worlds,
/// storage and background jobs. An error in the log meanwhile, such as a plugin's exception or a
/// refused module, is then thrown as std::runtime_error.
///
/// It has the server's own worlds, travel, storage and plugin loader, and its players exchange real
/// packets with it through memory. A background job must end by itself, or the call never returns.
/// With its one thread, the harness cannot show a data race.
class [[gnu::visibility("default")]] TestServer {
 public:
  /// Starts `modules`, which are paths apart by colons: pass `RAMPART_MODULES`. The server's folder
  /// is a temporary one, with `files` written there first, such as `server.properties` or
  /// `plugins/Shop/config.yml`.
  explicit TestServer(std::string_view modules,
                      const std::map<std::string, std::string>& files = {});
  ~TestServer();

  /// Logs a player in to the hub, with what they had when they last left. The reference lasts as
  /// long as the server. One whom a plugin refuses is offline, with a `kick_reason`. Throws
  /// std::logic_error if they are online.
  FakePlayer& join(const std::string& name, const JoinOptions& options = {});
  /// Ticks every world `count` times. Each tick is 50 ms for the timers of `Host`.
  void tick(int count = 1);
  /// Ticks until `is_done()`. Throws std::runtime_error if `most_ticks` were not enough.
  void tick_until(const std::function<bool()>& is_done, int most_ticks = 10'000);
  /// Sets the date and time that boards and `Host::utc_time` go by. It stands still otherwise.
  void set_time(UtcTime time);
  /// Runs a command as the console, and returns its answers. Of the server's own commands, the
  /// harness has only `games`, `hub` and its other names, `party` and `scores`.
  std::vector<std::string> run(std::string_view command);
  /// As `/reload`.
  void reload();
  /// Stops the server, which disconnects everyone, and starts it again in the same folder.
  void restart();
  /// Writes a file in the server's folder, for the next reload or restart to read.
  void write(const std::string& path, const std::string& content);
  const std::vector<std::string>& log() const;

 private:
  struct Surroundings;
  class Parts;
  std::unique_ptr<Surroundings> surroundings_;
  std::unique_ptr<Parts> parts_;
};

}  // namespace rampart::testing
