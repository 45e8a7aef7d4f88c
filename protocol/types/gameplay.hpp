#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "protocol/types/block_state.hpp"
#include "protocol/types/geometry.hpp"
#include "protocol/types/ids.hpp"
#include "protocol/types/optional_box.hpp"
#include "protocol/types/text.hpp"
#include "protocol/types/uuid.hpp"

// The small values that packets and the plugin API have in common.
namespace rampart {

/// An id is unique within one world for as long as its entity lives.
enum class EntityId : std::int32_t {};

enum class GameMode : std::uint8_t { survival, creative, adventure, spectator };
/// A dimension. The values after `end` are those that the server adds to vanilla's: `blizzard`,
/// which is always there, and those of `Host::add_dimension`. `blizzard` is a night with blue fog
/// and snowfall.
enum class Environment : std::uint8_t { overworld, nether, end, blizzard };
enum class Hand : std::uint8_t { main, off };
/// Animals wear armor, a carpet or a harness on their `body`.
enum class EquipmentSlot : std::uint8_t {
  main_hand,
  off_hand,
  feet,
  legs,
  chest,
  head,
  body,
  saddle,
};
enum class BossBarColor : std::uint8_t { pink, blue, red, green, yellow, purple, white };

/// The movement keys that a player holds.
struct Keys {
  bool forward = false, back = false, left = false, right = false;
  bool jump = false, sneak = false, sprint = false;

  bool operator==(const Keys&) const = default;
};

struct Profile {
  struct Property {
    std::string name, value;
    std::optional<std::string> signature;

    bool operator==(const Property&) const = default;
  };

  /// Replaces parts of a skin by textures of a resource pack, such as `pack:entity/guide`.
  struct PackSkin {
    std::string body, cape, elytra;
    std::optional<bool> is_slim;

    bool operator==(const PackSkin&) const = default;
  };

  Uuid id;
  std::string name;
  /// The skin, as the session server signed it. For a mannequin that has none, and only a name or
  /// only an id, each client looks it up.
  std::vector<Property> properties;
  /// Only a mannequin shows it.
  OptionalBox<PackSkin> pack_skin;

  bool operator==(const Profile&) const = default;
};

enum class SoundCategory : std::uint8_t {
  master,
  music,
  record,
  weather,
  block,
  hostile,
  neutral,
  player,
  ambient,
  voice,
  ui,
};

struct SoundEffect {
  Sound sound{};
  /// At volume 1 a sound is heard 16 blocks away. Above 1 it carries further but gets no louder.
  float volume = 1;
  float pitch = 1;
  SoundCategory category = SoundCategory::master;
};

struct Dust {
  std::uint32_t rgb = 0;
  float scale = 1;

  bool operator==(const Dust&) const = default;
};

/// A particle that flies to `target` in `duration` ticks.
struct Trail {
  Vec3 target;
  std::uint32_t rgb = 0;
  int duration = 0;

  bool operator==(const Trail&) const = default;
};

/// The highest byte is the opacity.
struct ParticleTint {
  std::uint32_t argb = 0xFFFFFFFF;

  bool operator==(const ParticleTint&) const = default;
};

struct ParticleEffect {
  Particle particle{};
  int count = 1;
  Vec3f spread;
  float speed = 0;
  /// Particle::dust needs a Dust, Particle::block and the like a BlockState, Particle::trail a
  /// Trail, and entity_effect, flash and tinted_leaves a ParticleTint. The plain ones take none.
  std::variant<std::monostate, Dust, BlockState, Trail, ParticleTint> option;

  bool operator==(const ParticleEffect&) const = default;
};

/// Returns whether `effect` carries the option that its particle needs. Clients disconnect
/// otherwise.
bool is_complete(const ParticleEffect& effect);

struct ResourcePack {
  Uuid id;
  std::string url;
  /// The checksum is 40 hexadecimal digits. If it is empty, the client checks nothing.
  std::string sha1;
  bool required = false;
  std::optional<Text> prompt;
};

enum class PackStatus : std::uint8_t {
  loaded,
  declined,
  download_failed,
  accepted,
  downloaded,
  invalid_url,
  reload_failed,
  discarded,
};

constexpr bool is_final(PackStatus status) {
  return status != PackStatus::accepted && status != PackStatus::downloaded;
}

}  // namespace rampart
