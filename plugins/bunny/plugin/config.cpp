#include "plugins/bunny/plugin/config.hpp"

#include <fmt/core.h>

#include <limits>

#include "plugins/api/files.hpp"
#include "plugins/api/yaml.hpp"

namespace bunny {
namespace {

int number_in(const YAML::Node& value, int lowest, int highest) {
  int number = 0;
  if (!YAML::convert<int>::decode(value, number) || number < lowest || number > highest) {
    throw std::runtime_error(
        fmt::format("it must be a whole number from {} to {}", lowest, highest));
  }
  return number;
}

void read_setting(Level& level, const std::string& key, const YAML::Node& value) {
  if (key == "levelSeconds") {
    level.ticks = number_in(value, 1, 600) * ticks_per_second;
  } else if (key == "seed") {
    level.seed = number_in(value, 0, std::numeric_limits<int>::max());
  } else {
    throw std::runtime_error("the settings are levelSeconds and seed");
  }
}

}  // namespace

Level read_level(const std::filesystem::path& file) {
  std::string where = file.filename().string();
  try {
    const YAML::Node root = rampart::parse_yaml(rampart::read_file(file));
    if (!root.IsMap() && !root.IsNull()) {
      throw std::runtime_error("it must be lines of `key: value`");
    }
    Level level;
    for (const auto& entry : root) {
      const std::string& key = entry.first.Scalar();
      where = fmt::format("{}:{}: {}", file.filename().string(), entry.first.Mark().line + 1, key);
      if (!entry.second.IsNull()) read_setting(level, key, entry.second);
    }
    return level;
  } catch (const std::exception& failure) {
    throw std::runtime_error(fmt::format("{}: {}", where, failure.what()));
  }
}

}  // namespace bunny
