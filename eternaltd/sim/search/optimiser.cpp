#include "eternaltd/sim/search/optimiser.hpp"

#include <algorithm>
#include <stdexcept>

#include "eternaltd/sim/search/variation.hpp"

namespace etd::sim {
namespace {

/// After a win, health rises by a step. After some losses in a row, the step is halved.
constexpr double first_step = 0.32, least_step = 0.04;
constexpr int losses_per_step = 6;
/// Until the first win, those losses multiply health by this.
constexpr double retreat = 0.65;
/// A search for the most waves ends here, in case sudden death never grows too strong.
constexpr int most_waves_searched = 300;

class Optimiser {
 public:
  explicit Optimiser(const Search& search) : search_(search), random_{search.seed} {
    attempts_.kinds = search.supports;
    attempts_.kinds.push_back(TowerKind::basic);
    attempts_.last_wave = search.last_wave();
    leader_.policy.preferences.seed = random_.next();
  }

  Optimum run(const OnProgress& on_progress) {
    play_at(1);
    while (attempts_.effort.attempts < search_.attempts) {
      if (search_.goal == Goal::win && leader_.end.has_won) break;
      if (on_progress) on_progress(share_done());
      if (const double factor = next_factor(); factor != factor_) {
        play_at(factor);
      } else {
        try_variation();
      }
    }
    if (search_.goal != Goal::health || !optimum_.best.end.has_won) keep_leader();
    optimum_.effort = attempts_.effort;
    return std::move(optimum_);
  }

 private:
  double share_done() const {
    return static_cast<double>(attempts_.effort.attempts) / search_.attempts;
  }

  double next_factor() {
    if (search_.goal != Goal::health) return factor_;
    if (leader_.end.has_won) return factor_ * (1 + step_);
    if (optimum_.held() == 0) return losses_ * 2 < losses_per_step ? factor_ : factor_ * retreat;
    if (losses_ < losses_per_step || step_ <= least_step) return factor_;
    step_ /= 2;
    return optimum_.held() * (1 + step_);
  }

  /// Attempts at different factors cannot be compared, so the leader plays its moves again.
  void play_at(double factor) {
    const auto level = std::make_shared<const Level>(with_health_factor(*search_.level, factor));
    factor_ = factor;
    losses_ = 0;
    leader_ = attempts_.repeat({level, search_.seed, search_.difficulty}, leader_);
    record(leader_);
  }

  void try_variation() {
    Policy policy = leader_.policy;
    vary(policy.preferences, random_);
    policy.preferences.emphasis = emphasis_;
    // A new maze or economy needs a new match, which is dear, so most of those are tried early.
    const bool is_early = share_done() < 0.4;
    int kept = 0;
    if (random_.chance(is_early ? 65 : 15)) {
      if (random_.chance(65)) policy.maze = draw_maze(search_.level->field, random_);
      if (random_.chance(50)) draw_mining(policy.preferences, random_);
    } else {
      const int rounds = static_cast<int>(leader_.rounds.size());
      kept = std::max(0, rounds - random_.between(2, is_early ? 30 : 18));
    }
    Attempt attempt = attempts_.branch(leader_, kept, std::move(policy));
    record(attempt);
    if (attempt.progress() >= leader_.progress()) leader_ = std::move(attempt);
  }

  void record(const Attempt& attempt) {
    const Match& end = attempt.end;
    optimum_.history.push_back({factor_, end.cleared_wave, end.has_won});
    learn_from(attempt, emphasis_);
    if (!end.has_won) {
      ++losses_;
    } else if (search_.goal == Goal::health) {
      optimum_.best = attempt;
      optimum_.health_factor = factor_;
    }
  }

  void keep_leader() {
    optimum_.best = leader_;
    optimum_.health_factor = factor_;
  }

  const Search& search_;
  Random random_;
  Attempts attempts_;
  /// This is the best attempt at the present factor.
  Attempt leader_;
  double factor_ = 1, step_ = first_step;
  int losses_ = 0;
  std::vector<double> emphasis_;
  Optimum optimum_;
};

}  // namespace

std::vector<TowerKind> supports_named(std::span<const std::string> only,
                                      std::span<const std::string> without) {
  if (const auto both = std::ranges::find_first_of(only, without); both != only.end()) {
    throw std::invalid_argument(*both + " is named by both --only and --without");
  }
  std::vector<TowerKind> supports = all_supports();
  std::erase_if(supports, [&](TowerKind kind) {
    const auto is_in = [&](std::span<const std::string> keys) {
      return std::ranges::count(keys, facts_of(kind).key) > 0;
    };
    return is_in(without) || (!only.empty() && !is_in(only));
  });
  return supports;
}

Level with_health_factor(Level level, double factor) {
  const double rising_waves = static_cast<double>(level.waves.size()) / 3;
  for (std::size_t index = 0; index < level.waves.size(); ++index) {
    const double share = std::min(1.0, static_cast<double>(index + 1) / rising_waves);
    Wave& wave = level.waves[index];
    wave = with_health_factor(wave, std::min(factor, 1 + (factor - 1) * share * share));
  }
  for (Wave& wave : level.sudden_death) wave = with_health_factor(wave, factor);
  return level;
}

int Search::last_wave() const {
  return static_cast<int>(level->waves.size()) + (goal == Goal::waves ? most_waves_searched : 0);
}

Optimum optimise(const Search& search, const OnProgress& on_progress) {
  return Optimiser{search}.run(on_progress);
}

}  // namespace etd::sim
