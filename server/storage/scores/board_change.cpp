#include "server/storage/scores/board_change.hpp"

#include <fmt/core.h>

#include "server/storage/changes.hpp"
#include "server/storage/scores/spans.hpp"

namespace rampart::server {

BoardChange::BoardChange(BoardKey key, const BoardRules& rules, const ScoreChange& change,
                         UtcTime now)
    : key_(std::move(key)), order_(rules.order) {
  const auto& [player, name, value] = change.score;
  for (const Period period : rules.periods) {
    batches_.front().append({span_at(period, change.earned.value_or(now)), player, name,
                             ScoreEdit{change.kind, value, rules.order}});
  }
}

void BoardChange::Batch::append(Entry entry) {
  const std::uint64_t next = entries.empty() ? 0 : entries.rbegin()->first + 1;
  const auto [place, is_new] = places.try_emplace({entry.span, entry.player}, next);
  if (!is_new) {
    const ScoreEdit earlier = entries.at(place->second).edit;
    entry.edit = earlier.followed_by(entry.edit);
    if (entry.edit == earlier) return;
    entries.erase(std::exchange(place->second, next));
  }
  entries.emplace(next, std::move(entry));
}

const Fate* BoardChange::Batch::doubt() const {
  const Fate* fate = last_try->get();
  return fate != nullptr && *fate != Fate::rolled_back ? fate : nullptr;
}

std::size_t BoardChange::parts() const {
  std::size_t count = 0;
  for (const Batch& batch : batches_) count += batch.entries.size();
  return count;
}

void BoardChange::absorb(const BoardChange& later, Backend& /*backend*/) {
  for (const Batch& batch : later.batches_) {
    if (batch.doubt() != batches_.back().doubt()) {
      batches_.push_back(batch);
      continue;
    }
    for (const auto& [place, entry] : batch.entries) batches_.back().append(entry);
  }
}

// A transaction begins only on a connection that has settled every doubt.
void BoardChange::write(Backend& backend) const {
  backend.lock_scores();
  for (const Batch& batch : batches_) {
    if (batch.doubt() != nullptr) continue;
    *batch.last_try = backend.fate_of_transaction();
    for (const auto& [place, entry] : batch.entries) {
      const ScoreRows rows{backend, {key_, entry.span}};
      const auto before = rows.score_of(entry.player);
      const std::int64_t after = entry.edit.applied_to(before);
      if (after != before) rows.put({entry.player, entry.player_name, after});
    }
  }
  if (order_ == ScoreOrder::lowest_first) {
    backend.sql().run(
        "INSERT INTO plugin_data VALUES (?, ?, CAST('' AS BLOB)) ON CONFLICT DO NOTHING",
        {std::string{list_prefix}.append(ascending_boards), key_in_list(key_)});
  }
  backend.announce({topics::scores, {key_.plugin, key_.board}});
}

std::string BoardChange::describe() const {
  std::vector<std::string> names;
  names.reserve(parts());
  for (const Batch& batch : batches_) {
    for (const auto& [place, entry] : batch.entries) {
      names.push_back(fmt::format("{} ({}{}{})", entry.player_name, entry.edit.applied_to({}),
                                  entry.span.empty() ? "" : ", ", entry.span));
    }
  }
  return fmt::format("scores of {} on the board {}: {}", key_.plugin, key_.board,
                     short_list(names));
}

}  // namespace rampart::server
