#include <cmath>

#include "server/maps/entities/fields.hpp"
#include "server/maps/entities/saved_text.hpp"

namespace rampart::server::saved {
namespace {

constexpr std::string_view billboards[] = {"fixed", "vertical", "horizontal", "center"};
constexpr std::string_view item_display_modes[] = {"none",
                                                   "thirdperson_lefthand",
                                                   "thirdperson_righthand",
                                                   "firstperson_lefthand",
                                                   "firstperson_righthand",
                                                   "head",
                                                   "gui",
                                                   "ground",
                                                   "fixed",
                                                   "on_shelf"};

std::optional<Vec3f> vector_of(const Nbt& list) {
  const auto axes = numbers_of<3>(list);
  return axes ? std::optional(Vec3f{(*axes)[0], (*axes)[1], (*axes)[2]}) : std::nullopt;
}

/// The game saves a quaternion. Other tools may write an axis and an angle, as commands do.
std::optional<Quaternion> turn_of(const Nbt& tag) {
  if (const auto parts = numbers_of<4>(tag)) {
    return Quaternion{(*parts)[0], (*parts)[1], (*parts)[2], (*parts)[3]};
  }
  const auto axis = vector_of(tag["axis"]);
  const auto angle = number_of(tag["angle"]);
  if (!axis || !angle) return std::nullopt;
  const auto sine = static_cast<float>(std::sin(*angle / 2));
  return Quaternion{axis->x * sine, axis->y * sine, axis->z * sine,
                    static_cast<float>(std::cos(*angle / 2))};
}

void read_transformation(const Fields& fields) {
  const Nbt& parts = fields.tag["transformation"];
  if (parts.type() == Tag::list) fields.source.left_out.add("transformations", "given as a matrix");
  fields.set(meta::translation, vector_of(parts["translation"]), Vec3f{});
  fields.set(meta::scale, vector_of(parts["scale"]), Vec3f{1, 1, 1});
  fields.set(meta::left_rotation, turn_of(parts["left_rotation"]), Quaternion{});
  fields.set(meta::right_rotation, turn_of(parts["right_rotation"]), Quaternion{});
}

void read_text_display(const Fields& fields) {
  constexpr int usual_width = 200, usual_background = 0x40000000, opaque = 255;
  constexpr int default_background = 0x04, aligned_left = 0x08, aligned_right = 0x10;
  const Nbt& tag = fields.tag;
  fields.set(meta::displayed_text, read_text(tag["text"], fields.source), Text{});
  fields.set(meta::line_width, integer_of(tag["line_width"]), usual_width);
  fields.set(meta::text_background, integer_of(tag["background"]), usual_background);
  const auto opacity = static_cast<std::uint8_t>(tag["text_opacity"].integer().value_or(opaque));
  fields.set(meta::text_opacity, opacity, opaque);
  fields.bits(meta::text_flags, {{is_true(tag["shadow"]), meta::text_shadow},
                                 {is_true(tag["see_through"]), meta::see_through},
                                 {is_true(tag["default_background"]), default_background},
                                 {tag["alignment"].keyword() == "left", aligned_left},
                                 {tag["alignment"].keyword() == "right", aligned_right}});
}

}  // namespace

void read_display_fields(const Fields& fields) {
  if (!fields.has(meta::billboard)) return;
  const Nbt& tag = fields.tag;
  read_transformation(fields);
  fields.choice(meta::billboard, tag["billboard"], billboards);
  if (const Nbt& light = tag["brightness"]) {
    const auto level = [&](const char* key) { return integer_of(light[key], 0, 15).value_or(0); };
    fields.set(meta::brightness, level("block") << 4 | level("sky") << 20);
  }
  fields.number(meta::view_range, tag["view_range"], 1);
  fields.number(meta::shadow_radius, tag["shadow_radius"], 0);
  fields.number(meta::shadow_strength, tag["shadow_strength"], 1);
  fields.number(meta::width, tag["width"], 0);
  fields.number(meta::height, tag["height"], 0);
  fields.set(meta::glow_color, integer_of(tag["glow_color_override"]), -1);
  fields.set(meta::interpolation_duration, integer_of(tag["interpolation_duration"], 0), 0);
  fields.set(meta::teleport_duration, integer_of(tag["teleport_duration"], 0, 59), 0);

  fields.choice(meta::item_display_mode, tag["item_display"], item_display_modes);
  if (fields.has(meta::displayed_text)) read_text_display(fields);
  if (const Nbt& block = tag["block_state"]; block && fields.has(meta::displayed_block)) {
    fields.set(meta::displayed_block, fields.source.names.block(block, fields.source.data_version));
  }
}

}  // namespace rampart::server::saved
