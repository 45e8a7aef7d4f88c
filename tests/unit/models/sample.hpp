#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "plugins/models/convert/model.hpp"

namespace models {

using Json = nlohmann::json;

inline const std::string data_url = "data:image/png;base64,";
inline const std::string png_1x1 =
    data_url +
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABAQAAAAA3bvkkAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==";
inline const std::string png_1x4 =
    data_url +
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAAEAQAAAABno2iXAAAAC0lEQVR4nGNggAAAAAgAAbdYc5UAAAAASUVORK5CYII=";
inline const std::string png_4097x1 =
    data_url +
    "iVBORw0KGgoAAAANSUhEUgAAEAEAAAABAQAAAACZmD3vAAAADklEQVR4nGNgGAUjGwA"
    "AAgIAAWWVueUAAAAASUVORK5CYII=";

/// One cube of 4 by 6 by 2, with a texture on every side.
inline Json plain_model() {
  Json model = Json::parse(R"({
    "meta": {"format_version": "4.10", "model_format": "free"},
    "resolution": {"width": 32, "height": 32},
    "elements": [{"name": "body", "uuid": "e", "from": [0, 0, 0], "to": [4, 6, 2]}],
    "outliner": ["e"], "textures": [{"name": "skin.png"}]})");
  model["textures"][0]["source"] = png_1x1;
  for (const char* side : side_names) {
    model["elements"][0]["faces"][side] = Json::parse(R"({"uv": [0, 8, 16, 32], "texture": 0})");
  }
  return model;
}

/// `plain_model` with other values at some JSON pointers.
inline std::string changed(const char* changes) {
  Json model = plain_model();
  const Json values = Json::parse(changes);
  for (const auto& [path, value] : values.items()) model[Json::json_pointer{path}] = value;
  return model.dump();
}

}  // namespace models
