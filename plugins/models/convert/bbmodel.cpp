#include "plugins/models/convert/bbmodel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "plugins/models/convert/animation_reader.hpp"
#include "plugins/models/convert/box_uv.hpp"
#include "plugins/models/convert/texture.hpp"
#include "protocol/types/strings.hpp"

namespace models {
namespace {

/// FreeMinecraftModels uses the cubes of these groups as markers, such as hitboxes, and does not
/// draw them.
bool is_marker(std::string_view name) {
  const std::string lower = rampart::lower_case(name);
  return lower == "hitbox" || lower == "tag_name" || name.starts_with("b_");
}

/// Returns the factors by which `rescale` stretches a cube, across the one axis that it turns
/// about.
Vec3 rescaling(Vec3 degrees) {
  const double angle = std::remainder(degrees.x + degrees.y + degrees.z, 90);
  const double factor = 1 / std::cos(angle * rampart::radians_per_degree);
  return {degrees.x == 0 ? factor : 1, degrees.y == 0 ? factor : 1, degrees.z == 0 ? factor : 1};
}

class Reader {
 public:
  explicit Reader(const Json& file)
      : file_(file), meta_(field(file, "meta")), format_(text(meta_, "model_format")) {
    // A block model's origin is its corner. Every other model's origin is the middle of its floor.
    model_.bones.push_back({.rest = {.shift = format_ == "java_block" ? Vec3{-8, 0, -8} : Vec3{}}});
  }

  Model read() && {
    const Json& elements = field(file_, "elements");
    require(elements.is_array(), "it has no list of elements, so it is not a Blockbench model");
    if (elements.size() > max_elements) {
      throw std::runtime_error(fmt::format("it has more than {} elements", max_elements));
    }
    for (const Json& group : field(file_, "groups")) groups_[text(group, "uuid")] = &group;
    walk(field(file_, "outliner"), root_, 0);
    for (const Json& element : elements) {
      reading(fmt::format("element '{}'", text(element, "name")), [&] { add(element); });
    }
    if (model_.cubes.empty()) {
      throw std::runtime_error(fmt::format("it has no textured cube to show{}{}",
                                           model_.left_out.empty() ? "" : ", only ",
                                           model_.left_out.text()));
    }
    for (const Json& group : field(file_, "texture_groups")) {
      if (field(group, "is_material") == true) leave_out("PBR materials", group);
    }
    model_.animations = read_animations(file_, bone_index_, model_.left_out);
    return std::move(model_);
  }

 private:
  struct Parent {
    std::size_t bone = 0;
    bool exported = true, marker = false;
  };
  struct Sheet {
    std::size_t index;
    double uv_width, uv_height;
  };

  void walk(const Json& children, const Parent& parent, std::size_t depth) {
    require(depth <= max_group_depth, "its groups are nested too deeply");
    for (const Json& node : children) {
      if (node.is_string()) parents_[node.get_ref<const std::string&>()] = parent;
      if (!node.is_object()) continue;
      // Blockbench 5 keeps a group's properties in a separate list, and only its children in the
      // outline.
      const auto apart = groups_.find(text(node, "uuid"));
      const Json& group = apart == groups_.end() ? node : *apart->second;
      const std::string_view name = text(group, "name");
      const Parent own = reading(fmt::format("group '{}'", name), [&] {
        return Parent{add_bone(group, parent.bone), parent.exported && flag(group, "export", true),
                      is_marker(name)};
      });
      walk(field(node, "children"), own, depth + 1);
    }
  }

  std::size_t add_bone(const Json& group, std::size_t parent) {
    const Vec3 pivot = point(group, "origin", Vec3{}), degrees = point(group, "rotation", Vec3{});
    const std::size_t index = model_.bones.size();
    model_.bones.push_back(
        {parent, pivot, degrees, model_.bones[parent].rest.child(pivot, degrees)});
    bone_index_.by_uuid.emplace(text(group, "uuid"), index);
    bone_index_.by_name.emplace(rampart::lower_case(text(group, "name")), index);
    return index;
  }

  void add(const Json& element) {
    const auto found = parents_.find(text(element, "uuid"));
    const Parent& parent = found == parents_.end() ? root_ : found->second;
    if (!parent.exported || parent.marker) return;
    if (!flag(element, "export", true) || !flag(element, "visibility", true)) return;
    const std::string_view type = text(element, "type");
    if (type == "locator" || type == "null_object") return;
    if (type.ends_with("mesh")) return leave_out("meshes", element);
    if (!type.empty() && type != "cube") return leave_out("elements that are not cubes", element);

    Cube cube = shape_of(element, model_.bones[parent.bone].rest);
    cube.bone = parent.bone;
    if (format_ == "java_block" && field(element, "shade") == false) {
      leave_out("unshaded look of cubes", element);
    }
    add_faces(element, cube);
    if (std::ranges::any_of(cube.faces, [](const auto& face) { return face.has_value(); })) {
      model_.cubes.push_back(cube);
    }
  }

  Cube shape_of(const Json& element, const Placement& parent) const {
    const Vec3 from = point(element, "from"), to = point(element, "to");
    const double inflate = number(element, "inflate", 0);
    Vec3 centre = (from + to) * 0.5;
    Vec3 half_size = times((to - from) * 0.5 + Vec3{inflate, inflate, inflate},
                           point(element, "stretch", Vec3{1, 1, 1}));
    if (format_ == "java_block" && flag(element, "rescale", false)) {
      const Vec3 pivot = point(element, "origin", Vec3{});
      const Vec3 factors = rescaling(point(element, "rotation", Vec3{}));
      centre = pivot + times(centre - pivot, factors);
      half_size = times(half_size, factors);
    }
    const Placement placement =
        parent.child(point(element, "origin", Vec3{}), point(element, "rotation", Vec3{}));
    return {.centre = placement(centre),
            .half_size = half_size,
            .turn = placement.turn,
            .light_emission = std::clamp<int>(number(element, "light_emission", 0), 0, 15)};
  }

  void add_faces(const Json& element, Cube& cube) {
    const bool is_boxed = flag(element, "box_uv", flag(meta_, "box_uv", false));
    bool has_bare_face = false;
    for (std::size_t side = 0; side < side_names.size(); ++side) {
      const Json& face = field(field(element, "faces"), side_names[side]);
      const Json& texture = field(face, "texture");
      // A null texture removes a face. A face that was never painted has no texture at all, or
      // false.
      if (face.is_null() || (face.contains("texture") && texture.is_null())) continue;
      if (texture.is_null() || texture.is_boolean()) {
        has_bare_face = true;
        continue;
      }
      const Json& tint = field(face, "tint");
      if (tint.is_number() && tint >= 0) leave_out("tints of cubes", element);
      const Sheet& sheet = sheet_at(number(face, "texture", 0));
      Uv uv = is_boxed ? unfolded(element)[side] : numbers<4>(field(face, "uv"), "uv");
      for (std::size_t index = 0; index < uv.size(); ++index) {
        const double extent = index % 2 == 0 ? sheet.uv_width : sheet.uv_height;
        uv[index] = std::clamp(uv[index] / extent, 0.0, 1.0);
      }
      const int quarters = static_cast<int>(std::lround(number(face, "rotation", 0) / 90));
      cube.faces[side] = {sheet.index, uv, (quarters & 3) * 90};
    }
    if (has_bare_face) leave_out("untextured faces of cubes", element);
  }

  std::array<Uv, side_names.size()> unfolded(const Json& element) const {
    Vec3 size = point(element, "to") - point(element, "from");
    if (format_ != "modded_entity") {
      for (double* side : {&size.x, &size.y, &size.z}) *side = std::floor(*side + 1e-7);
    }
    const Json& offset = field(element, "uv_offset");
    const auto [u, v] = offset.is_null() ? std::array{0.0, 0.0} : numbers<2>(offset, "uv_offset");
    // Before Blockbench 4.5 gave each cube a `box_uv`, a false `shade` meant that the texture is
    // mirrored.
    const bool mirrored_of_old = !element.contains("box_uv") && !flag(element, "shade", true);
    return box_uv(size, u, v, flag(element, "mirror_uv", mirrored_of_old));
  }

  const Sheet& sheet_at(double position) {
    if (const auto known = sheets_.find(position); known != sheets_.end()) return known->second;
    const Json& textures = field(file_, "textures");
    require(position >= 0 && position < textures.size() && std::fmod(position, 1) == 0,
            "a face names a texture that the model lacks");
    const Json& texture = textures.at(static_cast<std::size_t>(position));
    const Sheet sheet = reading(fmt::format("texture '{}'", text(texture, "name")),
                                [&] { return add_texture(texture); });
    return sheets_[position] = sheet;
  }

  Sheet add_texture(const Json& texture) {
    const Json& resolution = field(file_, "resolution");
    Sheet sheet{model_.textures.size(), number(resolution, "width", 16),
                number(resolution, "height", 16)};
    if (format_ == "free") {
      sheet.uv_width = number(texture, "uv_width", sheet.uv_width);
      sheet.uv_height = number(texture, "uv_height", sheet.uv_height);
    }
    require(sheet.uv_width >= 1 && sheet.uv_height >= 1, "its UV size is under 1");
    Texture& added = model_.textures.emplace_back(
        read_texture(text(texture, "source"), sheet.uv_height / sheet.uv_width));
    read_playback(texture, added);
    const std::string_view mode = text(texture, "render_mode");
    if ((!mode.empty() && mode != "default" && mode != "normal") ||
        text(texture, "render_sides") == "double" || text(texture, "wrap_mode") == "repeat") {
      leave_out("render modes, second sides and repeats of textures", texture);
    }
    return sheet;
  }

  void read_playback(const Json& source, Texture& texture) {
    double ticks = number(source, "frame_time", 1);
    // Blockbench offers a frame time for Java's block models alone, and a rate for all others.
    if (format_ != "java_block" && ticks == 1) {
      constexpr double ticks_per_second = 20;
      ticks = std::round(ticks_per_second / std::max(1.0, number(source, "fps", ticks_per_second)));
    }
    texture.ticks_per_frame = std::max<int>(1, ticks);
    texture.interpolates = field(source, "frame_interpolate") == true;
    if (!set_frame_order(texture, text(source, "frame_order_type"), text(source, "frame_order"))) {
      leave_out("invalid orders of frames", source);
    }
  }

  void leave_out(const char* kind, const Json& thing) {
    model_.left_out.add(kind, text(thing, "name"));
  }

  const Json& file_;
  const Json& meta_;
  std::string_view format_;
  Parent root_;
  /// These two are keyed by UUID: that of the group, and that of the element whose parent is
  /// sought.
  std::map<std::string_view, const Json*> groups_;
  std::map<std::string_view, Parent> parents_;
  /// The key is the position in the file's list of textures.
  std::map<double, Sheet> sheets_;
  BoneIndex bone_index_;
  Model model_;
};

}  // namespace

Model read_bbmodel(std::string_view text) {
  require(!text.starts_with("<lz>"), "it is compressed; save it again with Blockbench");
  const Json file =
      reading<Json::exception>("it is not JSON", [&] { return rampart::parse_json(text); });
  return Reader{file}.read();
}

}  // namespace models
