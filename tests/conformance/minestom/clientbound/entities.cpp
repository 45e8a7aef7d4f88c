#include "protocol/packets/play/entities.hpp"
#include "printer.hpp"

namespace rampart::protocol {
namespace {

void entities(const Printer& sample) {
  const std::string id = R"("entityId": 300, )";
  const Location location{{1.5, 2, -3}, {90, -45}};
  sample(AddEntity{sample_entity, sample_id, EntityType::zombie, location, 45, {1, 0, -1}},
         "SpawnEntity",
         id + R"("type": "zombie", "position": [1.5, 2, -3, 90, -45], "headRot": 45,
                               "velocity": [1, 0, -1], "data": 0, "uuid": )" +
             uuid);
  const auto with_data = [&](EntityType type, SpawnData data, int expected) {
    sample(AddEntity{.entity = sample_entity, .type = type, .data = data}, "SpawnEntity",
           R"("data": )" + std::to_string(expected));
  };
  with_data(EntityType::arrow, EntityId{200}, 200);
  with_data(EntityType::falling_block, BlockState{Block::stone}, 1);
  with_data(EntityType::painting, meta::Direction::west, 4);
  sample(SetVelocity{sample_entity, {2, 0, -2}}, "EntityVelocity",
         id + R"("velocity": [2, 0, -2])");
  const EntityId riders[] = {EntityId{1}, EntityId{200}};
  sample(SetPassengers{sample_entity, riders}, "SetPassengers",
         R"("vehicleEntityId": 300, "passengersId": [1, 200])");
  sample(SetLeash{sample_entity, riders[1]}, "AttachEntity",
         R"("attachedEntityId": 300, "holdingEntityId": 200)");
  sample(SetLeash{sample_entity, {}}, "AttachEntity", R"("holdingEntityId": -1)");
  sample(DamageEvent{sample_entity, DamageType::arrow, riders[0], riders[1], location.position},
         "DamageEvent", R"("targetEntityId": 300, "sourceEntityId": 2, "sourceDirectId": 201,
                           "sourcePos": [1.5, 2, -3])");
  sample(DamageEvent{sample_entity, DamageType::fall}, "DamageEvent",
         R"("sourceEntityId": 0, "sourceDirectId": 0, "sourcePos": null)");
  sample(CriticalHit{sample_entity}, "EntityAnimation", id + R"("animation": "CRITICAL_EFFECT")");
  sample(CriticalHit{sample_entity, true}, "EntityAnimation",
         R"("animation": "MAGICAL_CRITICAL_EFFECT")");
  sample(PickUpEntity{sample_entity, riders[1], 7}, "CollectItem",
         R"("collectedEntityId": 300, "collectorEntityId": 200, "pickupItemCount": 7)");
  sample(RemoveEntities{{&sample_entity, 1}}, "DestroyEntities", R"("entityIds": [300])");
  const std::string moved = id + R"("deltaX": 1, "deltaY": -2, "deltaZ": 4096, "onGround": true)";
  const std::string turned = R"("yaw": 90, "pitch": -45)";
  sample(MoveEntity{sample_entity, {1, -2, 4096}, true}, "EntityPosition", moved);
  sample(MoveAndRotateEntity{sample_entity, {1, -2, 4096}, location.rotation, true},
         "EntityPositionAndRotation", moved + "," + turned);
  sample(RotateEntity{sample_entity, location.rotation, true}, "EntityRotation",
         id + R"("onGround": true, )" + turned);
  sample(SyncEntityPosition{sample_entity, location, true}, "EntityPositionSync",
         id + R"("position": [1.5, 2, -3], "delta": [0, 0, 0], "onGround": true, )" + turned);
  sample(RotateHead{sample_entity, -90}, "EntityHeadLook", id + R"("yaw": -90)");
  const AttributeEntry attributes[] = {
      {Attribute::scale, 2.5},
      {Attribute::movement_speed,
       0.25,
       {{"game:boost", 0.5, AttributeModifier::Operation::add_multiple_of_total}}}};
  sample(UpdateAttributes{sample_entity, attributes}, "EntityAttributes",
         id + R"("properties": [{"attribute": "scale", "value": 2.5, "modifiers": []},
           {"attribute": "movement_speed", "value": 0.25, "modifiers":
             [{"id": "game:boost", "amount": 0.5, "operation": "ADD_MULTIPLIED_TOTAL"}]}])");
  sample(ShowEntityEvent{sample_entity, EntityEvent::rabbit_jump}, "EntityStatus",
         id + R"("status": 1)");
  sample(HurtAnimation{sample_entity, 12.5}, "HitAnimation", id + R"("yaw": 12.5)");
  sample(SwingArm{sample_entity}, "EntityAnimation", id + R"("animation": "SWING_MAIN_ARM")");
  sample(SwingArm{sample_entity, Hand::off}, "EntityAnimation", R"("animation": "SWING_OFF_HAND")");
  const ItemStack bow{Item::bow}, helmet{Item::iron_helmet};
  const Equipment::Entry worn[] = {{EquipmentSlot::off_hand, bow}, {EquipmentSlot::head, helmet}};
  sample(Equipment{sample_entity, worn}, "EntityEquipment",
         id + R"("equipments": {"OFF_HAND": {"id": "minecraft:bow"},
                                "HELMET": {"id": "minecraft:iron_helmet"}})");
  const ItemStack armor{Item::iron_horse_armor}, saddle{Item::saddle};
  const Equipment::Entry tack[] = {{EquipmentSlot::body, armor}, {EquipmentSlot::saddle, saddle}};
  sample(Equipment{sample_entity, tack}, "EntityEquipment",
         R"("equipments": {"BODY": {"id": "minecraft:iron_horse_armor"},
                           "SADDLE": {"id": "minecraft:saddle"}})");
}

void metadata(const Printer& sample) {
  const auto data = [&](EntityType type, std::vector<MetaEntry> entries,
                        const std::string& values) {
    sample(EntityData{sample_entity, type, entries}, "EntityMetaData",
           R"("entityId": 300, "entries": {)" + values + "}");
  };
  data(EntityType::player,
       {{MetaField::flags, meta::glowing},
        {MetaField::custom_name, std::optional(red)},
        {MetaField::silent, true},
        {MetaField::pose, Pose::crouching},
        {MetaField::health, 2.5F},
        {MetaField::main_arm, Arm::left}},
       R"("0": 64, "4": true, "6": "SNEAKING", "9": 2.5, "15": "LEFT", "2": )" + red_json);
  data(EntityType::zombie, {{MetaField::custom_name, std::optional<Text>()}}, R"("2": null)");
  data(EntityType::item_display,
       {{MetaField::interpolation_delay, -1},
        {MetaField::scale, Vec3f{1, 2, 3}},
        {MetaField::left_rotation, Quaternion{1, 2, 3, 4}},
        {MetaField::displayed_item, ItemStack{Item::arrow}}},
       R"("8": -1, "12": [1, 2, 3], "13": [1, 2, 3, 4], "23": {"id": "minecraft:arrow"})");
  data(EntityType::block_display, {{MetaField::displayed_block, BlockState(Block::ice)}},
       R"("23": "ice")");
  data(EntityType::text_display, {{MetaField::displayed_text, red}}, R"("23": )" + red_json);
  data(EntityType::text_display,
       {{MetaField::shadow_radius, 1.5F},
        {MetaField::glow_color, 0xFF00},
        {MetaField::text_flags, meta::see_through}},
       R"("18": 1.5, "22": 65280, "27": 2)");
  data(EntityType::rabbit, {{MetaField::rabbit_variant, 1}}, R"("18": 1)");
  data(EntityType::mannequin, {{MetaField::profile, profile}},
       R"("17": {"patch": {"body": null, "cape": null, "elytra": null},
          "profile": {"value": {"name": "Alice", "properties": )" +
           properties + "}}}");
  const Profile guide{.name = "Bob",
                      .pack_skin = Profile::PackSkin{"pack:guide", "", "pack:wings", true}};
  data(
      EntityType::mannequin, {{MetaField::profile, guide}},
      R"("17": {"patch": {"body": "pack:guide", "cape": null, "elytra": "pack:wings", "slim": true},
          "profile": {"value": {"name": "Bob", "uuid": null, "properties": []}}})");

  data(EntityType::armor_stand, {{MetaField::head_pose, meta::Angles{1, 2, 3}}},
       R"("16": [1, 2, 3])");
  data(
      EntityType::wolf,
      {{MetaField::sleeping_pos, std::optional{BlockPos{1, -2, 3}}},
       {MetaField::owner, Boxed{std::optional{sample_id}}},
       {MetaField::anger_end_time, std::int64_t{5'000'000'000}},
       {MetaField::wolf_variant, meta::WolfVariant::snowy},
       {MetaField::wolf_sound_variant, meta::WolfSoundVariant::sad}},
      R"("14": [1, -2, 3], "22": 5000000000, "23": "a variant", "24": "a variant", "19": )" + uuid);
  data(EntityType::cat, {{MetaField::cat_variant, meta::CatVariant::jellie}},
       R"("20": "a variant")");
  data(EntityType::frog,
       {{MetaField::pose, Pose::croaking},
        {MetaField::frog_variant, meta::FrogVariant::warm},
        {MetaField::tongue_target, std::optional<std::int32_t>{0}}},
       R"("6": "CROAKING", "18": "a variant", "19": 0)");
  data(EntityType::frog, {{MetaField::tongue_target, std::optional<std::int32_t>{}}},
       R"("19": null)");
  data(EntityType::painting,
       {{MetaField::facing, meta::Direction::west},
        {MetaField::painting_variant, meta::PaintingVariant::alban}},
       R"("8": "WEST", "9": "a variant")");
  data(EntityType::villager,
       {{MetaField::villager_data,
         meta::VillagerData{meta::VillagerType::snow, meta::VillagerProfession::mason, 5}}},
       R"("19": {"type": "SNOW", "profession": "mason", "level": "MASTER"})");
  data(EntityType::enderman, {{MetaField::carried_block, std::optional<BlockState>{}}},
       R"("16": null)");
  data(EntityType::enderman, {{MetaField::carried_block, std::optional<BlockState>{Block::ice}}},
       R"("16": "ice")");
  data(EntityType::sniffer, {{MetaField::sniffer_state, meta::SnifferState::rising}},
       R"("18": "RISING")");
  data(EntityType::armadillo, {{MetaField::armadillo_state, meta::ArmadilloState::scared}},
       R"("18": "SCARED")");
  data(EntityType::copper_golem,
       {{MetaField::copper_weathering, meta::WeatheringCopperState::oxidized},
        {MetaField::copper_golem_state, meta::CopperGolemState::dropping_item}},
       R"("16": "OXIDIZED", "17": "DROPPING_ITEM")");
  const ParticleEffect dust{.particle = Particle::dust, .option = Dust{0xFF00, 2}};
  const std::string dust_json = R"({"color": "00ff00", "scale": 2})";
  data(EntityType::area_effect_cloud, {{MetaField::particle, Boxed{dust}}},
       R"("10": )" + dust_json);
  data(EntityType::pig, {{MetaField::effect_particles, Boxed{std::vector{dust}}}},
       R"("10": [)" + dust_json + "]");
  const ParticleEffect swirl{.particle = Particle::entity_effect,
                             .option = ParticleTint{0xFF336699}};
  data(EntityType::pig, {{MetaField::effect_particles, Boxed{std::vector{swirl}}}},
       R"("10": [{"color": "336699"}])");
}

}  // namespace

void print_entities_samples(const Version& version) {
  entities({version});
  metadata({version});
}

}  // namespace rampart::protocol
