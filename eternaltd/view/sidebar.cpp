#include "eternaltd/view/sidebar.hpp"

namespace etd {

void SidebarView::update() {
  const Match& match = stage_.match;
  const Figures now{.wave = match.wave,
                    .lives = match.lives,
                    .enemies = static_cast<int>(match.living.size()) + match.unspawned,
                    .gold = match.gold};
  if (shown_ == now) return;
  shown_ = now;

  const rampart::Messages& words = stage_.words;
  const int waves = static_cast<int>(match.level->waves.size());
  player_.show_sidebar({.title = level_name_,
                        .lines = {words(now.wave > waves ? "sidebar.sudden_death" : "sidebar.wave",
                                        {{"wave", now.wave}, {"waves", waves}}),
                                  words("sidebar.lives", {{"lives", now.lives}}),
                                  words("sidebar.gold", {{"gold", now.gold.amount}}),
                                  words("sidebar.enemies", {{"enemies", now.enemies}})}});
}

void SidebarView::tick() {
  if (stage_.match.phase != Phase::fighting || updating_.take(stage_.now(), Ticks{10})) update();
}

}  // namespace etd
