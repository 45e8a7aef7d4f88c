#include "server/maps/entities/entity_reader.hpp"

#include <cmath>
#include <utility>

#include "server/maps/entities/entity_types.hpp"
#include "server/maps/entities/fields.hpp"
#include "server/maps/entities/saved_item.hpp"
#include "server/maps/entity_frames.hpp"

namespace rampart::server::saved {
namespace {

/// A vehicle or a passenger that is said to be further from its entity has lost its place.
constexpr double farthest_rider = 256;

std::optional<Vec3> position_in(const Nbt& tag) {
  const auto axes = numbers_of<3, double>(tag["Pos"]);
  return axes ? std::optional(Vec3{(*axes)[0], (*axes)[1], (*axes)[2]}) : std::nullopt;
}

bool is_in_world(Vec3 position) {
  constexpr double reach = farthest_block - 2 * farthest_rider;
  return std::abs(position.x) < reach && std::abs(position.y) < reach &&
         std::abs(position.z) < reach;
}

Rotation rotation_in(const Nbt& tag) {
  const auto angles = numbers_of<2>(tag["Rotation"]).value_or(std::array<float, 2>{});
  return {std::remainder(angles[0], 360.0F), std::clamp(angles[1], -90.0F, 90.0F)};
}

/// Returns which kind of left-out entity it is, or nothing for one that would have stayed put.
std::optional<std::string_view> reason_to_omit(EntityType type, const Nbt& tag) {
  if (facts_of(type).mob) {
    return is_true(tag["NoAI"]) ? std::nullopt : std::optional("mobs with AI");
  }
  const bool stays = has_field(type, MetaField::billboard) || has_field(type, MetaField::facing) ||
                     type == EntityType::armor_stand || type == EntityType::mannequin ||
                     type == EntityType::end_crystal ||
                     (type == EntityType::item && is_true(tag["NoGravity"]));
  return stays ? std::nullopt : std::optional("entities that are no decoration");
}

/// Command blocks use invisible armor stands to mark places. They would only catch clicks.
bool shows_nothing(const StaticEntity& entity) {
  const auto* flags = std::get_if<std::uint8_t>(entity.find(MetaField::flags));
  return entity.type == EntityType::armor_stand && flags != nullptr && *flags == meta::invisible &&
         entity.equipment.empty() && entity.find(MetaField::custom_name_visible) == nullptr;
}

}  // namespace

EntityReader::EntityReader(Box area, anvil::Warnings& warnings, DataFiles files)
    : area_(area),
      warnings_(warnings),
      names_(Biome::plains, warnings),
      pictures_(std::move(files)) {}

void EntityReader::read(const Nbt& entity, std::int64_t data_version) {
  read(entity, data_version, entity["id"].id(), position_in(entity).value_or(Vec3{INFINITY}));
}

void EntityReader::read(const Nbt& entity, std::int64_t data_version, std::string_view id,
                        Vec3 position) {
  if (!is_in_world(position)) return left_out_.add("entities without a place in the world", id);
  const BlockPos block = block_containing(position);
  if (!area_.contains({block.x, area_.low.y, block.z})) return;
  const Site site{position, position - position_in(entity).value_or(Vec3{}), data_version};
  std::vector<StaticEntity> stacks = read_stack(entity, id, site);
  std::size_t saved_bytes = entity.payload().size() + std::exchange(text_parts_, 0) * sizeof(Text);
  for (StaticEntity& stack : stacks) {
    if (admits(stack, std::exchange(saved_bytes, 0))) entities_.push_back(std::move(stack));
  }
}

std::vector<std::string> EntityReader::report_left_out() {
  for (std::string& line : left_out_.take_lines()) warnings_.add(std::move(line));
  return undecorative_.take_lines();
}

std::vector<StaticEntity> EntityReader::take() {
  total_ = {};
  loads_.clear();
  pictures_.clear();
  return std::exchange(entities_, {});
}

std::vector<StaticEntity> EntityReader::read_stack(const Nbt& tag, std::string_view id,
                                                   const Site& site,
                                                   std::vector<StaticEntity> riders) {
  for (const Nbt& passenger : tag["Passengers"]) {
    std::ranges::move(read_stack(passenger, passenger["id"].id(), site),
                      std::back_inserter(riders));
  }
  std::optional<StaticEntity> entity = read_one(tag, id, site);
  if (entity && riders.empty() && shows_nothing(*entity)) {
    undecorative_.add("entities that show nothing", name_of(entity->type));
  } else if (entity) {
    entity->passengers = std::exchange(riders, {});
    riders.push_back(std::move(*entity));
  }
  // 1.8 saved the vehicle within its rider.
  const Nbt& vehicle = tag["Riding"];
  if (!vehicle) return riders;
  return read_stack(vehicle, vehicle["id"].id(), site, std::move(riders));
}

std::optional<StaticEntity> EntityReader::read_one(const Nbt& tag, std::string_view id,
                                                   const Site& site) {
  const std::optional<EntityType> type = type_of(tag, id);
  if (const auto reason = type ? reason_to_omit(*type, tag) : "entities that are no decoration") {
    undecorative_.add(*reason, type ? name_of(*type) : id);
    return std::nullopt;
  }
  Vec3 position = site.position;
  if (const auto saved = position_in(tag);
      saved && (*saved + site.shift - site.position).length() < farthest_rider) {
    position = *saved + site.shift;
  }
  StaticEntity entity{.type = *type, .location = {position, rotation_in(tag)}};
  const Source source{site.data_version, names_, left_out_, text_parts_};
  const Fields fields{tag, source, entity};
  if (!read_hanging_fields(fields, /*trusts_block=*/site.shift == Vec3{})) return std::nullopt;
  read_common_fields(fields);
  read_display_fields(fields);
  read_living_fields(fields);
  read_mob_fields(fields);
  if (const auto map = map_number_of(tag["Item"], site.data_version);
      map && fields.has(meta::item_rotation)) {
    entity.picture = pictures_.find(*map);
    if (entity.picture.empty())
      left_out_.add("pictures of maps", "their file is missing or corrupt");
  }
  return entity;
}

void EntityReader::Load::add(const StaticEntity& stack) {
  ++entities;
  bytes += stack.picture.size();
  for (const StaticEntity& passenger : stack.passengers) add(passenger);
}

bool EntityReader::admits(const StaticEntity& stack, std::size_t saved_bytes) {
  Load& in_chunk = loads_[chunk_containing(block_containing(stack.location.position))];
  Load chunk = in_chunk, total = total_;
  for (Load* load : {&chunk, &total}) {
    load->add(stack);
    load->bytes += saved_bytes;
  }
  if (chunk.entities > EntityFrames::most_entities || chunk.bytes > most_bytes_in_chunk) {
    left_out_.add("entities past the limit of 8,192 or 6 MiB in a chunk", name_of(stack.type));
    return false;
  }
  if (total.entities > most_entities || total.bytes > most_bytes) {
    left_out_.add("entities past the limit of 50,000 or 128 MiB", name_of(stack.type));
    return false;
  }
  in_chunk = chunk;
  total_ = total;
  return true;
}

}  // namespace rampart::server::saved
