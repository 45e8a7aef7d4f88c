#include "eternaltd/sim/survey/claims.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

#include "eternaltd/sim/strategies.hpp"
#include "eternaltd/sim/survey/support_claims.hpp"

namespace etd::sim {
namespace {

using content::LevelFile;

constexpr int scripted_matches = 20;
/// In sudden death the optimiser must last this many waves longer than the greedy strategy.
constexpr int least_endless_lead = 10;

double share_before(const Survey& survey, const LevelFile& level) {
  return static_cast<double>(&level - survey.levels().data()) /
         static_cast<double>(survey.levels().size());
}

/// Returns the lives that a strategy is left with in each of its matches that it wins.
std::vector<int> wins_of(const Survey& survey, const LevelFile& level, std::string_view strategy,
                         Difficulty difficulty, int matches) {
  const int last_wave = static_cast<int>(level.rules->waves.size());
  std::vector<int> lives;
  for (int index = 0; index < matches; ++index) {
    const Match end =
        play(level.rules, strategy, survey.seed() + index, last_wave, difficulty).match;
    if (end.has_won) lives.push_back(end.lives);
  }
  return lives;
}

Finding check_stars(Survey& survey, const OnProgress& on_progress) {
  Finding finding{
      .text =
          "| level | stars | health factor on hard | `supports` wins on normal | on hard "
          "|\n|---|---|---|---|---|\n"};
  double before = std::numeric_limits<double>::infinity();
  for (const LevelFile& level : survey.levels()) {
    on_progress(share_before(survey, level));
    const Sample& sample = survey.sample(level);
    finding.holds &= sample.mean() < before && sample.most() >= 1;
    before = sample.mean();
    const auto wins_on = [&](Difficulty difficulty) {
      constexpr int matches = Survey::seeds_per_sample;
      const std::size_t wins = wins_of(survey, level, "supports", difficulty, matches).size();
      return fmt::format("{} of {}", wins, matches);
    };
    finding.text +=
        fmt::format("| `{}` | {} | {} | {} | {} |\n", level.id, level.difficulty,
                    sample.to_string(), wins_on(Difficulty::normal), wins_on(Difficulty::hard));
  }
  return finding;
}

Finding check_naive(Survey& survey, const OnProgress& /*on_progress*/) {
  const LevelFile& level = survey.levels().front();
  const std::vector<int> lives =
      wins_of(survey, level, "naive", Difficulty::easy, scripted_matches);
  const auto on_normal = wins_of(survey, level, "naive", Difficulty::normal, scripted_matches);
  return {lives.size() == scripted_matches,
          fmt::format(
              "On `{}`, `naive` wins {} of {} matches on easy, with at least {} of {} lives, "
              "and {} on normal.\n",
              level.id, lives.size(), scripted_matches, lives.empty() ? 0 : std::ranges::min(lives),
              level.rules->balance.lives, on_normal.size())};
}

Finding check_endless(Survey& survey, const OnProgress& on_progress) {
  Finding finding{.text = "| level | `supports` clears wave | the optimiser |\n|---|---|---|\n"};
  for (const LevelFile& level : survey.levels()) {
    on_progress(share_before(survey, level));
    const Search search{.level = level.rules,
                        .goal = Goal::waves,
                        .attempts = survey.attempts(),
                        .seed = survey.seed()};
    const int great = survey.run(search).best.end.cleared_wave;
    const int good =
        play(level.rules, "supports", search.seed, search.last_wave()).match.cleared_wave;
    finding.holds &= great >= good + least_endless_lead;
    finding.text += fmt::format("| `{}` | {} | {} |\n", level.id, good, great);
  }
  return finding;
}

constexpr std::array<Claim, 5> all_claims{{
    {"stars", "Each level can be won on hard, and more stars leave less to spare", check_stars},
    {"supports", "Each support is missed on some level", check_supports},
    {"sets", "No three supports win more than five ninths of the levels on hard", check_sets},
    {"naive", "A newcomer wins the first level on easy, without beams", check_naive},
    {"endless", "In sudden death the optimiser outlasts `supports` by ten waves", check_endless},
}};

}  // namespace

std::span<const Claim> claims() {
  return all_claims;
}

}  // namespace etd::sim
