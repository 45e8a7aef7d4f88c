#include "protocol/codec/entity_data.hpp"

#include <fmt/core.h>

#include <array>

#include "protocol/codec/writer.hpp"

namespace rampart::protocol {
namespace {

/// The id of each alternative of MetaValue, the same in every served release.
constexpr std::array<std::uint8_t, std::variant_size_v<MetaValue>> serializers{
    /*byte*/ 0,    /*int*/ 1,  /*float*/ 3,         /*boolean*/ 8,
    /*pose*/ 20,   /*arm*/ 42, /*vector*/ 39,       /*quaternion*/ 40,
    /*block*/ 14,  /*text*/ 5, /*optional text*/ 6, /*item*/ 7,
    /*profile*/ 41};

constexpr std::uint8_t end_of_entries = 0xff;

using TypeCheck = bool (*)(const MetaValue&);

template <class... Values>
constexpr auto checks_by_field(MetaKey<Values>... keys) {
  static_assert(sizeof...(keys) == meta_field_count);
  std::array<TypeCheck, meta_field_count> checks{};
  ((checks[static_cast<std::size_t>(keys.field)] =
        [](const MetaValue& value) {
          return std::holds_alternative<MetaAlternative<Values>>(value);
        }),
   ...);
  return checks;
}

constexpr auto has_right_type = [] {
  using namespace meta;
  return checks_by_field(
      flags, custom_name, custom_name_visible, silent, pose, health, mob_flags, armor_stand_flags,
      slime_size, immune_to_zombification, main_arm, skin_parts, profile, rabbit_variant,
      interpolation_delay, interpolation_duration, teleport_duration, translation, scale,
      left_rotation, billboard, brightness, view_range, shadow_radius, glow_color, displayed_item,
      item_display_mode, displayed_block, displayed_text, text_flags, text_background);
}();

template <class T>
void write_value(Writer& out, const T& value) {
  if constexpr (std::same_as<T, std::int32_t> || std::is_enum_v<T>) {
    out.var_int(value);
  } else {
    out(value);
  }
}

template <class T>
void write_value(Writer& out, const Boxed<T>& value) {
  out(*value);
}

void write_value(Writer& out, const Boxed<Profile>& profile) {
  out(/*needs no look-up*/ true, *profile);
  out(/*another skin*/ false, /*cape*/ false, /*elytra*/ false, /*model*/ false);
}

}  // namespace

void write_entity_data(Writer& out, EntityType type, std::span<const MetaEntry> entries) {
  const Tables& tables = out.tables();
  const MetaLayout& indices =
      tables.meta_layouts[tables.meta_layout_of_entity[static_cast<std::size_t>(type)]];
  for (const auto& [field, value] : entries) {
    const auto number = static_cast<std::size_t>(field);
    if (indices[number] == absent || !has_right_type[number](value)) {
      throw std::invalid_argument(
          fmt::format("{} has no metadata field {} of that type", name_of(type), number));
    }
    out(indices[number], serializers[value.index()]);
    std::visit([&](const auto& held) { write_value(out, held); }, value);
  }
  out(end_of_entries);
}

}  // namespace rampart::protocol
