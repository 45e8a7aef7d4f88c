#include <set>

#include "protocol/packets/play/entities.hpp"
#include "protocol/types/item_stack.hpp"
#include "support.hpp"

// The generated tables against the vanilla data beside the checkout.
namespace rampart::protocol::test {
namespace {

using Names = std::vector<std::string>;

const Json& data(const Version& version, const std::string& name, const char* mark = ".DERIVED") {
  const std::string folder(version.releases[0]);
  return reference(folder + "/" + name + (version.protocol == 777 ? mark : "") + ".json");
}

Names mapped(const Version& version, const char* array) {
  return data(version, "via-mapping").at(array);
}

/// The names of `expected` whose wire id is not their place in it.
template <class Id>
Names misplaced(const Names& expected, auto wire_ids) {
  Names wrong;
  for (std::size_t id = 0; id < expected.size(); ++id) {
    const auto ours = find_id<Id>(expected[id]);
    if (!ours || wire_ids[static_cast<std::size_t>(*ours)] != id) wrong.push_back(expected[id]);
  }
  if (std::ranges::max(wire_ids) >= expected.size()) wrong.emplace_back("(a stand-in)");
  return wrong;
}

/// The names of a built-in registry, by id. 26.3 has no report of the smaller registries.
Names reported(const Version& version, const std::string& registry) {
  const Json& report = data(version.protocol == 777 ? release_26_2 : version, "registries");
  const Json& entries = report["minecraft:" + registry]["entries"];
  Names names(entries.size());
  for (const auto& entry : entries.items()) {
    names.at(entry.value()["protocol_id"]) = entry.key().substr(10);
  }
  return names;
}

/// The members of the tags that were sent, by name.
Json tags_by_name(const Version& version, const Registries& sent) {
  std::map<std::string, Names> names = sent.names;
  for (const std::string registry : {"fluid", "game_event", "point_of_interest_type", "potion"}) {
    names[registry] = reported(version, registry);
  }
  names["block"] = mapped(version, "blocks");
  names["item"] = mapped(version, "items");
  names["entity_type"] = mapped(version, "entities");
  Json result;
  for (const auto& [registry, tags] : sent.tags) {
    for (const auto& [tag, members] : tags) {
      Json& list = result[registry]["minecraft:" + tag] = Json::array();
      for (const std::uint32_t id : members) list.push_back(names.at(registry).at(id));
    }
  }
  return result;
}

TEST_CASE("items, entities, sounds, particles and biomes have vanilla's ids", "[.reference]") {
  for (const Version& version : versions()) {
    CAPTURE(version.protocol);
    const Tables& tables = version.tables;
    const Names items = mapped(version, "items");
    CHECK(misplaced<Item>(items, tables.items) == Names{});
    CHECK(misplaced<EntityType>(mapped(version, "entities"), tables.entity_types) == Names{});
    CHECK(misplaced<Sound>(mapped(version, "sounds"), tables.sounds) == Names{});
    CHECK(misplaced<Particle>(mapped(version, "particles"), tables.particles) == Names{});
    const Names biomes = registries_sent(version, true).names["worldgen/biome"];
    CHECK(misplaced<Biome>(biomes, tables.biomes) == Names{});
    CHECK(std::ranges::equal(items, tables.items_by_wire_id, {}, {},
                             [](std::uint16_t item) { return name_of(Item{item}); }));
  }
}

TEST_CASE("the registries that items name have the ids that a client has", "[.reference]") {
  for (const Version& version : versions()) {
    CAPTURE(version.protocol);
    const Tables& tables = version.tables;
    CHECK(misplaced<Block>(mapped(version, "blocks"), tables.blocks) == Names{});
    CHECK(misplaced<MenuType>(mapped(version, "menus"), tables.menus) == Names{});
    CHECK(misplaced<Effect>(reported(version, "mob_effect"), tables.effects) == Names{});
    CHECK(misplaced<Potion>(reported(version, "potion"), tables.potions) == Names{});
    for (const bool has_core : {true, !version.has_registry_bodies}) {
      auto sent = registries_sent(version, has_core).names;
      CHECK(misplaced<Enchantment>(sent["enchantment"], tables.enchantments) == Names{});
      CHECK(misplaced<TrimMaterial>(sent["trim_material"], tables.trim_materials) == Names{});
      CHECK(misplaced<TrimPattern>(sent["trim_pattern"], tables.trim_patterns) == Names{});
      CHECK(misplaced<DamageType>(sent["damage_type"], tables.damage_types) == Names{});
    }
  }
}

TEST_CASE("every block state has vanilla's id and reads back as it is written", "[.reference]") {
  for (const Version& version : versions()) {
    const Names states = mapped(version, "blockstates");
    CHECK(version.tables.block_state_count == states.size());
    Names wrong;
    for (std::size_t id = 0; id < states.size(); ++id) {
      const BlockState state = BlockState::parse(states[id]).value();
      if (version.tables.wire_id(state) != id || BlockState::parse(state.to_string()) != state) {
        wrong.push_back(states[id]);
      }
    }
    wrong.resize(std::min<std::size_t>(wrong.size(), 10));
    CHECK(wrong == Names{});
  }
}

TEST_CASE("menus, parsers and components have vanilla's ids", "[.reference]") {
  for (const Version& version : versions()) {
    const auto names = [&](const char* array, const ByteVector& ids) {
      std::string joined;
      for (const int id : ids) joined += mapped(version, array).at(id) + " ";
      return joined;
    };
    const Tables& tables = version.tables;
    CHECK(names("data_component_type", {tables.components.begin(), tables.components.end()}) ==
          "attribute_modifiers banner_patterns base_color can_break can_place_on consumable "
          "custom_data custom_model_data custom_name damage "
          "dyed_color enchantment_glint_override enchantments food item_model lore map_id "
          "max_damage max_stack_size potion_contents profile stored_enchantments tooltip_display "
          "trim unbreakable written_book_content ");
    CHECK(names("argumenttypes", {std::begin(tables.parsers), std::end(tables.parsers)}) ==
          "brigadier:string brigadier:string brigadier:integer brigadier:float vec3 entity "
          "game_profile item_stack gamemode ");
  }
}

TEST_CASE("every packet that vanilla's client can send is known by its id", "[.reference]") {
  for (const Version& version : versions()) {
    int state = 0;
    for (const char* name : {"handshake", "status", "login", "configuration", "play"}) {
      Json ours;
      for (std::size_t packet = 0; packet < serverbound_count; ++packet) {
        const int id = version.tables.serverbound_ids[state][packet];
        const std::string key(name_of(static_cast<Serverbound>(packet)));
        if (id != absent) ours["minecraft:" + key]["protocol_id"] = id;
      }
      CHECK(ours == data(version, "packets")[name]["serverbound"]);
      ++state;
    }
  }
}

TEST_CASE("clientbound ids are vanilla's before, between and after the packets that 26.3 adds",
          "[.reference]") {
  const std::pair<Clientbound, std::string> samples[] = {
      {Clientbound::add_entity, "add_entity"},   {Clientbound::login, "login"},
      {Clientbound::respawn, "respawn"},         {Clientbound::system_chat, "system_chat"},
      {Clientbound::update_tags, "update_tags"}, {Clientbound::disconnect, "disconnect"}};
  for (const Version& version : versions()) {
    const auto& ids = version.tables.clientbound_ids[static_cast<int>(State::play)];
    for (const auto& [packet, name] : samples) {
      CHECK(ids[static_cast<int>(packet)] ==
            data(version, "packets")["play"]["clientbound"]["minecraft:" + name]["protocol_id"]);
    }
  }
}

TEST_CASE("stack sizes are vanilla's", "[.reference]") {
  Names wrong;
  for (const auto& item : reference("26.2/item_components.json").items()) {
    const int size = item.value()["components"]["minecraft:max_stack_size"];
    const int damage = item.value()["components"].value("minecraft:max_damage", 0);
    const Item type = find_id<Item>(item.key()).value();
    if (max_stack_size(type) != size || max_damage_of(type) != damage) wrong.push_back(item.key());
  }
  CHECK(wrong == Names{});
}

TEST_CASE("a client with the core pack is sent every registry entry by name alone",
          "[.reference]") {
  for (const Version& version : versions()) {
    const Registries sent = without_own_entries(registries_sent(version, true));
    CHECK(sent.bodies.empty());
    const bool named_only = version.protocol == 777;
    std::map<std::string, Names> expected;
    for (const auto& registry :
         data(version, named_only ? "synced_registry_names" : "synced_registries").items()) {
      for (const auto& entry : registry.value().items()) {
        expected[registry.key()].push_back(named_only ? std::string(entry.value()) : entry.key());
      }
      std::ranges::sort(expected[registry.key()]);
    }
    CHECK((sent.names == expected));
    for (const Environment each : {Environment::overworld, Environment::nether, Environment::end}) {
      const int id = version.tables.dimension_types[static_cast<int>(each)];
      CHECK(sent.names.at("dimension_type").at(id) == dimension_of(each).name);
    }
    CHECK(sent.names.at("world_clock").at(version.tables.overworld_clock) == "overworld");
  }
}

TEST_CASE("a client without the core pack is sent vanilla's bodies", "[.reference]") {
  for (const Version* version : {&release_26_1, &release_26_2}) {
    const Json bodies = without_own_entries(registries_sent(*version, false)).bodies;
    CHECK(Json::diff(bodies, with_plain_numbers(data(*version, "synced_registries"))) ==
          Json::array());
    for (const Environment each : {Environment::overworld, Environment::nether, Environment::end}) {
      const Dimension dimension = dimension_of(each);
      const Json& real = bodies["dimension_type"][std::string(dimension.name)];
      CHECK(real["min_y"] == dimension.min_y);
      CHECK(real["height"] == dimension.height);
      CHECK(real["has_skylight"] == static_cast<int>(dimension.has_sky_light));
    }
  }
}

TEST_CASE("every tag is sent with its members, and 26.3's motion tags hold the solid blocks",
          "[.reference]") {
  for (const Version& version : versions()) {
    Json sent = tags_by_name(version, registries_sent(version, true));
    if (version.protocol == 777) {
      for (const std::string tag :
           {"blocks_motion", "blocks_motion_no_leaves", "blocks_motion_in_heightmap",
            "blocks_motion_in_heightmap_no_leaves", "blocks_fluid_flow", "causes_suffocation"}) {
        const std::set<std::string> members =
            std::exchange(sent["block"]["minecraft:" + tag], Json::array());
        CHECK((members.contains("stone") && members.contains("poplar_log")));
        CHECK_FALSE((members.contains("water") || members.contains("torch")));
        if (tag.ends_with("no_leaves")) CHECK_FALSE(members.contains("oak_leaves"));
      }
    }
    CHECK(Json::diff(sent, data(version, "tags", ".APPROX")) == Json::array());
  }
}

}  // namespace
}  // namespace rampart::protocol::test
