#include "entity_samples.hpp"
#include "server/maps/entities/entity_reader.hpp"
#include "server/maps/world_template.hpp"
#include "snbt.hpp"
#include "tests/unit/support/catch.hpp"

namespace rampart::test::saved_entities {
namespace {

using namespace entity_samples;
using block_detail::Dye;
using server::anvil::Nbt;
using server::anvil::NbtDocument;
using Lines = std::vector<std::string>;

void visit_nbt(const Value& root, const auto& visit) {
  const std::string bytes = file_of(root);
  visit(NbtDocument{}.parse(protocol::bytes_of(bytes)));
}

/// The world has one picture, which is map 7.
void visit_file(const std::string& path, const std::function<void(const Nbt&)>& visit) {
  if (path == "data/map_8.dat") throw std::runtime_error("corrupt");
  const Value colors{protocol::Tag::byte_array, big_endian(16384) + std::string(16384, '\x12')};
  if (path == "data/map_7.dat")
    visit_nbt(compound({{"data", compound({{"colors", colors}})}}), visit);
}

struct Reading {
  Lines lines, notes;
  server::anvil::Warnings warnings{lines};
  server::saved::EntityReader reader{{{-100, 0, -100}, {100, 255, 100}}, warnings, visit_file};

  Reading& add(Sample sample, int times = 1) {
    visit_nbt(Snbt::parse(sample.snbt), [&](const Nbt& root) {
      for (int time = 0; time < times; ++time) reader.read(root, sample.data_version);
    });
    return *this;
  }
  std::vector<StaticEntity> take() {
    notes = reader.report_left_out();
    return reader.take();
  }
};

StaticEntity read_one(Sample sample) {
  const std::vector<StaticEntity> entities = Reading{}.add(sample).take();
  REQUIRE(entities.size() == 1);
  return entities.front();
}

StaticEntity read_mob(std::int32_t version, const std::string& fields) {
  return read_one({version, "{Pos:[0d,0d,0d],NoAI:1b," + fields + "}"});
}

template <class T>
std::optional<T> field(const StaticEntity& entity, MetaKey<T> key) {
  const auto* value = std::get_if<MetaAlternative<T>>(entity.find(key.field));
  if (value == nullptr) return std::nullopt;
  if constexpr (std::is_enum_v<T>) {
    return static_cast<T>(value->value);
  } else if constexpr (std::same_as<MetaAlternative<T>, T>) {
    return *value;
  } else {
    return **value;
  }
}

template <class T>
bool has(const StaticEntity& entity, MetaKey<T> key, const std::type_identity_t<T>& value) {
  const std::optional<T> found = field(entity, key);
  return found.has_value() && *found == value;
}

bool wears(const StaticEntity& entity, EquipmentSlot slot, const ItemStack& item) {
  const auto worn = std::ranges::find(entity.equipment, slot, &StaticEntity::Worn::slot);
  return worn != entity.equipment.end() && worn->item == item;
}

TEST_CASE("a text display keeps all its fields, and nothing that a click would do") {
  const StaticEntity text = read_one(json_hologram);
  CHECK(text.location == Location{{1.5, 65, 2.5}, {30, -10}});
  CHECK(has(text, meta::displayed_text, Text{"Hi", Rgb{0x12abef}}.in_font("pack:big")));
  CHECK(has(text, meta::billboard, meta::turns_upright));
  CHECK(has(text, meta::brightness, 3 << 4 | 12 << 20));
  CHECK(
      (has(text, meta::view_range, 2) && has(text, meta::width, 4) && has(text, meta::height, 5)));
  CHECK((has(text, meta::shadow_radius, 1.5) && has(text, meta::shadow_strength, 0.5)));
  CHECK((has(text, meta::flags, meta::glowing) && has(text, meta::glow_color, 255)));
  CHECK((has(text, meta::line_width, 90) && has(text, meta::text_background, -16777216)));
  CHECK((has(text, meta::text_opacity, 200) && has(text, meta::text_flags, 0x13)));
  CHECK((has(text, meta::translation, {1, 2, 3}) && has(text, meta::scale, {2, 2, 1})));
  CHECK(has(text, meta::left_rotation, {0, 1, 0, 0}));
  CHECK(text.find(MetaField::right_rotation) == nullptr);
}

TEST_CASE("since 1.21.5 a text is NBT, and its strings are not JSON") {
  Reading reading;
  Text expected = Text{"Hi", Rgb{0x12abef}}.in_font("pack:big");
  expected.children = {"{}", Text::keybind("key.jump").with_shadow(0xff0000), {}};
  CHECK(has(reading.add(nbt_hologram).take().at(0), meta::displayed_text, expected));
  CHECK(reading.lines == Lines{"parts of texts are left out: sprite (1)"});
}

TEST_CASE("passengers stay on their vehicle, and outlast one that is not shown") {
  const StaticEntity block = read_one(stacked_displays);
  CHECK(has(block, meta::displayed_block, BlockState::parse("oak_log[axis=x]").value()));
  REQUIRE(block.passengers.size() == 1);
  CHECK(has(block.passengers[0], meta::item_display_mode, 5));
  CHECK(has(block.passengers[0], meta::displayed_item,
            {.type = Item::paper,
             .model = "pack:hat",
             .model_data = ModelData{{2}, {1}, {"a"}, {Rgb{255}}}}));

  const StaticEntity donkey = read_one(jockey);
  CHECK(donkey.type == EntityType::donkey);
  CHECK(
      (has(donkey, meta::has_chest, true) && wears(donkey, EquipmentSlot::saddle, {Item::saddle})));
  REQUIRE(donkey.passengers.size() == 1);
  CHECK(donkey.passengers[0].type == EntityType::zombie_villager);
  CHECK(has(donkey.passengers[0], meta::baby, true));
}

TEST_CASE("one armor stand looks the same whichever release saved it") {
  const Sample sample = GENERATE(stand_of_1_8, stand_of_1_20, stand_of_26_1);
  CAPTURE(sample.data_version);
  const StaticEntity stand = read_one(sample);
  CHECK(
      (has(stand, meta::armor_stand_flags, 0x05) && has(stand, meta::left_arm_pose, {10, 20, 30})));
  CHECK(has(stand, meta::custom_name_visible, true));
  CHECK(field(stand, meta::custom_name).value().value().plain() == "Red");
  CHECK(stand.equipment.size() == 3);
  CHECK(wears(stand, EquipmentSlot::main_hand,
              {.type = Item::red_banner, .banner = BannerDesign{{}, {{"creeper", Dye::black}}}}));
  CHECK(wears(stand, EquipmentSlot::chest,
              {.type = Item::leather_chestplate, .glint = true, .dye = Rgb{255}}));
  CHECK(
      wears(stand, EquipmentSlot::head, {.type = Item::player_head, .skin = HeadSkin{"c2tpbg=="}}));
}

TEST_CASE("a mannequin keeps its skin, pose and size") {
  const StaticEntity guide = read_one(mannequin);
  CHECK(has(guide, meta::profile,
            {.name = "Alice",
             .pack_skin = Profile::PackSkin{.body = "pack:entity/guide", .is_slim = true}}));
  CHECK((has(guide, meta::skin_parts, 0x3e) && has(guide, meta::main_arm, Arm::left)));
  CHECK((has(guide, meta::pose, Pose::crouching) && has(guide, meta::description, std::nullopt)));
  CHECK(guide.scale == 3);
  CHECK(wears(guide, EquipmentSlot::off_hand,
              {.type = Item::shield, .banner = BannerDesign{Dye{5}}}));
  CHECK(
      wears(guide, EquipmentSlot::feet,
            {.type = Item::iron_boots, .trim = ArmorTrim{TrimMaterial::gold, TrimPattern::wild}}));
}

TEST_CASE("frames and paintings hang in their block, also when a schematic has moved them") {
  const StaticEntity art = read_one(painting), frame = read_one(framed_map);
  CHECK((art.location.position == Vec3{4, 65, 3} && frame.location.position == Vec3{4, 65, 3}));
  CHECK((has(art, meta::facing, meta::Direction::south) &&
         has(frame, meta::facing, meta::Direction::up)));
  CHECK(has(art, meta::painting_variant, meta::PaintingVariant::skull_and_roses));
  CHECK((has(frame, meta::item_rotation, 3) && has(frame, meta::flags, meta::invisible)));
  CHECK((frame.picture.size() == 16384 && frame.picture[0].id == 0x12));

  Reading reading;
  visit_nbt(Snbt::parse(painting.snbt), [&](const Nbt& root) {
    reading.reader.read(root, v1_12, "painting", {7, 67, 3.03125});
  });
  CHECK(reading.take().at(0).location.position == Vec3{6, 66, 3});
  // Until 1.13 a frame's 1 was west.
  CHECK(has(read_mob(v1_8, R"(id:"ItemFrame",Facing:1b)"), meta::facing, meta::Direction::west));
}

TEST_CASE("mobs without AI keep their variants, colours and sizes") {
  using namespace meta;
  CHECK(has(read_mob(v1_16, R"(id:"sheep",Color:14b,Sheared:1b)"), wool, 0x1e));
  CHECK(has(read_mob(v26_1, R"(id:"cow",Age:-24000)"), baby, true));
  CHECK(
      has(read_mob(v26_1, R"(id:"cow",variant:"minecraft:warm")"), cow_variant, CowVariant::warm));
  CHECK(has(read_mob(v26_1, R"(id:"cat",variant:"minecraft:jellie")"), cat_variant,
            CatVariant::jellie));
  CHECK(has(read_mob(v1_12, R"(id:"ocelot",CatType:3)"), cat_variant, CatVariant::siamese));
  CHECK(has(read_mob(v1_8, R"(id:"Wolf",CollarColor:4b)"), collar_color, 11));
  CHECK(has(read_mob(v1_16, R"(id:"wolf",Sitting:1b,Owner:[I;1,2,3,4])"), tamable_flags, 0x05));
  CHECK(has(read_mob(v1_16, R"(id:"fox",Type:"snow")"), fox_variant, 1));
  CHECK(has(read_mob(v1_16, R"(id:"horse",Variant:515)"), horse_variant, 515));
  CHECK(has(read_mob(v1_8, R"(id:"LavaSlime",Size:3)"), slime_size, 4));
  CHECK(has(read_mob(v1_16, R"(id:"zombie",ActiveEffects:[{Id:14b}])"), flags, invisible));
  CHECK(has(read_mob(v1_8, R"(id:"Villager",Profession:3,Career:2)"), villager_data,
            {.profession = VillagerProfession::weaponsmith}));
  CHECK(
      has(read_mob(v26_1, R"(id:"villager",VillagerData:{type:"snow",profession:"mason",level:4})"),
          villager_data, {VillagerType::snow, VillagerProfession::mason, 4}));
  CHECK(read_mob(v1_8, R"(id:"Skeleton",SkeletonType:1b)").type == EntityType::wither_skeleton);
  CHECK(read_mob(v1_12, R"(id:"zombie_pigman")").type == EntityType::zombified_piglin);
}

TEST_CASE("what is left out is named and counted") {
  Reading reading;
  reading.add({v26_1, R"({id:"minecraft:cow",Pos:[0d,0d,0d]})"}, 3)
      .add({v26_1, R"({id:"minecraft:cow",Pos:[101d,0d,0d]})"})
      .add({v26_1, R"({id:"minecraft:minecart",Pos:[0d,0d,0d]})"}, 2)
      .add({v26_1, "{id:\"mod:a\nb\",Pos:[0d,0d,0d]}"})
      .add({v26_1, R"({id:"armor_stand",Pos:[0d,0d,0d],Invisible:1b})"})
      .add({v26_1, R"({id:"armor_stand",Pos:[0d,nand,0d]})"})
      .add({v26_1, R"({id:"painting",Pos:[0d,0d,0d],variant:"pack:cat"})"})
      .add({v26_1, R"({id:"item_frame",Pos:[0d,0d,0d],Item:{id:"mod:ruby"}})"})
      .add({v1_12, R"({id:"item_frame",Pos:[0d,0d,0d],Item:{id:"filled_map",Damage:8s}})"});
  CHECK(reading.take().size() == 2);
  CHECK(reading.notes ==
        Lines{"entities that are no decoration are left out: minecart (2), mod:a?b (1)",
              "entities that show nothing are left out: armor_stand (1)",
              "mobs with AI are left out: cow (3)"});
  CHECK(reading.lines ==
        Lines{"entities without a place in the world are left out: armor_stand (1)",
              "paintings that are not vanilla's are left out: pack:cat (1)",
              "pictures of maps are left out: their file is missing or corrupt (1)",
              "unknown items are left out: mod:ruby (1)"});
}

TEST_CASE("a chunk takes 8,192 entities and a map 50,000, and the rest are counted") {
  Reading reading;
  for (int chunk = 0; chunk < 7; ++chunk) {
    const std::string x = std::to_string(16 * chunk);
    reading.add({v26_1, R"({id:"block_display",Pos:[)" + x + "d,0d,0d]}"},
                chunk == 0 ? 8200 : 8000);
  }
  CHECK(reading.take().size() == 50'000);
  CHECK(
      reading.lines ==
      Lines{
          "entities past the limit of 50,000 or 128 MiB are left out: block_display (6192)",
          "entities past the limit of 8,192 or 6 MiB in a chunk are left out: block_display (8)"});
}

TEST_CASE("a text counts against the limits by the memory that its parts take") {
  std::string parts = "'a'";
  for (int part = 1; part < 1900; ++part) parts += ",'a'";
  const std::string snbt = "{id:'text_display',Pos:[0.0d,64.0d,0.0d],text:[" + parts + "]}";
  // A hundred are saved in 0.6 MB, and would take 30 MB.
  CHECK(Reading{}.add({4440, snbt}, 100).take().size() < 50);
}

TEST_CASE("a template has the entities' packets for every version, also far from its blocks") {
  Reading reading;
  for (const Sample sample : all) reading.add(sample);
  Blueprint blueprint;
  blueprint.entities = reading.take();
  blueprint.entities.push_back({.location = {{200, 0, 0}}});
  const server::WorldTemplate map{blueprint, 256};
  const server::Tile& tile = *map.first_tiles().front();
  CHECK(tile.entities({0, 0})->ids().size() == std::size(all) + 2);
  CHECK(tile.entities({1, 0}) == nullptr);
  REQUIRE(map.area().contains({12, 0}));
  for (const protocol::Version& version : protocol::versions()) {
    CHECK(!tile.entities({12, 0})->bytes(version).empty());
  }
}

TEST_CASE("a template refuses an entity that would disconnect a client") {
  const auto refusal = [](const StaticEntity& entity, const char* cause) {
    Blueprint blueprint;
    blueprint.entities = {entity};
    const auto names_cause = [cause](const std::string& error) {
      return error.find(cause) != std::string::npos;
    };
    CHECK_THROWS_WITH((server::WorldTemplate{blueprint, 256}),
                      Catch::Matchers::Predicate<std::string>(names_cause, cause));
  };
  refusal({.equipment = {{EquipmentSlot::head, {Item::stone}}}}, "only a living entity");
  refusal({.type = EntityType::player}, "cannot be a player");
  refusal({.location = {{NAN, 0, 0}}}, "must be finite");
  refusal({.metadata = {{MetaField::baby, true}}}, "has no metadata field baby");
  refusal({.type = EntityType::painting,
           .metadata = {{MetaField::facing, MetaEnum{meta::Direction::up}}}},
          "cannot face that way");
}

}  // namespace
}  // namespace rampart::test::saved_entities
