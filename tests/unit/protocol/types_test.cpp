#include "protocol/types/metadata.hpp"
#include "support.hpp"

namespace rampart::protocol::test {
namespace {

TEST_CASE("an id is found by its name, with or without the namespace") {
  CHECK(find_id<Item>("arrow") == Item::arrow);
  CHECK(find_id<Sound>("minecraft:entity.arrow.shoot") == Sound::entity_arrow_shoot);
  CHECK(name_of(Biome::plains) == "plains");
  for (const char* unknown : {"", "Arrow", "other:arrow", "arro", "zzz"}) {
    CHECK_FALSE(find_id<Item>(unknown));
  }
}

TEST_CASE("a block state keeps the defaults that are not named") {
  CHECK(BlockState().to_string() == "air");
  CHECK(BlockState(Block::oak_log).to_string() == "oak_log[axis=y]");
  CHECK(BlockState::parse("minecraft:oak_stairs[half=top]")->to_string() ==
        "oak_stairs[facing=north,half=top,shape=straight,waterlogged=false]");
  CHECK(BlockState(Block::oak_log).with("axis", "x") == BlockState::parse("oak_log[axis=x]"));
  CHECK(BlockState(Block::red_wool_slab).to_string() ==
        "red_wool_slab[type=bottom,waterlogged=false]");
}

TEST_CASE("a block state that does not exist is refused") {
  for (const char* text : {"", "[", "nothing", "oak_log[", "oak_log[axis]", "oak_log[axis=w]",
                           "oak_log[half=top]", "stone[axis=x]", "oak_log[axis=x]x"}) {
    CHECK_FALSE(BlockState::parse(text));
  }
  CHECK_THROWS_WITH(BlockState(Block::stone).with("axis", "x"), "the block stone has no axis=x");
}

TEST_CASE("light and fluid depend on the state") {
  const BlockState lamp = Block::redstone_lamp, slab = Block::oak_slab;
  CHECK(lamp.light_emission() == 0);
  CHECK(lamp.with("lit", "true").light_emission() == 15);
  CHECK(BlockState(Block::torch).light_emission() == 14);
  CHECK(lamp.light_opacity() == 15);
  CHECK(BlockState(Block::glass).light_opacity() == 0);
  CHECK(BlockState(Block::water).light_opacity() == 1);
  CHECK_FALSE(slab.holds_fluid());
  CHECK(slab.with("waterlogged", "true").holds_fluid());
  CHECK(BlockState(Block::lava).holds_fluid());
  CHECK(BlockState(Block::cave_air).is_air());
  CHECK_FALSE(slab.is_air());
}

TEST_CASE("entity types know what they are") {
  const EntityFacts& zombie = facts_of(EntityType::zombie);
  CHECK((zombie.living && zombie.mob && zombie.height == 1.95F));
  CHECK(zombie.hurt_sound == Sound::entity_zombie_hurt);
  CHECK(facts_of(EntityType::cave_spider).death_sound == Sound::entity_spider_death);
  CHECK((facts_of(EntityType::armor_stand).living && !facts_of(EntityType::armor_stand).mob));
  CHECK_FALSE(facts_of(EntityType::item_display).living);
  CHECK(has_field(EntityType::magma_cube, MetaField::slime_size));
  CHECK_FALSE(has_field(EntityType::item_display, MetaField::health));
}

TEST_CASE("a particle is complete only with its own option") {
  CHECK(is_complete({.particle = Particle::flame}));
  CHECK(is_complete({.particle = Particle::dust, .option = Dust{}}));
  CHECK(is_complete({.particle = Particle::block, .option = BlockState(Block::ice)}));
  CHECK(is_complete({.particle = Particle::trail, .option = Trail{}}));
  CHECK_FALSE(is_complete({.particle = Particle::dust}));
  CHECK_FALSE(is_complete({.particle = Particle::flame, .option = Dust{}}));
  CHECK_FALSE(is_complete({.particle = Particle::flash}));
}

TEST_CASE("a UUID reads with or without dashes, and nothing else does") {
  const Uuid id{0x0011223344556677, 0x8899aabbccddeeff};
  CHECK(id.to_string() == "00112233-4455-6677-8899-aabbccddeeff");
  CHECK(Uuid::parse(id.to_string()) == id);
  CHECK(Uuid::parse("00112233445566778899AABBCCDDEEFF") == id);
  for (const char* text :
       {"", "0011", "g0112233445566778899aabbccddeeff", "0011223-34455-6677-8899-aabbccddeeff"}) {
    CHECK_FALSE(Uuid::parse(text));
  }
}

TEST_CASE("three protocols are served, oldest first") {
  REQUIRE(versions().size() == 3);
  for (const Version& version : versions()) {
    CHECK(version.protocol == 775 + static_cast<int>(version.index));
    CHECK(find_version(version.protocol) == &version);
  }
  CHECK(find_version(774) == nullptr);
  CHECK(find_version(778) == nullptr);
}

}  // namespace
}  // namespace rampart::protocol::test
