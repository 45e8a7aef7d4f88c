#include "plugins/bunny/plugin/scorer.hpp"

#include <algorithm>

#include "plugins/bunny/view/score_list.hpp"

namespace bunny {

using namespace rampart;

Scorer::Scorer(Host& host, Player& player, const State& state)
    : host_(host),
      world_(player.world()),
      state_(state),
      score_{player.profile().id, player.profile().name} {}

void Scorer::on(const StageChanged& change) {
  if (state_.mode == Mode::endless) {
    change.stage == Stage::playing ? read_endless_best() : keep_endless_best();
  } else if (change.stage == Stage::won) {
    submit();
  }
}

// It is read for each run, since an operator may have removed it.
void Scorer::read_endless_best() {
  endless_best_ = 0;
  const auto note = [this](std::optional<Rank> rank) {
    if (rank) endless_best_ = std::max(endless_best_, rank->value);
  };
  host_.rank_of(list_of(Mode::endless).source(), score_.player, {world_, note});
}

void Scorer::submit() {
  score_.value = state_.run.coins;
  // The day is that of the run's start, which gave the daily course.
  const UtcTime began{std::chrono::days{state_.day}};
  host_.change_score(list_of(state_.mode).board, {.score = score_, .earned = began});
}

void Scorer::keep_endless_best() {
  if (state_.mode != Mode::endless || state_.run.coins <= endless_best_) return;
  endless_best_ = state_.run.coins;
  submit();
}

}  // namespace bunny
