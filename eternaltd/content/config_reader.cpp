#include "eternaltd/content/config_reader.hpp"

#include <algorithm>
#include <iterator>
#include <type_traits>
#include <variant>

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
    {"bounty", &Balance::bounty, 0, 1e9},
    {"bountyPerWave", &Balance::bounty_per_wave, 0, 1e9},
    {"bossBountyFactor", &Balance::boss_bounty_factor, 1, 1e6},
    {"leakCost", &Balance::leak_cost, 0, 1e6},
    {"bossLeakCost", &Balance::boss_leak_cost, 0, 1e6},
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

}  // namespace

Balance read_config(const YamlNode& root, const Report& report) {
  std::vector<std::string_view> keys;
  std::ranges::transform(settings, std::back_inserter(keys), &Setting::key);
  Balance balance;
  read_balance(Fields{root, keys, report}, balance);
  return balance;
}

void read_balance(const Fields& fields, Balance& balance) {
  for (const Setting& setting : settings) {
    if (const YamlNode* node = fields.find(setting.key)) {
      std::visit([&](auto field) { read_value(*node, setting, balance.*field); }, setting.field);
    }
  }
}

}  // namespace etd::content
