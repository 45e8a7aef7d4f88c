#include "server/maps/entity_frames.hpp"

#include <fmt/core.h>

#include <cmath>
#include <stdexcept>

#include "protocol/packets/play/entities.hpp"
#include "protocol/packets/play/maps.hpp"

namespace rampart::server {
namespace {

using meta::Direction;

constexpr std::size_t picture_side = 128;

/// Each chunk of a square of 128×128 has ids of its own. A client never holds so wide a square, so
/// no id needs to be handed out or remembered.
EntityId static_id(ChunkPos chunk, int index) {
  const int place = (chunk.x & 127) << 7 | (chunk.z & 127);
  return EntityId{static_cast<int>(first_static_entity) + place * EntityFrames::most_entities +
                  index};
}

/// The UUID has version 2, which no player's has.
Uuid static_uuid(EntityId id) {
  return {0x53544154'4943'2000, 1ULL << 63 | static_cast<unsigned>(id)};
}

void require_of_entity(bool holds, const char* rule) {
  if (!holds) throw std::invalid_argument(rule);
}

Direction facing_of(const StaticEntity& entity) {
  const MetaValue* value = entity.find(MetaField::facing);
  const auto* choice = std::get_if<MetaEnum>(value);
  const Direction facing = choice ? Direction{choice->value} : Direction::south;
  const Direction first = entity.type == EntityType::painting ? Direction::north : Direction::down;
  require_of_entity(facing >= first && facing <= Direction::east, "it cannot face that way");
  return facing;
}

/// The packet that adds an entity has its angles in 256ths of a turn.
bool is_sent_exactly(Rotation rotation) {
  constexpr float step = 360.0F / 256;
  return std::fmod(rotation.yaw, step) == 0 && std::fmod(rotation.pitch, step) == 0;
}

class StaticEntityWriter {
 public:
  StaticEntityWriter(ChunkPos chunk, const protocol::Encoding& encoding, protocol::Buffer& out)
      : chunk_(chunk), encoding_(encoding), out_(out) {}

  int count() const { return count_; }

  EntityId write(const StaticEntity& entity) {
    require_of_entity(count_ < EntityFrames::most_entities, "a chunk has at most 8,192 entities");
    const EntityId id = static_id(chunk_, count_++);
    add(id, entity);
    describe(id, entity);
    dress(id, entity);
    require_of_entity(out_.size() <= EntityFrames::most_bytes,
                      "a chunk's entities take at most 8 MiB");
    std::vector<EntityId> passengers;
    passengers.reserve(entity.passengers.size());
    for (const StaticEntity& passenger : entity.passengers) passengers.push_back(write(passenger));
    if (!passengers.empty()) send(protocol::SetPassengers{id, passengers});
    return id;
  }

 private:
  void send(const auto& packet) { protocol::encode(out_, encoding_, packet); }

  void add(EntityId id, const StaticEntity& entity) {
    const auto& [position, rotation] = entity.location;
    require_of_entity(std::isfinite(position.length() + rotation.yaw + rotation.pitch),
                      "an entity's location must be finite");
    require_of_entity(
        entity.type != EntityType::player && entity.type != EntityType::fishing_bobber,
        "a static entity cannot be a player or a fishing bobber");
    protocol::AddEntity added{id, static_uuid(id), entity.type, entity.location, rotation.yaw};
    if (has_field(entity.type, MetaField::facing)) added.data = facing_of(entity);
    send(added);
    // A large model that is made of many displays would show gaps.
    if (has_field(entity.type, MetaField::billboard) && !is_sent_exactly(rotation)) {
      send(protocol::SyncEntityPosition{.entity = id, .location = entity.location, .ticks = 1});
    }
  }

  void describe(EntityId id, const StaticEntity& entity) {
    std::vector<protocol::MetaEntry> entries;
    for (const auto& [field, value] : entity.metadata) {
      if (field == MetaField::displayed_item && !entity.picture.empty()) continue;
      entries.push_back({field, value});
    }
    if (!entity.picture.empty()) {
      entries.push_back({MetaField::displayed_item, Boxed{draw_map(id, entity.picture)}});
    }
    if (!entries.empty()) send(protocol::EntityData{id, entity.type, entries});
  }

  /// The map has the number of its frame, which is far above those that games use.
  ItemStack draw_map(EntityId frame, const SharedList<MapColor>& picture) {
    require_of_entity(picture.size() == picture_side * picture_side, "a picture is 128×128 pixels");
    std::vector<std::uint8_t> colors(picture.size());
    std::ranges::transform(picture, colors.begin(), &MapColor::id);
    const auto map = static_cast<std::int32_t>(frame);
    send(protocol::MapPixels{map, 0, 0, picture_side, picture_side, colors});
    return {.type = Item::filled_map, .map_id = map};
  }

  void dress(EntityId id, const StaticEntity& entity) {
    if (entity.equipment.empty() && entity.scale == 1) return;
    require_of_entity(facts_of(entity.type).living,
                      "only a living entity has equipment or a scale");
    std::vector<protocol::Equipment::Entry> worn;
    worn.reserve(entity.equipment.size());
    for (const auto& [slot, item] : entity.equipment) worn.push_back({slot, item});
    if (!worn.empty()) send(protocol::Equipment{id, worn});
    const protocol::AttributeEntry scale[] = {{Attribute::scale, entity.scale}};
    if (entity.scale != 1) send(protocol::UpdateAttributes{id, scale});
  }

  ChunkPos chunk_;
  const protocol::Encoding& encoding_;
  protocol::Buffer& out_;
  int count_ = 0;
};

}  // namespace

EntityFrames::EntityFrames(ChunkPos chunk, std::span<const StaticEntity> entities,
                           int compression_threshold, protocol::Deflater& deflater)
    : chunk_(chunk), frames_(protocol::versions().size()) {
  protocol::Buffer frames;
  for (const protocol::Version& version : protocol::versions()) {
    frames.clear();
    const protocol::Encoding encoding{version, {}, compression_threshold, deflater};
    StaticEntityWriter writer{chunk, encoding, frames};
    for (const StaticEntity& entity : entities) {
      try {
        writer.write(entity);
      } catch (const std::exception& error) {
        throw std::invalid_argument(fmt::format("a {} in chunk {},{} cannot be shown: {}",
                                                name_of(entity.type), chunk.x, chunk.z,
                                                error.what()));
      }
    }
    count_ = writer.count();
    frames_[version.index].append(frames.bytes());
  }
}

std::vector<EntityId> EntityFrames::ids() const {
  std::vector<EntityId> ids(count_);
  for (int index = 0; index < count_; ++index) ids[index] = static_id(chunk_, index);
  return ids;
}

}  // namespace rampart::server
