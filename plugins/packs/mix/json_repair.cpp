#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "plugins/packs/mix/asset.hpp"
#include "plugins/packs/mix/json.hpp"
#include "plugins/packs/mix/json_files.hpp"

namespace packs {
namespace {

constexpr double uv_extent = 16;

bool clamp_uvs(Json& model) {
  if (!model.contains("elements")) return false;
  bool changed = false;
  for (Json& element : model["elements"]) {
    for (Json& face : element.at("faces")) {
      if (!face.contains("uv")) continue;
      for (Json& coordinate : face["uv"]) {
        const double clamped = std::clamp(coordinate.get<double>(), 0.0, uv_extent);
        if (coordinate == clamped) continue;
        coordinate = clamped;
        changed = true;
      }
    }
  }
  return changed;
}

/// A model with a parent may inherit its particle.
bool add_particle(Json& model) {
  const auto textures = model.find("textures");
  if (textures == model.end() || textures->empty() || model.contains("parent")) return false;
  return textures->emplace("particle", '#' + textures->begin().key()).second;
}

/// Returns whether `text` starts with a list of UVs that all lie on the texture.
bool starts_with_sound_uv(std::string_view text) {
  for (;;) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(":[, \t\r\n")));
    if (text.starts_with(']')) return true;
    double coordinate = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), coordinate);
    if (error != std::errc{} || coordinate < 0 || coordinate > uv_extent) return false;
    text.remove_prefix(end - text.data());
  }
}

/// Most models need no repair, and scanning the text shows that far sooner than parsing it. In
/// doubt, as with an escape or a comment that could hide a key, this returns false.
bool is_plainly_sound(std::string_view model) {
  const auto has = [&](std::string_view text) { return model.find(text) != model.npos; };
  if (has("\\") || has("//") || has("/*")) return false;
  if (!has(R"("particle":)") && !has(R"("parent":)")) return false;
  constexpr std::string_view key = R"("uv")";
  for (auto at = model.find(key); at != model.npos; at = model.find(key, at + key.size())) {
    if (!starts_with_sound_uv(model.substr(at + key.size()))) return false;
  }
  return true;
}

}  // namespace

std::optional<std::string> repaired(std::string_view path, std::string_view content) try {
  if (!Asset{path}.is_json_in("models/") || is_plainly_sound(content)) return std::nullopt;
  Json model = parse_object(content);
  const bool clamped = clamp_uvs(model);
  return add_particle(model) || clamped ? std::optional{model.dump()} : std::nullopt;
} catch (const std::exception&) {
  // A model that we cannot read harms no other, so clients may judge it.
  return std::nullopt;
}

}  // namespace packs
