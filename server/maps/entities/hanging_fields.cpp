#include "server/maps/entities/fields.hpp"

namespace rampart::server::saved {
namespace {

using meta::Direction;

// clang-format off
constexpr std::string_view paintings[] = {
    "alban", "aztec", "aztec2", "backyard", "baroque", "bomb", "bouquet", "burning_skull", "bust",
    "cavebird", "changing", "cotan", "courbet", "creebet", "dennis", "donkey_kong", "earth",
    "endboss", "fern", "fighters", "finding", "fire", "graham", "humble", "kebab", "lowmist",
    "match", "meditative", "orb", "owlemons", "passage", "pigscene", "plant", "pointer", "pond",
    "pool", "prairie_ride", "sea", "skeleton", "skull_and_roses", "stage", "sunflowers", "sunset",
    "tides", "unpacked", "void", "wanderer", "wasteland", "water", "wind", "wither"};
// clang-format on
static_assert(std::size(paintings) == static_cast<std::size_t>(meta::PaintingVariant::wither) + 1);

Direction facing_in(const Fields& fields) {
  constexpr Direction round_the_compass[] = {Direction::south, Direction::west, Direction::north,
                                             Direction::east};
  const Nbt& tag = fields.tag;
  const Nbt& saved = tag["facing"] ? tag["facing"] : tag.either("Facing", "Direction");
  const auto number = static_cast<std::uint8_t>(saved.integer().value_or(0));
  const bool is_upright =
      fields.entity.type == EntityType::painting || fields.source.data_version < frames_on_floors;
  return is_upright ? round_the_compass[number % 4] : static_cast<Direction>(number % 6);
}

/// Before 1.8, which brought `Facing`, the block that was saved is the wall's.
std::optional<BlockPos> saved_block(const Nbt& tag) {
  if (tag["block_pos"]) return block_position_of(tag["block_pos"]);
  const auto x = integer_of(tag["TileX"]), y = integer_of(tag["TileY"]),
             z = integer_of(tag["TileZ"]);
  if (!x || !y || !z || !tag.either("Facing", "facing")) return std::nullopt;
  return BlockPos{*x, *y, *z};
}

/// An entity's position is its middle. A painting whose side is an even number of blocks reaches
/// further up, and further to its viewer's right, so its middle is on the edge of its block.
BlockPos block_under_middle(Vec3 middle, Direction facing) {
  const auto along = [facing](Direction towards, Direction away) {
    return facing == towards ? 0.25 : facing == away ? -0.25 : 0;
  };
  const bool is_upright = facing >= Direction::north;
  return block_containing(middle - Vec3{along(Direction::south, Direction::north),
                                        is_upright ? 0.25 : 0,
                                        along(Direction::west, Direction::east)});
}

Vec3 corner_of(BlockPos block) {
  return {1.0 * block.x, 1.0 * block.y, 1.0 * block.z};
}

}  // namespace

bool read_hanging_fields(const Fields& fields, bool trusts_block) {
  // Vanilla does not believe a saved block that is further from the entity.
  constexpr double farthest_saved_block = 16;
  if (!fields.has(meta::facing)) return true;
  const Direction facing = facing_in(fields);
  fields.set(meta::facing, facing);
  Vec3& position = fields.entity.location.position;
  const std::optional<BlockPos> saved = saved_block(fields.tag);
  const bool is_believed =
      trusts_block && saved && (corner_of(*saved) - position).length() < farthest_saved_block;
  position = corner_of(is_believed ? *saved : block_under_middle(position, facing));

  fields.set(meta::item_rotation, integer_of(fields.tag["ItemRotation"]).value_or(0) & 7, 0);
  if (!fields.has(meta::painting_variant)) return true;
  const Nbt& variant = fields.tag.either("variant", "Motive");
  const auto place = place_of(variant.id(), paintings);
  if (place) {
    fields.set(meta::painting_variant, meta::PaintingVariant{*place});
  } else {
    fields.source.left_out.add("paintings that are not vanilla's",
                               (variant["asset_id"] ? variant["asset_id"] : variant).id());
  }
  return place.has_value();
}

}  // namespace rampart::server::saved
