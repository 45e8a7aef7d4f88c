#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <filesystem>
#include <fstream>

#include "eternaltd/content/files/content.hpp"
#include "eternaltd/sim/output.hpp"
#include "eternaltd/sim/plot/plot.hpp"
#include "eternaltd/sim/progress_bar.hpp"
#include "eternaltd/sim/survey/claims.hpp"

namespace {

using namespace etd;
using Keys = std::vector<std::string>;

struct Options {
  std::string level;
  std::string folder = "plugins/EternalTD";
  std::string difficulty{key_of(Difficulty::normal)};
  /// It is empty to run every strategy.
  std::string strategy;
  std::uint64_t seed = 1;
  /// The value 0 stands for the level's last normal wave.
  int last_wave = 0;
  bool csv = false, build_order = false;
  /// It is empty unless the optimiser is to run.
  std::string goal;
  int attempts = sim::Search{}.attempts;
  Keys only, without;
  std::string plot;
  Keys claims;
};

Keys keys_of(const auto& items, auto key) {
  Keys keys;
  for (const auto& item : items) keys.emplace_back(std::invoke(key, item));
  return keys;
}

template <class Enum>
Enum named(const auto& keys, const std::string& key) {
  return static_cast<Enum>(std::ranges::find(keys, key) - keys.begin());
}

void declare(CLI::App& app, Options& options) {
  auto* level =
      app.add_option("LEVEL", options.level, "A level file's path, or a level's id in --dir");
  app.add_option("--dir", options.folder, "The folder with config.yml, levels/ and waves/")
      ->capture_default_str();
  auto* difficulty = app.add_option("--difficulty", options.difficulty, "Play on this difficulty")
                         ->check(CLI::IsMember(keys_of(difficulty_keys, std::identity{})))
                         ->capture_default_str();
  auto* strategy = app.add_option("--strategy", options.strategy, "Play this one, not all")
                       ->check(CLI::IsMember(keys_of(sim::strategies(), &sim::StrategyInfo::key)));
  app.add_option("--seed", options.seed,
                 "Decides criticals, the pace of building and a search's draws")
      ->capture_default_str();
  auto* waves =
      app.add_option("--waves", options.last_wave, "Stop after this wave, not the last normal one")
          ->check(CLI::Range(1, max_wave));
  auto* csv = app.add_flag("--csv", options.csv, "Print CSV, not tables");
  auto* order =
      app.add_flag("--build-order", options.build_order, "Print the moves as CSV")->excludes(csv);

  auto* optimise = app.add_option("--optimise", options.goal,
                                  "Search for the most enemy health held, a win, or the most waves")
                       ->check(CLI::IsMember(keys_of(sim::goal_keys, std::identity{})))
                       ->excludes(strategy, waves);
  app.add_option("--attempts", options.attempts, "The matches that a search may play")
      ->check(CLI::Range(1, 100'000))
      ->capture_default_str();
  const CLI::IsMember is_support{
      keys_of(sim::all_supports(), [](TowerKind kind) { return facts_of(kind).key; })};
  app.add_option("--only", options.only, "The supports that the search may buy")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->check(is_support)
      ->needs(optimise);
  app.add_option("--without", options.without, "The supports that it may not")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->check(is_support)
      ->needs(optimise);
  app.add_option("--plot", options.plot, "Draw the search's result into this SVG file")
      ->needs(optimise);

  Keys claims = keys_of(sim::claims(), &sim::Claim::key);
  claims.emplace_back("all");
  app.add_option("--survey", options.claims,
                 "Check claims about all the levels in --dir that have stars")
      ->delimiter(',')
      ->check(CLI::IsMember(claims))
      ->excludes(level, difficulty, strategy, waves, csv, order, optimise);
}

content::Content with_problems_told(content::Content found) {
  for (const content::Problem& problem : found.problems) {
    fmt::print(stderr, "{}\n", problem.to_string());
  }
  return found;
}

content::Content load_folder(const std::string& folder) {
  if (!std::filesystem::is_directory(folder)) {
    throw std::runtime_error(fmt::format("there is no folder {}; name one with --dir", folder));
  }
  return with_problems_told(content::load_content(folder));
}

content::LevelFile load(const Options& options) {
  if (options.level.empty()) throw std::runtime_error("name a LEVEL, or ask for a --survey");
  const std::filesystem::path path = options.level;
  if (path.has_parent_path() || is_regular_file(path)) {
    const content::Content found = with_problems_told(content::load_level(path));
    if (!found.levels.empty()) return found.levels.front();
    throw std::runtime_error(fmt::format("{} cannot be played", options.level));
  }
  const content::Content found = load_folder(options.folder);
  if (const content::LevelFile* level = found.find(options.level)) return *level;
  throw std::runtime_error(fmt::format("{} has no level {}", options.folder, options.level));
}

std::string printed(const std::vector<sim::Run>& runs, const Options& options) {
  if (options.build_order) return as_build_order(runs.front().report);
  return options.csv ? as_csv(runs) : as_table(runs);
}

std::string simulate(const Options& options) {
  if (options.build_order && options.strategy.empty()) {
    throw std::runtime_error("--build-order needs --strategy or --optimise");
  }
  const std::shared_ptr<const Level> level = load(options).rules;
  const auto difficulty = named<Difficulty>(difficulty_keys, options.difficulty);
  const int last_wave =
      options.last_wave > 0 ? options.last_wave : static_cast<int>(level->waves.size());
  std::vector<sim::Run> runs;
  for (const sim::StrategyInfo& strategy : sim::strategies()) {
    if (!options.strategy.empty() && strategy.key != options.strategy) continue;
    runs.push_back({strategy, sim::play(level, strategy.key, options.seed, last_wave, difficulty)});
  }
  return printed(runs, options);
}

std::string optimise(const Options& options) {
  const content::LevelFile level = load(options);
  const sim::Search search{.level = level.rules,
                           .difficulty = named<Difficulty>(difficulty_keys, options.difficulty),
                           .supports = sim::supports_named(options.only, options.without),
                           .goal = named<sim::Goal>(sim::goal_keys, options.goal),
                           .attempts = options.attempts,
                           .seed = options.seed};
  const sim::ProgressBar bar{level.id};
  const sim::Optimum optimum = sim::optimise(search, [&](double share) { bar.show(share); });
  const std::string setting =
      fmt::format("{} with {:.2f} times the health", options.difficulty, optimum.health_factor);
  if (!options.plot.empty()) {
    const std::string title =
        fmt::format("{} on {}: {}", level.id, setting, sim::outcome_of(optimum.best.end));
    if (!(std::ofstream{options.plot} << as_svg(optimum, title) << std::flush)) {
      throw std::runtime_error(fmt::format("{} cannot be written", options.plot));
    }
  }
  std::string text = printed({{{"optimiser", setting}, optimum.best.report()}}, options);
  if (options.csv || options.build_order) return text;
  return fmt::format("{}\n{}Searched: {}.\n", text, as_tactics(optimum.best),
                     to_string(optimum.effort));
}

/// Returns whether every claim holds.
bool survey(const Options& options) {
  sim::Survey survey{load_folder(options.folder).levels, options.attempts, options.seed};
  bool all_hold = true;
  for (const sim::Claim& claim : sim::claims()) {
    const auto asks_for_it = [&](const std::string& key) {
      return key == "all" || key == claim.key;
    };
    if (std::ranges::none_of(options.claims, asks_for_it)) continue;
    const sim::Finding finding = [&] {
      const sim::ProgressBar bar{std::string{claim.key}};
      return claim.check(survey, [&](double share) { bar.show(share); });
    }();
    all_hold &= finding.holds;
    fmt::print("{}: {}.\n\n{}\n", claim.statement, finding.holds ? "yes" : "NO", finding.text);
    if (const sim::Effort effort = survey.take_effort(); effort.attempts > 0) {
      fmt::print("Searched: {}.\n\n", to_string(effort));
    }
    std::fflush(stdout);
  }
  return all_hold;
}

}  // namespace

int main(int argc, char** argv) {
  CLI::App app{"Plays an EternalTD level with the real rules and no server.", "etd-sim"};
  Options options;
  declare(app, options);
  CLI11_PARSE(app, argc, argv);
  try {
    if (app.count("--attempts") > 0 && options.goal.empty() && options.claims.empty()) {
      throw std::runtime_error("--attempts needs --optimise or --survey");
    }
    if (!options.claims.empty()) return survey(options) ? 0 : 2;
    fmt::print("{}", options.goal.empty() ? simulate(options) : optimise(options));
  } catch (const std::exception& error) {
    fmt::print(stderr, "etd-sim: {}\n", error.what());
    return 1;
  }
}
