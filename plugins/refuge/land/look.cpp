#include "plugins/refuge/land/drawing/canvas.hpp"
#include "plugins/refuge/land/land.hpp"

namespace rampart::refuge {
namespace {

Atmosphere haze(std::uint32_t sky, std::uint32_t fog, float start, float end,
                Atmosphere::Particles particles) {
  return {.sky_color = sky,
          .fog_color = fog,
          .fog_start = start,
          .fog_end = end,
          .particles = {particles}};
}

}  // namespace

DimensionType land_dimension() {
  return {.min_y = 0,
          .height = landgen::land_height,
          .atmosphere = {.cloud_color = 0xB0E6E0D8, .cloud_height = 150}};
}

BiomeType region_biome(Region region) {
  switch (region) {
    case Region::farmland:
      return {.water_color = 0x3F86B8,
              .grass_color = 0x93B352,
              .foliage_color = 0x76A338,
              .atmosphere = haze(0x86AEDC, 0xDCDCC4, 60, 420, {Particle::white_ash, 0.001F})};
    case Region::city:
      return {.water_color = 0x4C7480,
              .grass_color = 0x84985A,
              .foliage_color = 0x668A42,
              .atmosphere = haze(0x8098B8, 0xC8C2B4, 40, 380, {Particle::white_ash, 0.012F})};
    case Region::marsh: {
      BiomeType marsh{.downfall = 0.9F,
                      .water_color = 0x4A7A5C,
                      .grass_color = 0x687438,
                      .foliage_color = 0x657C30,
                      .atmosphere = haze(0x88A498, 0xA4B49C, 16, 260, {Particle::mycelium, 0.01F})};
      marsh.atmosphere.water_fog_color = 0x2A3014;
      return marsh;
    }
    case Region::wastes:
      return {.temperature = 2,
              .downfall = 0,
              .has_precipitation = false,
              .grass_color = 0xB0A060,
              .foliage_color = 0x9E8C4C,
              .atmosphere = haze(0xC8A488, 0xE8BC88, 40, 340, {Particle::ash, 0.02F})};
    case Region::heights:
      break;
  }
  return {.temperature = -0.4F,
          .water_color = 0x3A62B4,
          .grass_color = 0x7E9C84,
          .foliage_color = 0x608C70,
          .atmosphere = haze(0x8CB0E4, 0xD8E4F0, 50, 380, {Particle::snowflake, 0.002F})};
}

BiomeType toxic_fog_biome() {
  BiomeType fog{
      .has_precipitation = false,
      .water_color = 0x7C8C24,
      .grass_color = 0x909C3C,
      .foliage_color = 0x808C30,
      .atmosphere = haze(0x9CA84C, 0xA8B256, 1, 24, {Particle::spore_blossom_air, 0.03F})};
  fog.atmosphere.sky_fog_end = 24;
  fog.atmosphere.sky_light_color = 0xE0F0A0;
  fog.atmosphere.cloud_color = 0;
  return fog;
}

BiomeType energy_storm_biome() {
  BiomeType storm{
      .water_color = 0x4C3C98,
      .grass_color = 0x6C8060,
      .foliage_color = 0x587058,
      .atmosphere = haze(0x1C0C38, 0x40246C, 16, 150, {Particle::electric_spark, 0.02F})};
  storm.atmosphere.sky_light_color = 0xD4C0FF;
  storm.atmosphere.sky_light_strength = 0.8F;
  storm.atmosphere.cloud_color = 0xF0301850;
  return storm;
}

}  // namespace rampart::refuge
