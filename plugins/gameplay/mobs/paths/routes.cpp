#include "plugins/gameplay/mobs/paths/routes.hpp"

#include <algorithm>

namespace rampart::gameplay {
namespace {

/// Repeating one search takes at most this part of the budget, so large ones are kept longer.
constexpr int routes_in_a_budget = 16;
constexpr int least_ticks_kept = 2, most_ticks_kept = 40;

}  // namespace

Route::Advice Route::advise(BlockPos from) {
  using enum Advice::Kind;
  const auto advice_of = [from](const std::optional<PathSearch>& search) -> std::optional<Advice> {
    const auto next = search ? search->next_from(from) : std::nullopt;
    if (!next) return std::nullopt;
    if (next->cell != from) return Advice{step, *next};
    return Advice{search->is_destination(from) ? arrived : blocked};
  };
  if (const auto advice = advice_of(newest_)) return *advice;
  if (newest_ && newest_->has_given_up(from)) return {blocked};
  if (std::ranges::find(wanted_, from) == wanted_.end()) wanted_.push_back(from);
  return advice_of(earlier_).value_or(Advice{searching});
}

void Route::notice(const ChangedBlocks& change) {
  if (!newest_) return;
  const Walker& walker = key_.walker;
  const double beside = 1 + walker.width, above = walker.height + walker.deepest_drop;
  const Box changed = Box::of(change.low).joined(Box::of(change.high));
  if (changed.overlaps(newest_->bounds().grown({beside, above, beside}))) {
    have_blocks_changed_ = true;
  }
}

// A search that walkers still wait for is finished first, or a restless target would starve them.
bool Route::is_due_for_renewal(int whole_budget) const {
  const bool is_stale =
      have_blocks_changed_ || block_containing(destination_) != searched_destination_;
  const int ticks_kept = std::clamp(newest_->cells_searched() * routes_in_a_budget / whole_budget,
                                    least_ticks_kept, most_ticks_kept);
  return is_stale && wanted_.empty() && age_ >= ticks_kept;
}

void Route::search(BlockView blocks, int& budget, int whole_budget) {
  const Terrain terrain(blocks, key_.walker, key_.costs);
  if (!newest_) renew(terrain);
  while (!wanted_.empty() && newest_->search_from(wanted_.back(), terrain, budget)) {
    wanted_.pop_back();
  }
  if (is_due_for_renewal(whole_budget)) renew(terrain);
}

void Route::renew(const Terrain& terrain) {
  earlier_ = std::exchange(newest_, PathSearch(terrain, destination_, key_.longest_detour));
  searched_destination_ = block_containing(destination_);
  age_ = 0;
  have_blocks_changed_ = false;
}

Routes::Routes(WorldBlocks& blocks)
    : blocks_(blocks), watcher_(blocks.on_change([this](const ChangedBlocks& change) {
        for (Route* route : turns_) route->notice(change);
      })) {}

std::shared_ptr<Route> Routes::find_or_add(const Route::Key& key) {
  std::shared_ptr<Route>& route = routes_[key];
  if (!route) {
    route = std::make_shared<Route>(key);
    turns_.push_back(route.get());
  }
  return route;
}

int Routes::search(int budget) {
  std::erase_if(turns_, [this](const Route* route) {
    const auto entry = routes_.find(route->key());
    const bool is_unused = entry->second.use_count() == 1;
    if (is_unused) routes_.erase(entry);
    return is_unused;
  });
  for (Route* route : turns_) ++route->age_;

  int left = budget;
  for (std::size_t turn = 0; turn < turns_.size() && left > 0; ++turn) {
    turns_.push_back(turns_.front());
    turns_.pop_front();
    turns_.back()->search(blocks_, left, budget);
  }
  return budget - left;
}

}  // namespace rampart::gameplay
