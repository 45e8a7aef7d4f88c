#pragma once

#include <cstdint>
#include <optional>
#include <type_traits>
#include <variant>

#include "protocol/types/block_state.hpp"
#include "protocol/types/gameplay.hpp"
#include "protocol/types/geometry.hpp"
#include "protocol/types/item_stack.hpp"
#include "protocol/types/shared.hpp"
#include "protocol/types/text.hpp"

namespace rampart {

/// A synchronised property of an entity. Its index and serializer depend on the entity type and
/// the release, so nothing outside `protocol` knows them.
enum class MetaField : std::uint8_t {
  flags,
  custom_name,
  custom_name_visible,
  silent,
  pose,
  health,
  mob_flags,
  armor_stand_flags,
  slime_size,
  immune_to_zombification,
  main_arm,
  skin_parts,
  profile,
  rabbit_variant,
  interpolation_delay,
  interpolation_duration,
  teleport_duration,
  translation,
  scale,
  left_rotation,
  billboard,
  brightness,
  view_range,
  shadow_radius,
  glow_color,
  displayed_item,
  item_display_mode,
  displayed_block,
  displayed_text,
  text_flags,
  text_background,
};

inline constexpr std::size_t meta_field_count =
    static_cast<std::size_t>(MetaField::text_background) + 1;

enum class Pose : std::uint8_t { standing = 0, crouching = 5 };
enum class Arm : std::uint8_t { left, right };

using MetaValue =
    std::variant<std::uint8_t, std::int32_t, float, bool, Pose, Arm, Vec3f, Quaternion, BlockState,
                 Boxed<Text>, Boxed<std::optional<Text>>, Boxed<ItemStack>, Boxed<Profile>>;

/// The alternative of MetaValue that holds a `T`.
template <class T>
using MetaAlternative = std::conditional_t<std::is_trivially_copyable_v<T>, T, Boxed<T>>;

/// A field together with the type of its value.
template <class T>
struct MetaKey {
  MetaField field;
};

bool has_field(EntityType type, MetaField field);

namespace meta {

inline constexpr MetaKey<std::uint8_t> flags{MetaField::flags};
inline constexpr std::uint8_t sneaking = 0x02, sprinting = 0x08, invisible = 0x20, glowing = 0x40;
inline constexpr MetaKey<std::optional<Text>> custom_name{MetaField::custom_name};
inline constexpr MetaKey<bool> custom_name_visible{MetaField::custom_name_visible};
inline constexpr MetaKey<bool> silent{MetaField::silent};
inline constexpr MetaKey<Pose> pose{MetaField::pose};

/// A client plays the death animation of a living entity whose health is 0.
inline constexpr MetaKey<float> health{MetaField::health};
inline constexpr MetaKey<std::uint8_t> mob_flags{MetaField::mob_flags};
inline constexpr std::uint8_t aggressive = 0x04;
inline constexpr MetaKey<std::uint8_t> armor_stand_flags{MetaField::armor_stand_flags};
inline constexpr std::uint8_t marker = 0x10;
inline constexpr MetaKey<std::int32_t> slime_size{MetaField::slime_size};
/// Piglins and hoglins shiver outside the Nether without it.
inline constexpr MetaKey<bool> immune_to_zombification{MetaField::immune_to_zombification};
inline constexpr MetaKey<Arm> main_arm{MetaField::main_arm};
inline constexpr MetaKey<std::uint8_t> skin_parts{MetaField::skin_parts};
/// Whose skin a mannequin wears.
inline constexpr MetaKey<Profile> profile{MetaField::profile};
/// 0 is brown, 1 white, 2 black, 3 spotted, 4 gold and 5 salt and pepper.
inline constexpr MetaKey<std::int32_t> rabbit_variant{MetaField::rabbit_variant};

// Item, block and text displays.
inline constexpr MetaKey<std::int32_t> interpolation_delay{MetaField::interpolation_delay};
inline constexpr MetaKey<std::int32_t> interpolation_duration{MetaField::interpolation_duration};
inline constexpr MetaKey<std::int32_t> teleport_duration{MetaField::teleport_duration};
inline constexpr MetaKey<Vec3f> translation{MetaField::translation};
inline constexpr MetaKey<Vec3f> scale{MetaField::scale};
inline constexpr MetaKey<Quaternion> left_rotation{MetaField::left_rotation};
inline constexpr MetaKey<std::uint8_t> billboard{MetaField::billboard};
/// It turns to each viewer: about its upright axis, or every way.
inline constexpr std::uint8_t turns_upright = 1, faces_camera = 3;
inline constexpr MetaKey<std::int32_t> brightness{MetaField::brightness};
/// The light of its place, or block light and sky light of 15.
inline constexpr std::int32_t natural_light = -1, full_light = 15 << 4 | 15 << 20;
inline constexpr MetaKey<float> view_range{MetaField::view_range};
inline constexpr MetaKey<float> shadow_radius{MetaField::shadow_radius};
/// As 0xRRGGBB. It shows while `flags` has `glowing`.
inline constexpr MetaKey<std::int32_t> glow_color{MetaField::glow_color};
inline constexpr MetaKey<ItemStack> displayed_item{MetaField::displayed_item};
inline constexpr MetaKey<std::uint8_t> item_display_mode{MetaField::item_display_mode};
inline constexpr std::uint8_t as_in_a_frame = 8;
inline constexpr MetaKey<BlockState> displayed_block{MetaField::displayed_block};
inline constexpr MetaKey<Text> displayed_text{MetaField::displayed_text};
inline constexpr MetaKey<std::uint8_t> text_flags{MetaField::text_flags};
inline constexpr std::uint8_t text_shadow = 0x01, see_through = 0x02;
inline constexpr MetaKey<std::int32_t> text_background{MetaField::text_background};

}  // namespace meta
}  // namespace rampart
