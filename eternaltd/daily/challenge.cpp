#include "eternaltd/daily/challenge.hpp"

#include <algorithm>
#include <stdexcept>

#include "eternaltd/daily/layout.hpp"
#include "eternaltd/daily/tuning.hpp"
#include "eternaltd/daily/waves.hpp"
#include "eternaltd/sim/strategies.hpp"

namespace etd::daily {
namespace {

/// Some fields allow no waves with every virtue, and a plainer challenge is better than none. So
/// only this many attempts ask for a last boss that outdoes the first, or that a line of towers
/// lose.
constexpr int attempts_at_climax = 4, attempts_at_depth = 16, max_attempts = 32;
constexpr double sudden_death_growth = 1.2;

/// Makes the moves of a build order, except those that a player would be refused.
class Follower final : public sim::Strategy {
 public:
  Follower(BuildOrder order, const Modifiers& modifiers)
      : order_(std::move(order)), modifiers_(modifiers) {}

  void build(sim::SimulatedPlayer& player) override {
    const Match& match = player.match();
    if (match.wave >= std::ssize(order_)) return;
    for (const sim::Move& move : order_[match.wave].moves) {
      if (!forbidding(modifiers_, match, move.command())) player.make(move);
    }
  }

 private:
  BuildOrder order_;
  const Modifiers& modifiers_;
};

bool has_climax(const Level& level) {
  return squads_of(level, wave_count).front().max_health >
         squads_of(level, middle_boss_wave).front().max_health;
}

}  // namespace

content::SceneId scene_of(Day day) {
  return static_cast<content::SceneId>(turn_of(day, Purpose::scene, content::scene_names.size()));
}

content::Theme theme_of(content::SceneId scene) {
  constexpr std::size_t per_theme = content::scene_names.size() / content::theme_names.size();
  return static_cast<content::Theme>(slot_of(scene) / per_theme);
}

Challenge make_challenge(Day day) {
  Challenge challenge{day, modifiers_of(day), random_for(Purpose::match, day).next()};
  const Modifiers& modifiers = challenge.modifiers;
  const Field field = Field::from_layout(layout_of(day, modifiers));
  const content::Theme theme = theme_of(scene_of(day));
  Random random = random_for(Purpose::waves, day);
  for (int attempt = 0; attempt < max_attempts; ++attempt) {
    Level level{.field = field,
                .waves = draw_waves(random, theme, modifiers),
                .sudden_death = draw_sudden_death(random, theme, modifiers),
                .balance = balance_under(modifiers),
                .endless_growth = sudden_death_growth};
    Follower follower{tune(level, modifiers, challenge.seed, attempt), modifiers};
    if (attempt < attempts_at_climax && !has_climax(level)) continue;
    challenge.level = std::make_shared<const Level>(std::move(level));
    challenge.proof = sim::play(challenge.level, follower, challenge.seed, wave_count);
    if (!challenge.proof.match.has_won) continue;
    if (attempt >= attempts_at_depth || !play_with("line", challenge).match.has_won) {
      return challenge;
    }
  }
  throw std::runtime_error("found no winnable waves for the daily challenge of " + date_of(day));
}

sim::Report repeat_proof(const Challenge& challenge, std::uint64_t seed) {
  Follower follower{challenge.proof.waves, challenge.modifiers};
  return sim::play(challenge.level, follower, seed, wave_count);
}

sim::Report play_with(std::string_view strategy, const Challenge& challenge) {
  sim::Report unbound = sim::play(challenge.level, strategy, challenge.seed, wave_count);
  if (!unbound.match.has_won) return unbound;
  Follower follower{std::move(unbound.waves), challenge.modifiers};
  return sim::play(challenge.level, follower, challenge.seed, wave_count);
}

}  // namespace etd::daily
