#pragma once

#include <string>
#include <vector>

namespace rampart::refuge {

/// Each line of a table is rolled by itself.
struct LootLine {
  std::string item;
  int percent = 100, least = 1, most = 1;
};
using LootTable = std::vector<LootLine>;

}  // namespace rampart::refuge
