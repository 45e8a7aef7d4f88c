#include "plugins/behemoth/plugin/config.hpp"

#include <fmt/core.h>

#include "plugins/api/files.hpp"
#include "plugins/api/yaml.hpp"

namespace behemoth {
namespace {

constexpr int most_health = 1'000'000;

int health_of(const std::string& key, const YAML::Node& node) {
  const int health = node.as<int>(0);
  if (health < 1 || health > most_health) {
    throw std::runtime_error(
        fmt::format("{} must be a whole number from 1 to {}", key, most_health));
  }
  return health;
}

Balance balance_of(const YAML::Node& root) {
  if (!root.IsMap() && !root.IsNull()) throw std::runtime_error("expected lines of key: value");
  Balance balance;
  for (const auto& entry : root) {
    const std::string& key = entry.first.Scalar();
    if (key != "warriorHealth" && key != "yetiHealth") {
      throw std::runtime_error(
          fmt::format("unknown key '{}'; there are warriorHealth and yetiHealth", key));
    }
    (key == "yetiHealth" ? balance.yeti_health : balance.warrior_health) =
        health_of(key, entry.second);
  }
  return balance;
}

}  // namespace

Balance read_config(const std::filesystem::path& file) {
  const std::string text = rampart::read_file(file);
  try {
    return balance_of(rampart::parse_yaml(text));
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}: {}", file.string(), error.what()));
  }
}

}  // namespace behemoth
