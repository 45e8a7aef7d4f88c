#include "protocol/packets/play/world.hpp"
#include "printer.hpp"
#include "protocol/packets/configuration.hpp"
#include "protocol/packets/play/maps.hpp"

namespace rampart::protocol {
namespace {

void chunk(const Printer& sample) {
  std::vector<BlockState> few(blocks_per_section, Block::stone), many(blocks_per_section);
  few[1] = few[2] = Block::water;
  // More states than a palette holds.
  Json many_runs;
  const char* instruments[] = {"harp", "snare", "hat", "bass", "flute", "bell"};
  for (int index = 0; index < 300; ++index) {
    const std::string state = fmt::format("note_block[instrument={},note={},powered={}]",
                                          instruments[index / 50], index % 25, index % 50 < 25);
    many[index] = BlockState::parse(state).value();
    many_runs.push_back({state, 1});
  }
  many_runs.push_back({"air", 3796});

  const ChunkSection sections[] = {{few, Biome::desert}, {}, {many}};
  const std::vector<std::uint8_t> levels(light_bytes_per_section, 0x55);
  const LightSection sky[] = {{}, {levels}, {.sent = false}, {levels}}, block[] = {{levels}, {}};
  const std::string light = '"' + std::string(2 * light_bytes_per_section, '5') + '"';
  sample(Chunk{{-3, 4}, sections, sky, block}, "ChunkData",
         R"("chunkX": -3, "chunkZ": 4, "chunkData": {"sections": [
           {"blocks": 4096, "fluids": 2, "biomes": [14, 14, 14, 14],
            "runs": [["stone", 1], ["water[level=0]", 2], ["stone", 4093]]},
           {"blocks": 0, "fluids": 0, "biomes": [40, 40, 40, 40], "runs": [["air", 4096]]},
           {"blocks": 300, "runs": )" +
             many_runs.dump() + R"(}]},
           "lightData": {"skyMask": [1, 3], "emptySkyMask": [0], "blockMask": [0],
           "emptyBlockMask": [1], "skyLight": [)" +
             light + "," + light + R"(], "blockLight": [)" + light + "]}");
}

void furnished_chunk(const Printer& sample) {
  std::vector<Biome> two(biomes_per_section, Biome::plains), many = two;
  two[1] = two[63] = Biome::desert;
  // More than a palette holds: the first of the registry, which is sorted by name.
  for (int cell = 0; cell < 8; ++cell) many[cell] = static_cast<Biome>(cell);
  many[8] = Biome::desert;

  std::vector<BlockState> blocks(blocks_per_section);
  blocks[0x001] = Block::oak_sign;
  blocks[0x123] = Block::chest;
  blocks[0x200] = Block::campfire;
  blocks[0xfff] = Block::decorated_pot;
  const BlockDetails details{
      {{-15, -48, 0}, block_detail::Sign{{{"Gate"}}}},
      {{-16, -46, 0}, block_detail::Display{{std::nullopt, Item::cod}}},
      {{-1, -33, 15},
       block_detail::Pot{{Item::brick, Item::heart_pottery_sherd, Item::brick, Item::brick}}}};
  const ChunkSection sections[] = {{.biomes = two}, {.blocks = blocks, .biomes = many}};
  sample(Chunk{.position = {-1, 0}, .sections = sections, .min_y = -64, .details = &details},
         "ChunkData",
         R"("chunkData": {"sections": [{"biomes": [40, 14, 40, 14]}, {"biomes": [0, 1, 14, 40]}],
            "blockEntities": {"chest": {"position": [3, -47, 2]},
              "campfire": {"position": [0, -46, 0], "nbt": {"Items": [{"Slot": 1, "id": "cod"}]}},
              "decorated_pot": {"position": [15, -33, 15],
                "nbt": {"sherds": ["brick", "heart_pottery_sherd", "brick", "brick"]}}}})");
}

void changed_blocks(const Printer& sample) {
  // Stone is state 1 and block 1. Minestom leaves a section's place and its blocks packed.
  const IndexedBlock blocks[] = {{0x123, Block::stone}, {0xF00, {}}};
  sample(SectionUpdate{{1, 3, 2}, blocks}, "MultiBlockChange",
         fmt::format(R"("chunkSectionPosition": {}, "blocks": [{}, 15])",
                     (std::int64_t{1} << 42) + (2 << 20) + 3, 0x1321));
  const std::vector<std::uint8_t> levels(light_bytes_per_section, 0x55);
  const LightSection sky[] = {{}, {levels}}, block[] = {{.sent = false}, {}};
  sample(LightUpdate{{-3, 4}, sky, block}, "UpdateLight",
         R"("chunkX": -3, "chunkZ": 4, "lightData": {"skyMask": [1], "emptySkyMask": [0],
            "blockMask": [], "emptyBlockMask": [1]})");
  sample(BlockDetailUpdate{{1, -2, 3}, Block::oak_sign, block_detail::Sign{{{"Gate"}}}},
         "BlockEntityData", R"("blockPosition": [1, -2, 3], "type": "sign")");
  sample(ShowBlockEvent{{1, -2, 3}, {1, 2}, Block::stone}, "BlockAction",
         R"("blockPosition": [1, -2, 3], "actionId": 1, "actionParam": 2, "blockId": 1)");
  sample(ShowLevelEvent{{1, -2, 3}, LevelEvent::potion_splash, 77}, "WorldEvent",
         R"("effectId": 2002, "position": [1, -2, 3], "data": 77, "disableRelativeVolume": false)");
  sample(ShowBreaking{{1, -2, 3}, Block::stone}, "WorldEvent", R"("effectId": 2001, "data": 1)");
  sample(ShowCracks{EntityId{300}, {1, -2, 3}, 7}, "BlockBreakAnimation",
         R"("entityId": 300, "blockPosition": [1, -2, 3], "destroyStage": 7)");
}

void maps(const Printer& sample) {
  const MapDecoration markers[] = {{MapIcon::red_x, -5, 7, 8}};
  sample(MapMarkers{300, markers}, "MapData",
         R"("mapId": 300, "icons": [{"type": 26, "x": -5, "z": 7, "direction": 8}])");
  const std::vector<std::uint8_t> colors(6, 0x12);
  sample(MapPixels{300, 4, 5, 2, 3, colors}, "MapData",
         R"("mapId": 300,
            "colorContent": {"columns": 2, "rows": 3, "x": 4, "z": 5, "data": "121212121212"})");
}

void sky(const Printer& sample) {
  const SectionBiomes biomes[1]{};
  sample(ChunkBiomes{{-3, 4}, biomes}, "ChunkBiomes", R"("chunks": [{"chunkX": -3, "chunkZ": 4}])");
  sample(SetTime{30'000, 5, 2.5}, "SetTime",
         R"("clocks": {"0": {"totalTicks": 30000, "rate": 2.5}})");
  sample(RainLevel{0.5}, "ChangeGameState", R"("reason": "RAIN_LEVEL_CHANGE", "value": 0.5)");
  sample(ThunderLevel{1}, "ChangeGameState", R"("reason": "THUNDER_LEVEL_CHANGE", "value": 1)");
  sample(BorderCenter{1.5, -2}, "WorldBorderCenter", R"("x": 1.5, "z": -2)");
  sample(BorderSize{40.5}, "WorldBorderSize", R"("diameter": 40.5)");
  sample(BorderResize{40, 8, 600}, "WorldBorderLerpSize",
         R"("oldDiameter": 40, "newDiameter": 8, "speed": 600)");
  sample(BorderWarningTime{300}, "WorldBorderWarningDelay", R"("warningTime": 300)");
}

/// ServerPackets.java has Minestom's codecs read each of these entries whole.
void own_entries(const Printer& sample) {
  const Atmosphere air{1,
                       2,
                       3,
                       4,
                       5,
                       6,
                       0x80FFFFFF,
                       100,
                       7,
                       8,
                       9,
                       0.5,
                       0.25,
                       10,
                       11,
                       {{Particle::ash, 0.5}},
                       {{Sound::music_dragon, 1, 2, true}},
                       Sound::ambient_cave};
  const OwnEntries own{{{"rampart:day", {.atmosphere = air}},
                        {"rampart:cave", {0, 32, false, false, DimensionType::Skybox::none}}},
                       {{"rampart:ash", {2, 0, false, 1, 2, 3, air}}, {"rampart:plain", {}}}};
  Deflater deflater;
  Buffer out;
  encode_registries(out, {sample.version, "", no_compression, deflater, sample.state}, true, own);
  for (Bytes rest = out.bytes(); const auto size = take_var_int(rest);) {
    const Bytes packet = std::exchange(rest, rest.subspan(*size)).first(*size);
    if (text_of(packet).find("rampart:") == std::string_view::npos) continue;
    sample.print(fmt::format("{:02x}", fmt::join(packet, "")), "RegistryData", Json::object());
  }
}

void world(const Printer& sample) {
  sample(ChunkCenter{{-3, 4}}, "UpdateViewPosition", R"("chunkX": -3, "chunkZ": 4)");
  sample(BlockUpdate{{-1, -64, 70000}, BlockState(Block::oak_log).with("axis", "z")}, "BlockChange",
         R"("blockPosition": [-1, -64, 70000], "blockStateId": "oak_log[axis=z]")");
  sample(BlockChangedAck{300}, "AcknowledgeBlockChange", R"("sequence": 300)");
  sample(DefaultSpawn{"rampart:hub", {1, 2, -3}, {90, 45}}, "SpawnPosition",
         R"("worldPos": {"dimension": "rampart:hub", "blockPosition": [1, 2, -3]},
            "yaw": 90, "pitch": 45)");
  sample(SetTime{6000, 77}, "SetTime",
         R"("gameTime": 77, "clocks": {"0": {"totalTicks": 6000, "rate": 0}})");
  sample(TickingState{40, true}, "SetTickState", R"("tickRate": 40, "isFrozen": true)");
  sample(PlaySound{{Sound::entity_zombie_hurt, 2, 0.5, SoundCategory::ui}, {1.5, 2, -3}, 9},
         "SoundEffect", R"("soundEvent": "entity.zombie.hurt", "source": "UI", "volume": 2,
                           "pitch": 0.5, "origin": [1.5, 2, -3], "seed": 9)");
  sample(PlayEntitySound{{Sound::music_dragon, 2, 0.5, SoundCategory::music}, sample_entity, 9},
         "EntitySoundEffect", R"("soundEvent": "music.dragon", "source": "MUSIC", "volume": 2,
                                 "pitch": 0.5, "entityId": 300, "seed": 9)");
  sample(StopSound{Sound::music_dragon}, "StopSound", R"("source": null, "sound": "music.dragon")");
  sample(BorderWarning{2'000'000'000}, "WorldBorderWarningReach", R"("warningBlocks": 2000000000)");

  const auto particles = [&](Particle particle, decltype(ParticleEffect::option) option,
                             const std::string& values) {
    sample(ShowParticles{{particle, 300, {1, 2, 3}, 0.5, option}, {4, 5, 6}}, "Particle",
           R"("overrideLimiter": true, "x": 4, "y": 5, "z": 6, "offsetX": 1, "offsetY": 2,
              "offsetZ": 3, "maxSpeed": 0.5, "particleCount": 300, "particle": )" +
               values);
  };
  particles(Particle::flame, {}, R"({"key": "flame"})");
  particles(Particle::dust, Dust{0x102030, 2}, R"({"key": "dust", "color": "102030", "scale": 2})");
  particles(Particle::block, BlockState(Block::ice), R"({"key": "block", "block": "ice"})");
  particles(Particle::trail, Trail{{7, 8, 9}, 0x102030, 200},
            R"({"key": "trail", "target": [7, 8, 9], "color": "102030", "duration": 200})");
}

}  // namespace

void print_world_samples(const Version& version) {
  chunk({version});
  furnished_chunk({version});
  changed_blocks({version});
  maps({version});
  sky({version});
  own_entries({version, State::configuration});
  world({version});
}

}  // namespace rampart::protocol
