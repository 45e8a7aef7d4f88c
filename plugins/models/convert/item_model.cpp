#include "plugins/models/convert/item_model.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <set>

namespace models {
namespace {

constexpr std::string_view pack_namespace = "freeminecraftmodels";
constexpr Vec3 item_centre{8, 8, 8};
/// A client refuses an element with a corner outside -16 to 32.
constexpr double item_reach = 24;
constexpr double uv_extent = 16;

double scale_of(std::span<const Cube> cubes) {
  double reach = item_reach;
  for (const auto& cube : cubes) {
    for (const Vec3 corner : {cube.centre - cube.half_size, cube.centre + cube.half_size}) {
      reach = std::max({reach, std::abs(corner.x), std::abs(corner.y), std::abs(corner.z)});
    }
  }
  return std::ceil(reach / item_reach);
}

std::string json_of(Vec3 point) {
  return fmt::format("[{},{},{}]", rounded(point.x), rounded(point.y), rounded(point.z));
}

void write_face(std::string& json, const char* side, const Face& face) {
  const auto uv = [&](std::size_t index) { return rounded(face.uv[index] * uv_extent); };
  const auto out = std::back_inserter(json);
  fmt::format_to(out, R"("{}":{{"uv":[{},{},{},{}],"texture":"#{}")", side, uv(0), uv(1), uv(2),
                 uv(3), face.texture);
  if (face.rotation != 0) fmt::format_to(out, R"(,"rotation":{})", face.rotation);
  json += "},";
}

void write_element(std::string& json, const Cube& cube, double scale) {
  const auto out = std::back_inserter(json);
  const Vec3 centre = item_centre + cube.centre * (1 / scale);
  const Vec3 half_size = cube.half_size * (1 / scale);
  fmt::format_to(out, R"({{"from":{},"to":{},)", json_of(centre - half_size),
                 json_of(centre + half_size));
  if (const Vec3 angles = cube.turn.angles(); rounded(angles.length()) != 0) {
    fmt::format_to(out, R"("rotation":{{"origin":{},"x":{},"y":{},"z":{}}},)", json_of(centre),
                   rounded(angles.x), rounded(angles.y), rounded(angles.z));
  }
  if (cube.light_emission > 0) fmt::format_to(out, R"("light_emission":{},)", cube.light_emission);
  json += R"("faces":{)";
  for (std::size_t side = 0; side < side_names.size(); ++side) {
    if (cube.faces[side]) write_face(json, side_names[side], *cube.faces[side]);
  }
  json.back() = '}';
  json += "},";
}

std::string animation_of(const Texture& texture) {
  std::vector<std::string> frames;
  frames.reserve(texture.order.size());
  for (const auto& [index, ticks] : texture.order) {
    frames.push_back(ticks == texture.ticks_per_frame
                         ? fmt::to_string(index)
                         : fmt::format(R"({{"index":{},"time":{}}})", index, ticks));
  }
  return fmt::format(
      R"({{"animation":{{"frametime":{},"width":{},"height":{}{}{}}}}})", texture.ticks_per_frame,
      texture.width, texture.height / texture.frames,
      texture.interpolates ? R"(,"interpolate":true)" : "",
      frames.empty() ? "" : fmt::format(R"(,"frames":[{}])", fmt::join(frames, ",")));
}

/// It goes under `item/`, which the items' atlas reads in every namespace.
void add_texture(rampart::ZipFiles& pack, std::string_view id, std::size_t index,
                 const Texture& texture) {
  const auto path = fmt::format("assets/{}/textures/item/{}/{}.png", pack_namespace, id, index);
  pack[path] = texture.png;
  if (texture.frames > 1) pack[path + ".mcmeta"] = animation_of(texture);
}

std::set<std::size_t> textures_of(std::span<const Cube> cubes) {
  std::set<std::size_t> textures;
  for (const Cube& cube : cubes) {
    for (const auto& face : cube.faces) {
      if (face) textures.insert(face->texture);
    }
  }
  return textures;
}

}  // namespace

std::string item_model_of(std::string_view id) {
  return fmt::format("{}:{}", pack_namespace, id);
}

float add_item_model(rampart::ZipFiles& pack, std::string_view id, const Model& model) {
  for (std::size_t index = 0; index < model.textures.size(); ++index) {
    add_texture(pack, id, index, model.textures[index]);
  }
  return add_part(pack, id, id, model.cubes);
}

float add_part(rampart::ZipFiles& pack, std::string_view id, std::string_view name,
               std::span<const Cube> cubes) {
  const std::set<std::size_t> textures = textures_of(cubes);
  std::string json = R"({"textures":{)";
  for (const std::size_t index : textures) {
    json += fmt::format(R"("{0}":"{1}:item/{2}/{0}",)", index, pack_namespace, id);
  }
  json += fmt::format(R"("particle":"#{}"}},"elements":[)", *textures.begin());
  const double scale = scale_of(cubes);
  for (const Cube& cube : cubes) write_element(json, cube, scale);
  json.back() = ']';
  json += '}';

  pack[fmt::format("assets/{}/models/{}.json", pack_namespace, name)] = std::move(json);
  pack[fmt::format("assets/{}/items/{}.json", pack_namespace, name)] =
      fmt::format(R"({{"model":{{"type":"minecraft:model","model":"{}"}}}})", item_model_of(name));
  return static_cast<float>(scale);
}

}  // namespace models
