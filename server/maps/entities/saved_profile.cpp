#include "server/maps/entities/saved_profile.hpp"

#include "protocol/types/item_limits.hpp"
#include "protocol/types/string_rules.hpp"

namespace rampart::server::saved {
namespace {

Profile::PackSkin pack_skin_in(const Nbt& tag) {
  const auto texture = [&](std::string_view key) {
    return std::string(is_font(tag[key].keyword()) ? tag[key].keyword() : "");
  };
  const Nbt& model = tag["model"];
  return {texture("texture"), texture("cape"), texture("elytra"),
          model ? std::optional(model.keyword() == "slim") : std::nullopt};
}

}  // namespace

// A profile's properties are a list of named values, or a list of values for each name.
std::string_view textures_among(const Nbt& properties) {
  for (const Nbt& property : properties) {
    if (property["name"].keyword() == "textures") return property["value"].keyword();
  }
  for (const Nbt& value : properties["textures"]) {
    return (value.type() == Tag::string ? value : value["Value"]).keyword();
  }
  return {};
}

std::optional<Uuid> read_uuid(const Nbt& id) {
  if (id.integers().size() != 4) return Uuid::parse(id.keyword());
  return Uuid{protocol::load<std::uint64_t>(id.payload().data()),
              protocol::load<std::uint64_t>(&id.payload()[8])};
}

Profile read_profile(const Nbt& tag, LeftOut& left_out) {
  Profile profile{.id = read_uuid(tag.either("id", "Id")).value_or(Uuid{})};
  const auto name = (tag.type() == Tag::string ? tag : tag.either("name", "Name")).keyword();
  if (is_profile_name(name)) profile.name = name;

  const std::string_view textures = textures_among(tag.either("properties", "Properties"));
  if (textures.size() > item_limits::max_textures || !is_visible_ascii(textures)) {
    left_out.add("skins", "textures that are not base 64 of at most 4,096 characters");
  } else if (!textures.empty()) {
    profile.properties.push_back({"textures", std::string(textures)});
  }
  // A client looks a skin up only if it is given one of the two.
  if (profile.properties.empty() && !profile.name.empty()) profile.id = {};
  if (auto skin = pack_skin_in(tag); skin != Profile::PackSkin{})
    profile.pack_skin = std::move(skin);
  return profile;
}

}  // namespace rampart::server::saved
