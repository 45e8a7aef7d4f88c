#pragma once

#include <map>
#include <string>
#include <vector>

#include "plugins/api/zip.hpp"
#include "plugins/models/convert/model.hpp"
#include "plugins/models/convert/track.hpp"

namespace models {

inline constexpr std::size_t max_parts = 256;
/// This limits the work of baking a model: its groups times the ticks of all its animations.
inline constexpr std::size_t max_bone_ticks = 1'000'000;

/// An animation that is baked for clients.
struct Clip {
  /// It is the animation's length in ticks, stretched or squeezed to a whole number of beats.
  int length = 0;
  Ending ending = Ending::hold;
  /// There is one for each part.
  std::vector<Track> tracks;

  bool operator==(const Clip&) const = default;
};

/// All that is needed to show a model. A part is the cubes that always move together.
struct Rig {
  /// A display scales the item of the whole model by this.
  float scale = 1;
  /// These are the values of `item_model`.
  std::vector<std::string> parts;
  Clip rest;
  std::map<std::string, Clip, std::less<>> clips;

  bool operator==(const Rig&) const = default;
};

/// Returns a rig whose one part is the whole model.
Rig still_rig(std::string_view id, float scale);

/// Adds the items of the model and of its parts to `pack`, and bakes its animations. What cannot be
/// baked is added to `left_out`.
Rig add_rig(rampart::ZipFiles& pack, std::string_view id, const Model& model, LeftOut& left_out);

}  // namespace models
