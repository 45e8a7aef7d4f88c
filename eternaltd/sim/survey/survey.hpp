#pragma once

#include <map>
#include <span>
#include <string>
#include <utility>

#include "eternaltd/content/files/level_file.hpp"
#include "eternaltd/sim/search/optimiser.hpp"

// A survey measures the balance of a whole set of levels.
namespace etd::sim {

/// The health factors that searches with different seeds have held.
struct Sample {
  std::vector<double> factors;
  /// This is the share of the winning builds' gold that went to each kind, indexed by TowerKind.
  std::array<double, tower_table.size()> spending{};

  double mean() const;
  double least() const;
  double most() const;
  /// Returns the mean, and then the range in brackets.
  std::string to_string() const;
};

/// Runs the searches of a survey, and counts their effort.
class Survey {
 public:
  /// It takes the levels that have stars, and throws if there is none.
  Survey(std::span<const content::LevelFile> levels, int attempts, std::uint64_t seed);

  /// They are in the order of their stars.
  const std::vector<content::LevelFile>& levels() const { return levels_; }
  int attempts() const { return attempts_; }
  std::uint64_t seed() const { return seed_; }

  Optimum run(const Search& search);
  /// Searches for the largest health factor on hard, once with each of `seeds_per_sample` seeds.
  const Sample& sample(const content::LevelFile& level,
                       const std::vector<TowerKind>& supports = all_supports());
  /// Hands over the effort since the last call.
  Effort take_effort() { return std::exchange(effort_, {}); }

  static constexpr int seeds_per_sample = 4;

 private:
  std::vector<content::LevelFile> levels_;
  int attempts_;
  std::uint64_t seed_;
  std::map<std::pair<std::string, std::vector<TowerKind>>, Sample> samples_;
  Effort effort_;
};

}  // namespace etd::sim
