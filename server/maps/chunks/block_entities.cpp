#include "server/maps/chunks/block_entities.hpp"

#include <algorithm>

#include "server/maps/anvil/names.hpp"
#include "server/maps/chunks/sign_text.hpp"
#include "server/maps/entities/entity_types.hpp"
#include "server/maps/entities/saved_banner.hpp"
#include "server/maps/entities/saved_profile.hpp"

namespace rampart::server::anvil {
namespace {

using namespace block_detail;

/// Reads a dye that is saved by its name or by its number.
Dye read_dye(const Nbt& tag, Dye otherwise) {
  const auto named = std::ranges::find(dye_names, tag.keyword()) - dye_names.begin();
  const std::int64_t number = tag.integer().value_or(named);
  return number >= 0 && number < std::ssize(dye_names) ? static_cast<Dye>(number) : otherwise;
}

bool is_set(const Nbt& flag) {
  return flag.integer().value_or(0) != 0;
}

/// Reads an item that is saved as a name or as a stack.
std::optional<Item> read_item(const Nbt& tag) {
  return find_id<Item>(current_name((tag.type() == Tag::string ? tag : tag["id"]).id()));
}

Sign::Side read_side(const Nbt& tag, std::int64_t data_version) {
  Sign::Side side{.dye = read_dye(tag.either("color", "Color"), Dye::black),
                  .glowing = is_set(tag.either("has_glowing_text", "GlowingText"))};
  std::size_t count = 0;
  for (const Nbt& line : tag["messages"]) {
    if (count < side.lines.size()) side.lines[count++] = read_sign_line(line, data_version);
  }
  for (; count < side.lines.size(); ++count) {
    side.lines[count] = read_sign_line(tag["Text" + std::to_string(count + 1)], data_version);
  }
  return side;
}

// Until 1.20 a sign had one side, whose fields were the block entity's own.
Sign read_sign(const Nbt& entity, std::int64_t data_version) {
  return {read_side(entity["front_text"] ? entity["front_text"] : entity, data_version),
          read_side(entity["back_text"], data_version)};
}

std::optional<BlockDetail> read_head(const Nbt& entity) {
  const Nbt& recent = entity.either("profile", "SkullOwner");
  const Nbt& owner = recent ? recent : entity.either("Owner", "ExtraType");
  if (!owner) return std::nullopt;
  Head head{.textures =
                std::string(saved::textures_among(owner.either("properties", "Properties")))};
  // A head's owner is needed only to find its skin, so it is skipped if the skin is there.
  if (!head.textures.empty()) return head;
  head.owner_name = (owner.type() == Tag::string ? owner : owner.either("name", "Name")).keyword();
  head.owner_id = saved::read_uuid(owner.either("id", "Id"));
  if (head.owner_name.empty() && !head.owner_id) return std::nullopt;
  return head;
}

// The sherds are a list until 26.3, and named by their side since.
Pot read_pot(const Nbt& entity) {
  Pot pot;
  std::size_t place = 0;
  for (const Nbt& sherd : entity["sherds"]) {
    const std::size_t side = sherd.name().empty()
                                 ? place++
                                 : std::ranges::find(pot_sides, sherd.name()) - pot_sides.begin();
    if (side < pot.sherds.size()) pot.sherds[side] = read_item(sherd).value_or(Item::brick);
  }
  return pot;
}

Display read_display(const Nbt& entity) {
  Display display{.aligned_to_bottom = is_set(entity["align_items_to_bottom"])};
  for (const Nbt& stack : entity["Items"]) {
    const std::int64_t slot = stack["Slot"].integer().value_or(0);
    if (slot >= 0 && slot < std::ssize(display.slots)) display.slots[slot] = read_item(stack);
  }
  return display;
}

std::optional<BlockDetail> read_spawner(const Nbt& entity) {
  const Nbt& next = entity["SpawnData"];
  const Nbt& mob = next["entity"] ? next["entity"] : next;
  // 1.8 had the type beside the mob's data.
  const auto type = saved::type_of(mob, (mob["id"] ? mob["id"] : entity["EntityId"]).id());
  return type ? std::optional(Spawner{*type}) : std::nullopt;
}

}  // namespace

std::optional<BlockDetail> read_detail(const Nbt& entity, std::int64_t data_version) {
  saved::LeftOut unreported;
  return read_detail(entity["id"].id(), entity, data_version, unreported);
}

// The types with capitals are those of before 1.11.
std::optional<BlockDetail> read_detail(std::string_view type, const Nbt& entity,
                                       std::int64_t data_version, saved::LeftOut& left_out) {
  if (type == "sign" || type == "hanging_sign" || type == "Sign") {
    return read_sign(entity, data_version);
  }
  if (type == "skull" || type == "Skull") return read_head(entity);
  if (type == "banner" || type == "Banner") {
    return Banner{
        saved::read_layers(entity.either("patterns", "Patterns"), data_version, left_out)};
  }
  if (type == "decorated_pot") return read_pot(entity);
  if (type == "campfire" || type == "shelf") return read_display(entity);
  if (type == "mob_spawner" || type == "MobSpawner") return read_spawner(entity);
  return std::nullopt;
}

}  // namespace rampart::server::anvil
