#pragma once

#include <span>
#include <string>
#include <string_view>

#include "plugins/api/zip.hpp"
#include "plugins/models/convert/model.hpp"

// Every served release lets an element turn by any angles, so cubes that move together are one item
// model, with their origin at the item's centre.
namespace models {

/// Returns the value of `item_model` that makes an item look like the model.
std::string item_model_of(std::string_view id);

/// Adds the item definition, the model and the textures to `pack`. Returns what a display must
/// scale the item by, as a large model is shrunk to fit within an item's bounds.
float add_item_model(rampart::ZipFiles& pack, std::string_view id, const Model& model);

/// Does the same for some cubes, as the item `name`. They use the textures of the model `id`.
float add_part(rampart::ZipFiles& pack, std::string_view id, std::string_view name,
               std::span<const Cube> cubes);

}  // namespace models
