#include "eternaltd/content/files/config_reader.hpp"

#include <algorithm>
#include <iterator>
#include <type_traits>
#include <variant>

#include "eternaltd/content/files/folders.hpp"
#include "eternaltd/content/files/spelling.hpp"

namespace etd::content {
namespace {

struct Setting {
  std::string_view key;
  std::variant<int Balance::*, double Balance::*, Gold Balance::*, Ticks Balance::*> field;
  double least, most;
};

constexpr Setting settings[] = {
    {"startingGold", &Balance::starting_gold, 0, 1e15},
    {"lives", &Balance::lives, 1, 1e6},
    {"baseHealth", &Balance::base_health, 0.001, 1e9},
    {"healthGrowth", &Balance::health_growth, 0.1, 100},
    {"suddenDeathGrowth", &Balance::sudden_death_growth, 0.1, 100},
    {"bossHealthFactor", &Balance::boss_health_factor, 0.001, 1e6},
    {"speed", &Balance::speed, 0.01, max_enemy_speed},
    {"fastFactor", &Balance::fast_factor, 0.1, 100},
    {"spawnInterval", &Balance::spawn_interval, 1, 1200},
    {"hordeDensity", &Balance::horde_density, 1, 100},
    {"bounty", &Balance::bounty, 0, 1e9},
    {"bountyPerWave", &Balance::bounty_per_wave, 0, 1e9},
    {"bossBountyFactor", &Balance::boss_bounty_factor, 1, 1e6},
    {"leakCost", &Balance::leak_cost, 0, 1e6},
    {"bossLeakCost", &Balance::boss_leak_cost, 0, 1e6},
    {"easyHealth", &Balance::easy_health, 0.01, 100},
    {"easyGrowth", &Balance::easy_growth, 0.1, 10},
    {"hardHealth", &Balance::hard_health, 0.01, 100},
    {"hardGrowth", &Balance::hard_growth, 0.1, 10},
    {"coopHealth", &Balance::coop_health, 0, 1000},
    {"coopBounty", &Balance::coop_bounty, 0, 1000},
};

template <class Value>
void read_value(const YamlNode& node, const Setting& setting, Value& value) {
  if constexpr (std::is_floating_point_v<Value>) {
    value = number_of(node, setting.least, setting.most);
  } else {
    const std::int64_t whole = integer_of(node, static_cast<std::int64_t>(setting.least),
                                          static_cast<std::int64_t>(setting.most));
    if constexpr (std::is_integral_v<Value>) {
      value = static_cast<Value>(whole);
    } else {
      value = Value{whole};
    }
  }
}

/// The original keeps its hub in the server's folder. Most servers lack that world, so its usual
/// name being absent is no cause for a warning.
std::filesystem::path find_hub(const YamlNode* node, const std::filesystem::path& data_folder,
                               const Report& report) {
  constexpr std::string_view usual = "etd_spawn";
  if (node && node->text.empty() && node->children.empty()) return {};
  const std::string name{node ? trimmed(text_of(*node)) : usual};
  for (const char* parent : {"../..", "worlds"}) {
    const auto found =
        world_named((data_folder / parent).lexically_normal(), name, node ? node->line : 0);
    if (found) return *found;
  }
  if (node && name != usual) {
    report.warn(node->line, "neither the server's folder nor worlds/ has a folder " + quote(name) +
                                ", so the built-in hub stays");
  }
  return {};
}

}  // namespace

Config read_config(const YamlNode& root, const std::filesystem::path& data_folder,
                   const Report& report) {
  std::vector<std::string_view> keys{"hubWorld", "officialPackUrl", "previews"};
  std::ranges::transform(settings, std::back_inserter(keys), &Setting::key);
  const Fields fields{root, keys, report};
  Config config;
  read_balance(fields, config.balance);
  config.settings.hub_world = find_hub(fields.find("hubWorld"), data_folder, report);
  if (const YamlNode* node = fields.find("officialPackUrl")) {
    config.settings.official_pack_url = url_of(*node);
  }
  if (const YamlNode* node = fields.find("previews")) config.settings.previews = boolean_of(*node);
  return config;
}

void read_balance(const Fields& fields, Balance& balance) {
  for (const Setting& setting : settings) {
    if (const YamlNode* node = fields.find(setting.key)) {
      std::visit([&](auto field) { read_value(*node, setting, balance.*field); }, setting.field);
    }
  }
}

}  // namespace etd::content
