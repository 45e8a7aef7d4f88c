#include "server/maps/entities/fields.hpp"

namespace rampart::server::saved {
namespace {

// Each list is in the order of its enum, or of the numbers that clients take.
// clang-format off
constexpr std::string_view climates[] = {"cold", "temperate", "warm"};
constexpr std::string_view nautilus_climates[] = {"temperate", "warm"};
constexpr std::string_view cats[] = {"all_black", "black", "british_shorthair", "calico", "jellie",
    "persian", "ragdoll", "red", "siamese", "tabby", "white"};
constexpr std::string_view wolves[] = {"ashen", "black", "chestnut", "pale", "rusty", "snowy",
    "spotted", "striped", "woods"};
constexpr std::string_view foxes[] = {"red", "snow"};
constexpr std::string_view mooshrooms[] = {"red", "brown"};
constexpr std::string_view salmon_sizes[] = {"small", "medium", "large"};
constexpr std::string_view panda_genes[] = {"normal", "lazy", "worried", "playful", "brown", "weak",
    "aggressive"};
constexpr std::string_view patinas[] = {"unaffected", "exposed", "weathered", "oxidized"};
constexpr std::string_view armadillo_states[] = {"idle", "rolling", "scared", "unrolling"};
constexpr std::string_view villager_types[] = {"desert", "jungle", "plains", "savanna", "snow",
    "swamp", "taiga"};
constexpr std::string_view professions[] = {"armorer", "butcher", "cartographer", "cleric",
    "farmer", "fisherman", "fletcher", "leatherworker", "librarian", "mason", "nitwit", "none",
    "shepherd", "toolsmith", "weaponsmith"};
// clang-format on

constexpr bool ends_at(std::span<const std::string_view> names, auto last) {
  return names.size() == static_cast<std::size_t>(last) + 1;
}
static_assert(ends_at(climates, meta::CowVariant::warm) &&
              ends_at(climates, meta::PigVariant::warm) &&
              ends_at(climates, meta::ChickenVariant::warm) &&
              ends_at(climates, meta::FrogVariant::warm) &&
              ends_at(nautilus_climates, meta::ZombieNautilusVariant::warm) &&
              ends_at(cats, meta::CatVariant::white) && ends_at(wolves, meta::WolfVariant::woods) &&
              ends_at(villager_types, meta::VillagerType::taiga) &&
              ends_at(professions, meta::VillagerProfession::weaponsmith));

/// Until 1.19 a cat's coat was a number.
std::optional<meta::CatVariant> numbered_cat(const Nbt& tag) {
  using enum meta::CatVariant;
  constexpr meta::CatVariant coats[] = {tabby,   black,   red,   siamese, british_shorthair, calico,
                                        persian, ragdoll, white, jellie,  all_black};
  const auto number = integer_of(tag["CatType"], 0, std::ssize(coats) - 1);
  return number ? std::optional(coats[*number]) : std::nullopt;
}

/// Until 1.14 a villager had a numbered profession, which gave its clothes, and a career in that.
meta::VillagerProfession numbered_profession(const Nbt& tag) {
  using enum meta::VillagerProfession;
  constexpr meta::VillagerProfession careers[][4] = {
      {farmer, fisherman, shepherd, fletcher},    {librarian, cartographer, librarian, librarian},
      {cleric, cleric, cleric, cleric},           {armorer, weaponsmith, toolsmith, armorer},
      {butcher, leatherworker, butcher, butcher}, {nitwit, nitwit, nitwit, nitwit}};
  const auto profession = integer_of(tag.either("Profession", "VillagerProfession"), 0, 5);
  return profession ? careers[*profession][integer_of(tag["Career"], 1, 4).value_or(1) - 1] : none;
}

meta::VillagerData villager_in(const Nbt& tag) {
  const Nbt& data = tag["VillagerData"];
  meta::VillagerData villager{
      .profession = numbered_profession(tag),
      .level = static_cast<std::uint8_t>(integer_of(data["level"], 1, 5).value_or(1))};
  if (const auto type = place_of(data["type"].id(), villager_types)) {
    villager.type = meta::VillagerType{*type};
  }
  if (const auto profession = place_of(data["profession"].id(), professions)) {
    villager.profession = meta::VillagerProfession{*profession};
  }
  return villager;
}

void read_variant(const Fields& fields) {
  const Nbt& tag = fields.tag;
  const Nbt& name = tag["variant"];
  fields.choice(meta::cow_variant, name, climates);
  fields.choice(meta::pig_variant, name, climates);
  fields.choice(meta::chicken_variant, name, climates);
  fields.choice(meta::frog_variant, name, climates);
  fields.choice(meta::zombie_nautilus_variant, name, nautilus_climates);
  fields.choice(meta::wolf_variant, name, wolves);
  fields.set(meta::cat_variant, numbered_cat(tag));
  fields.choice(meta::cat_variant, name, cats);
  fields.choice(meta::fox_variant, tag["Type"], foxes);
  fields.choice(meta::mooshroom_variant, tag["Type"], mooshrooms);
  fields.choice(meta::salmon_variant, tag["type"], salmon_sizes);
  fields.choice(meta::main_gene, tag["MainGene"], panda_genes);
  fields.choice(meta::hidden_gene, tag["HiddenGene"], panda_genes);
  fields.choice(meta::copper_weathering, tag["weather_state"], patinas);
  for (const auto key : {meta::horse_variant, meta::llama_variant, meta::parrot_variant,
                         meta::axolotl_variant, meta::tropical_fish_variant}) {
    fields.set(key, integer_of(tag["Variant"], 0), 0);
  }
  fields.set(meta::rabbit_variant, integer_of(tag["RabbitType"], 0), 0);
  if (fields.has(meta::villager_data)) fields.set(meta::villager_data, villager_in(tag));
}

void read_colors(const Fields& fields) {
  constexpr int sheared = 0x10, undyed = 16;
  const Nbt& tag = fields.tag;
  const int color = integer_of(tag["Color"], 0, undyed).value_or(undyed);
  fields.bits(meta::wool, {{true, color % undyed}, {is_true(tag["Sheared"]), sheared}});
  fields.set(meta::shulker_color, static_cast<std::uint8_t>(color), undyed);
  if (const auto dye =
          dye_of(tag["CollarColor"], fields.source.data_version < since::named_blocks)) {
    fields.set(meta::collar_color, static_cast<std::int32_t>(*dye));
  }
}

void read_body(const Fields& fields) {
  constexpr int has_pumpkin = 0x10, has_nectar = 0x08, has_stung = 0x04;
  const Nbt& tag = fields.tag;
  fields.set(meta::baby, is_true(tag["IsBaby"]) || tag["Age"].integer().value_or(0) < 0, false);
  // A slime's size is saved one lower.
  if (const auto size = integer_of(tag["Size"], 0, 126)) fields.set(meta::slime_size, *size + 1);
  fields.set(meta::phantom_size, integer_of(tag.either("size", "Size"), 0, 64), 0);
  fields.set(meta::puff_state, integer_of(tag["PuffState"], 0, 2), 0);
  fields.flag(meta::powered, tag["powered"]);
  fields.flag(meta::sheared, tag["sheared"]);
  fields.flag(meta::has_chest, tag["ChestedHorse"]);
  fields.flag(meta::has_left_horn, tag["HasLeftHorn"], true);
  fields.flag(meta::has_right_horn, tag["HasRightHorn"], true);
  fields.bits(meta::pumpkin, {{tag["Pumpkin"].integer() != 0, has_pumpkin}}, has_pumpkin);
  fields.bits(meta::bee_flags,
              {{is_true(tag["HasNectar"]), has_nectar}, {is_true(tag["HasStung"]), has_stung}});
  fields.set(meta::invulnerable_time, integer_of(tag["Invul"], 0), 0);
  if (const Nbt& block = tag["carriedBlockState"]; block && fields.has(meta::carried_block)) {
    fields.entity.set(meta::carried_block,
                      fields.source.names.block(block, fields.source.data_version));
  }
}

void read_posture(const Fields& fields) {
  constexpr int no_ai = 0x01, left_handed = 0x02, sitting = 0x01, tamed = 0x04, crouching = 0x04,
                sleeping = 0x20, hanging = 0x01;
  const Nbt& tag = fields.tag;
  const bool has_owner = !tag.either("Owner", "OwnerUUID").payload().empty();
  fields.bits(meta::mob_flags, {{true, no_ai}, {is_true(tag["LeftHanded"]), left_handed}});
  fields.bits(meta::tamable_flags, {{is_true(tag["Sitting"]), sitting}, {has_owner, tamed}});
  fields.bits(meta::fox_flags, {{is_true(tag["Sitting"]), sitting},
                                {is_true(tag["Crouching"]), crouching},
                                {is_true(tag["Sleeping"]), sleeping}});
  fields.bits(meta::bat_flags, {{is_true(tag["BatFlags"]), hanging}});
  fields.choice(meta::armadillo_state, tag["state"], armadillo_states);
  fields.bits(meta::peek, {{true, integer_of(tag["Peek"], 0, 100).value_or(0)}});
  const auto face = static_cast<meta::Direction>(integer_of(tag["AttachFace"], 0, 5).value_or(0));
  fields.set(meta::attach_face, face, meta::Direction::down);
  // Otherwise it would shiver for ever outside the Nether.
  fields.set(meta::immune_to_zombification, true);
}

}  // namespace

void read_mob_fields(const Fields& fields) {
  if (!facts_of(fields.entity.type).mob) return;
  read_variant(fields);
  read_colors(fields);
  read_body(fields);
  read_posture(fields);
  if (fields.tag.either("leash", "Leash"))
    fields.source.left_out.add("leashes", name_of(fields.entity.type));
}

}  // namespace rampart::server::saved
