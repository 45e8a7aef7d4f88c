#include "server/login/profile_json.hpp"

#include <nlohmann/json.hpp>
#include <stdexcept>

namespace rampart::server {
namespace {

// A client accepts no more in a profile. One player's oversized skin would disconnect all the
// others.
constexpr std::size_t most_properties = 16, longest_name = 64, longest_signature = 1024;
// A skin takes 1.2 KB. The limit matters because whoever enters a hub is sent the profiles of 100
// players.
constexpr std::size_t largest_properties = 16 << 10;

}  // namespace

std::vector<Profile::Property> read_properties(const nlohmann::json& list) {
  std::vector<Profile::Property> properties;
  std::size_t size = 0;
  for (const nlohmann::json& entry : list) {
    Profile::Property property{entry.at("name"), entry.at("value")};
    if (const auto signature = entry.find("signature");
        signature != entry.end() && !signature->is_null()) {
      property.signature = signature->get<std::string>();
    }
    const std::size_t signature_size = property.signature.value_or("").size();
    size += property.name.size() + property.value.size() + signature_size;
    if (properties.size() == most_properties || property.name.size() > longest_name ||
        signature_size > longest_signature || size > largest_properties) {
      throw std::runtime_error("its properties are too large");
    }
    properties.push_back(std::move(property));
  }
  return properties;
}

}  // namespace rampart::server
