#include "server/host/hub/file/skin.hpp"

#include "plugins/api/json.hpp"
#include "server/host/hub/file/values.hpp"

namespace rampart::server {

Skin skin_in_profile(std::string_view json) try {
  const nlohmann::json profile = parse_json(json);
  for (const nlohmann::json& property : profile.at("properties")) {
    if (property.at("name") != "textures") continue;
    const auto field = [&](const char* name, std::size_t longest) {
      const auto found = property.find(name);
      if (found == property.end() || found->is_null()) return std::string{};
      return hub_values::base64({name, found->get<std::string>()}, longest);
    };
    return {field("value", longest_texture), field("signature", longest_skin_signature)};
  }
  throw std::runtime_error("the profile has no skin");
} catch (const LineFault& fault) {
  throw std::runtime_error("the skin's " + fault.cause);
}

}  // namespace rampart::server
