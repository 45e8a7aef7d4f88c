#pragma once

#include <span>

#include "protocol/codec/chunk.hpp"
#include "protocol/packets/packet.hpp"
#include "protocol/types/level_event.hpp"

namespace rampart::protocol {

struct ChunkCenter {
  static constexpr auto packet = Clientbound::set_chunk_cache_center;
  ChunkPos position;

  static void fields(auto& io, auto& self) {
    io.var_int(self.position.x);
    io.var_int(self.position.z);
  }
};

struct Chunk {
  static constexpr auto packet = Clientbound::level_chunk_with_light;
  ChunkPos position;
  /// The sections go from the bottom up, and must be exactly as many as the dimension has.
  std::span<const ChunkSection> sections;
  /// The light goes from the section below the world to the one above it. Sections past the end of
  /// the span are not sent.
  std::span<const LightSection> sky_light, block_light;
  /// This is the height of the lowest block.
  int min_y = 0;
  /// The details may include those of other chunks, which are skipped.
  const BlockDetails* details = nullptr;

  static void fields(auto& io, auto& self) {
    io(self.position.x, self.position.z);
    io.var_int(/*heightmaps*/ 0);
    const BlockPos corner{self.position.x * 16, self.min_y, self.position.z * 16};
    write_blocks(io, self.sections, corner, self.details);
    write_light(io, self.sky_light, self.block_light);
  }
};

/// Replaces the biomes of a chunk that the client holds.
struct ChunkBiomes {
  static constexpr auto packet = Clientbound::chunks_biomes;
  ChunkPos position;
  /// These are laid out as in a Chunk.
  std::span<const SectionBiomes> sections;

  static void fields(auto& io, auto& self) {
    io.var_int(/*chunks*/ 1);
    // The position is one long, whose high half is z.
    io(self.position.z, self.position.x);
    write_biomes(io, self.sections);
  }
};

struct LightUpdate {
  static constexpr auto packet = Clientbound::light_update;
  ChunkPos position;
  /// These are laid out as in a Chunk.
  std::span<const LightSection> sky_light, block_light;

  static void fields(auto& io, auto& self) {
    io.var_int(self.position.x);
    io.var_int(self.position.z);
    write_light(io, self.sky_light, self.block_light);
  }
};

struct BlockUpdate {
  static constexpr auto packet = Clientbound::block_update;
  BlockPos position;
  BlockState state;

  static void fields(auto& io, auto& self) { io(self.position, self.state); }
};

struct SectionUpdate {
  static constexpr auto packet = Clientbound::section_blocks_update;
  /// It counts in sections.
  BlockPos section;
  std::span<const IndexedBlock> blocks;

  static void fields(auto& io, auto& self) { write_section_update(io, self.section, self.blocks); }
};

/// `block` must be one that can have the detail.
struct BlockDetailUpdate {
  static constexpr auto packet = Clientbound::block_entity_data;
  BlockPos position;
  Block block;
  const BlockDetail& detail;

  static void fields(auto& io, auto& self) {
    io(self.position);
    write_block_entity(io, self.block, self.detail);
  }
};

struct ShowBlockEvent {
  static constexpr auto packet = Clientbound::block_event;
  BlockPos position;
  BlockEvent event;
  Block block;

  static void fields(auto& io, auto& self) {
    io(self.position, self.event.action, self.event.parameter);
    io.var_int(io.tables().blocks[static_cast<std::size_t>(self.block)]);
  }
};

struct ShowLevelEvent {
  static constexpr auto packet = Clientbound::level_event;
  BlockPos position;
  LevelEvent event;
  std::int32_t data = 0;

  static void fields(auto& io, auto& self) {
    io(static_cast<std::int32_t>(self.event), self.position, self.data, /*everywhere*/ false);
  }
};

/// This is the level event whose data is a block state, which each version numbers in its own way.
struct ShowBreaking {
  static constexpr auto packet = Clientbound::level_event;
  BlockPos position;
  BlockState block;

  static void fields(auto& io, auto& self) {
    io(ShowLevelEvent{self.position, LevelEvent{2001}, io.tables().wire_id(self.block)});
  }
};

/// A client keeps one set of cracks for each digger. A stage outside 0 to 9 removes it.
struct ShowCracks {
  static constexpr auto packet = Clientbound::block_destruction;
  EntityId digger{};
  BlockPos position;
  std::int8_t stage = 0;

  static void fields(auto& io, auto& self) { io(self.digger, self.position, self.stage); }
};

/// Ends the client's predictions up to `sequence`.
struct BlockChangedAck {
  static constexpr auto packet = Clientbound::block_changed_ack;
  std::int32_t sequence = 0;

  static void fields(auto& io, auto& self) { io.var_int(self.sequence); }
};

struct DefaultSpawn {
  static constexpr auto packet = Clientbound::set_default_spawn_position;
  std::string_view level;
  BlockPos position;
  Rotation rotation;

  static void fields(auto& io, auto& self) {
    io.identifier(self.level);
    io(self.position, self.rotation);
  }
};

/// Sets the overworld's clock; 6000 is noon. In each tick the client then adds `rate` to it.
struct SetTime {
  static constexpr auto packet = Clientbound::set_time;
  std::int64_t time_of_day = 0;
  std::int64_t game_time = 0;
  float rate = 0;

  static void fields(auto& io, auto& self) {
    io(self.game_time);
    io.var_int(/*clocks*/ 1);
    io.var_int(io.tables().overworld_clock);
    io.var_long(self.time_of_day);
    io(/*partial tick*/ 0.0F, self.rate);
  }
};

/// The level goes from 0 to 1.
template <std::uint8_t Event>
struct WeatherLevel {
  static constexpr auto packet = Clientbound::game_event;
  float level = 0;

  static void fields(auto& io, auto& self) { io(Event, self.level); }
};
using RainLevel = WeatherLevel<7>;
using ThunderLevel = WeatherLevel<8>;

struct TickingState {
  static constexpr auto packet = Clientbound::ticking_state;
  float rate = 20;
  bool frozen = false;

  static void fields(auto& io, auto& self) { io(self.rate, self.frozen); }
};

struct PlaySound {
  static constexpr auto packet = Clientbound::sound;
  SoundEffect effect;
  Vec3 position;
  /// The seed picks one of the sound's recordings, so vary it.
  std::int64_t seed = 0;

  static void fields(auto& io, auto& self) {
    io(self.effect.sound);
    io.var_int(self.effect.category);
    io.eighths(self.position);
    io(self.effect.volume, self.effect.pitch, self.seed);
  }
};

/// A sound that moves with an entity.
struct PlayEntitySound {
  static constexpr auto packet = Clientbound::sound_entity;
  SoundEffect effect;
  EntityId entity{};
  std::int64_t seed = 0;

  static void fields(auto& io, auto& self) {
    io(self.effect.sound);
    io.var_int(self.effect.category);
    io(self.entity, self.effect.volume, self.effect.pitch, self.seed);
  }
};

struct StopSound {
  static constexpr auto packet = Clientbound::stop_sound;
  Sound sound{};

  static void fields(auto& io, auto& self) {
    io(/*by name, in any category*/ std::uint8_t{2}, name_of(self.sound));
  }
};

struct BorderCenter {
  static constexpr auto packet = Clientbound::set_border_center;
  double x = 0, z = 0;

  static void fields(auto& io, auto& self) { io(self.x, self.z); }
};

struct BorderSize {
  static constexpr auto packet = Clientbound::set_border_size;
  double size = 0;

  static void fields(auto& io, auto& self) { io(self.size); }
};

struct BorderResize {
  static constexpr auto packet = Clientbound::set_border_lerp_size;
  double from = 0, to = 0;
  std::int64_t ticks = 0;

  static void fields(auto& io, auto& self) {
    io(self.from, self.to);
    io.var_long(self.ticks);
  }
};

/// The screen's edges turn red this long before a shrinking border comes.
struct BorderWarningTime {
  static constexpr auto packet = Clientbound::set_border_warning_delay;
  std::int32_t ticks = 0;

  static void fields(auto& io, auto& self) { io.var_int(self.ticks); }
};

/// The screen's edges turn red from this distance to the world border, and redder nearer to it.
struct BorderWarning {
  static constexpr auto packet = Clientbound::set_border_warning_distance;
  std::int32_t blocks = 0;

  static void fields(auto& io, auto& self) { io.var_int(self.blocks); }
};

/// The particles are shown even from far away, so that a player who flies high above sees them.
struct ShowParticles {
  static constexpr auto packet = Clientbound::level_particles;
  const ParticleEffect& effect;
  Vec3 position;

  static void fields(auto& io, auto& self) {
    const ParticleEffect& effect = self.effect;
    if (io.since(v26_3)) io.particle(effect);
    io(/*long distance*/ true, /*always show*/ false, self.position, effect.spread, effect.speed);
    if (io.since(v26_3)) {
      io(effect.speed, effect.speed);
      io.var_int(effect.count);
      io.var_int(/*randomisation*/ 0);
    } else {
      io(effect.count);
      io.particle(effect);
    }
  }
};

}  // namespace rampart::protocol
