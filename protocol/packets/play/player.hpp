#pragma once

#include <span>

#include "protocol/packets/packet.hpp"
#include "protocol/types/status_effect.hpp"

// These packets tell a client about its own player, and fill the tab list.
namespace rampart::protocol {

struct SpawnInfo {
  Environment environment = Environment::overworld;
  /// The level's name is an identifier. A client drops its chunks and entities at a Respawn only if
  /// the name changes.
  std::string_view level;
  GameMode game_mode = GameMode::survival;
  /// Puts the horizon at the bottom of the world. Otherwise the sky is black below y = 63.
  bool flat = true;

  static void fields(auto& io, auto& self) {
    io(self.environment);
    io.identifier(self.level);
    io(/*hashed seed*/ std::int64_t{});
    io.var_int(self.game_mode);
    io(/*no previous game mode*/ static_cast<std::int8_t>(io.since(v26_3) ? 0 : -1));
    io(/*debug*/ false, self.flat, /*has died*/ false);
    io.var_int(/*portal cooldown*/ 0);
    io.var_int(/*sea level*/ 63);
  }
};

struct Login {
  static constexpr auto packet = Clientbound::login;
  /// The id must not be 0.
  EntityId entity{};
  SpawnInfo spawn;
  std::int32_t max_players = 0;
  std::int32_t view_distance = 0;
  bool online_mode = false;

  static void fields(auto& io, auto& self) {
    io(static_cast<std::int32_t>(self.entity), /*hardcore*/ false);
    io.var_int(/*levels*/ 1);
    io.identifier(self.spawn.level);
    io.var_int(self.max_players);
    io.var_int(self.view_distance);
    io.var_int(/*simulation distance*/ self.view_distance);
    io(/*reduced debug info*/ false, /*death screen*/ true, /*limited crafting*/ false, self.spawn);
    if (io.since(v26_2)) io(self.online_mode);
    // Without this, the client warns that chat cannot be verified. It does not make the client
    // refuse unsigned chat.
    io(/*enforces secure chat*/ true);
  }
};

/// The client makes its player anew, without items, effects, cooldowns or experience.
struct Respawn {
  static constexpr auto packet = Clientbound::respawn;
  SpawnInfo spawn;
  /// Whether the new player has the attributes and the metadata of the old one.
  bool keeps_data = false;

  static void fields(auto& io, auto& self) {
    io(self.spawn);
    io.flags(/*attributes*/ self.keeps_data, /*metadata*/ self.keeps_data);
  }
};

/// Moves the player and stops it. The client answers with AcceptTeleport.
struct PlayerPosition {
  static constexpr auto packet = Clientbound::player_position;
  std::int32_t teleport_id = 0;
  Location location;
  /// The player goes on looking where they do, whatever the rotation above.
  bool keeps_view = false;

  static void fields(auto& io, auto& self) {
    constexpr std::int32_t relative_yaw_and_pitch = 0x08 | 0x10;
    io.var_int(self.teleport_id);
    io(self.location.position, /*velocity*/ Vec3{});
    io(self.keeps_view ? Rotation{} : self.location.rotation);
    io(self.keeps_view ? relative_yaw_and_pitch : 0);
  }
};

/// Moves the vehicle that the client steers.
struct VehiclePosition {
  static constexpr auto packet = Clientbound::move_vehicle;
  Location location;

  static void fields(auto& io, auto& self) { io(self.location.position, self.location.rotation); }
};

/// The client sees and hears from an entity that it holds, until the next Respawn.
struct SetCamera {
  static constexpr auto packet = Clientbound::set_camera;
  EntityId entity{};

  static void fields(auto& io, auto& self) { io(self.entity); }
};

/// The client answers with Pong, once it has handled all that came before.
struct Ping {
  static constexpr auto packet = Clientbound::ping;
  std::int32_t id = 0;

  static void fields(auto& io, auto& self) { io(self.id); }
};

struct Abilities {
  static constexpr auto packet = Clientbound::player_abilities;
  bool invulnerable = false, flying = false, may_fly = false, instant_build = false;
  float flying_speed = 0.05F, walking_speed = 0.1F;

  static void fields(auto& io, auto& self) {
    io.flags(self.invulnerable, self.flying, self.may_fly, self.instant_build);
    io(self.flying_speed, self.walking_speed);
  }
};

/// Bots take the first of these in a world as the sign that they have spawned.
struct Health {
  static constexpr auto packet = Clientbound::set_health;
  float health = 20;
  std::int32_t food = 20;
  float saturation = 5;

  static void fields(auto& io, auto& self) {
    io(self.health);
    io.var_int(self.food);
    io(self.saturation);
  }
};

struct Experience {
  static constexpr auto packet = Clientbound::set_experience;
  /// The progress towards the next level goes from 0 to 1.
  float progress = 0;
  std::int32_t level = 0, points = 0;

  static void fields(auto& io, auto& self) {
    io(self.progress);
    io.var_int(self.level);
    io.var_int(self.points);
  }
};

/// Replaces the effect of that type. The client applies none of its attribute modifiers, and keeps
/// it past its time.
struct AddEffect {
  static constexpr auto packet = Clientbound::update_mob_effect;
  EntityId entity{};
  StatusEffect effect;

  static void fields(auto& io, auto& self) {
    io(self.entity, self.effect.effect);
    io.var_int(self.effect.level - 1);
    io.var_int(self.effect.duration);
    io.flags(self.effect.ambient, self.effect.particles, self.effect.icon);
  }
};

struct RemoveEffect {
  static constexpr auto packet = Clientbound::remove_mob_effect;
  EntityId entity{};
  Effect effect{};

  static void fields(auto& io, auto& self) { io(self.entity, self.effect); }
};

struct ItemCooldown {
  static constexpr auto packet = Clientbound::cooldown;
  /// An item's group is its name, unless a component says otherwise.
  std::string_view group;
  /// 0 ends it.
  std::int32_t ticks = 0;

  static void fields(auto& io, auto& self) {
    io.identifier(self.group);
    io.var_int(self.ticks);
  }
};

/// The screen's button sends a ClientCommand, and a Respawn closes it.
struct DeathScreen {
  static constexpr auto packet = Clientbound::player_combat_kill;
  EntityId player{};
  const Text& message;

  static void fields(auto& io, auto& self) { io(self.player, self.message); }
};

template <Clientbound Name>
struct EmptyList {
  static constexpr auto packet = Name;

  static void fields(auto& io, auto&) { io.var_int(/*entries*/ 0); }
};

/// These answer a ClientCommand. The client's screen shows "loading" until its answer comes.
using NoStatistics = EmptyList<Clientbound::award_stats>;
using NoGameRules = EmptyList<Clientbound::game_rule_values>;

struct GameEvent {
  static constexpr auto packet = Clientbound::game_event;
  enum class Kind : std::uint8_t { change_game_mode = 3, wait_for_chunks = 13 };

  Kind kind = Kind::wait_for_chunks;
  float value = 0;

  static constexpr GameEvent game_mode(GameMode mode) {
    return {Kind::change_game_mode, static_cast<float>(mode)};
  }

  static void fields(auto& io, auto& self) { io(static_cast<std::uint8_t>(self.kind), self.value); }
};

/// The level goes from 0 to 4. From 2 on, the client offers its game mode switcher.
struct OperatorLevel {
  static constexpr auto packet = Clientbound::entity_event;
  EntityId player{};
  std::uint8_t level = 0;

  static void fields(auto& io, auto& self) {
    io(static_cast<std::int32_t>(self.player), static_cast<std::uint8_t>(24 + self.level));
  }
};

/// Adds players to the tab list, or changes them. A player must be added before its entity.
struct PlayerInfo {
  static constexpr auto packet = Clientbound::player_info_update;
  static constexpr std::uint8_t profile = 0x01, game_mode = 0x04, listed = 0x08, latency = 0x10,
                                order = 0x40, hat = 0x80,
                                add = profile | game_mode | listed | latency | hat;
  struct Entry {
    const Profile& profile;
    GameMode game_mode = GameMode::survival;
    std::int32_t latency_ms = 0;
    bool hat = true;
    bool listed = true;
    /// A higher one stands nearer to the top.
    std::int32_t order = 0;
  };

  /// The constants above, combined, say which parts of each entry are sent.
  std::uint8_t parts = add;
  std::span<const Entry> entries;

  static void fields(auto& io, auto& self) {
    io(self.parts);
    io.list(self.entries, [&](const Entry& entry) {
      if (self.parts & profile) {
        io(entry.profile);
      } else {
        io(entry.profile.id);
      }
      if (self.parts & game_mode) io.var_int(entry.game_mode);
      if (self.parts & listed) io(entry.listed);
      if (self.parts & latency) io.var_int(entry.latency_ms);
      if (self.parts & order) io.var_int(entry.order);
      if (self.parts & hat) io(entry.hat);
    });
  }
};

struct RemovePlayerInfo {
  static constexpr auto packet = Clientbound::player_info_remove;
  std::span<const Uuid> players;

  static void fields(auto& io, auto& self) { io.list(self.players); }
};

}  // namespace rampart::protocol
