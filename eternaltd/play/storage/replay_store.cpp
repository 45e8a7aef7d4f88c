#include "eternaltd/play/storage/replay_store.hpp"

#include <exception>
#include <utility>

#include "eternaltd/play/storage/pages.hpp"

namespace etd {
namespace {

using rampart::StoredValues;
using rampart::Write;

/// Names the keys of an entry's replays. Each replay has a stamp, and a later one sorts last.
struct ReplayKeys {
  explicit ReplayKeys(const EntryScore& score)
      : all(fmt::format("replay/{}/{}/", score.list, score.entry.to_string())) {}

  std::string head(const std::string& stamp = "") const { return all + "head" + stamp; }
  std::string pages(const std::string& stamp) const { return all + "page" + stamp + "/"; }
  std::string stamp_of(const std::string& head_key) const { return head_key.substr(head().size()); }

  std::string all;
};

struct Chosen {
  std::optional<Replay> replay;
  std::string stamp;
  /// This is why a head could not be read, if one could not.
  std::exception_ptr fault;
};

/// Chooses the earliest replay of the score that still runs, or else one that does not.
Chosen choose_replay(const StoredValues& values, const EntryScore& score) {
  const ReplayKeys keys{score};
  Chosen chosen;
  for (const auto& [key, text] : values) {
    if (!key.starts_with(keys.head())) continue;
    try {
      Replay replay = decode_replay(text);
      if (replay.score != score.value) continue;
      chosen = {std::move(replay), keys.stamp_of(key)};
      if (chosen.replay->history.fingerprint == score.fingerprint) break;
    } catch (const UnreadableSave&) {
      chosen.fault = std::current_exception();
    }
  }
  return chosen;
}

/// It spares the replays after `last_stamp`, whose scores `best` may not include.
void remove_all_but(rampart::Host& host, const EntryScore& best, const std::string& last_stamp) {
  const auto remove = [&host, best, last_stamp](const std::optional<StoredValues>& heads) {
    if (!heads) return;
    const ReplayKeys keys{best};
    const Chosen kept = choose_replay(*heads, best);
    std::vector<Write> removals;
    for (const auto& [key, text] : *heads) {
      const std::string stamp = keys.stamp_of(key);
      if (stamp > last_stamp || (kept.replay && stamp == kept.stamp)) continue;
      removals.push_back({key, Write::Remove{}});
      removals.push_back({keys.pages(stamp), Write::RemovePrefix{}});
    }
    if (!removals.empty()) host.store_all(std::move(removals), {});
  };
  host.fetch_all(ReplayKeys{best}.head(), {host, remove});
}

}  // namespace

void store_with_replay(rampart::Host& host, const rampart::BoardList& list, const EntryScore& score,
                       const std::optional<Replay>& replay, const std::function<void()>& submit) {
  const std::string stamp = fmt::format("-{:019}", microseconds_since_1970());
  if (replay) {
    const ReplayKeys keys{score};
    std::vector<Write> writes{{keys.head(stamp), encode_replay(*replay)}};
    write_pages(writes, keys.pages(stamp), replay->history, 0);
    host.store_all(std::move(writes), {});
  }
  submit();
  // The board is asked, and not the old replay, since an operator may have removed that one's
  // score.
  const auto tidy = [&host, best = score, stamp](std::optional<rampart::Rank> rank) mutable {
    // A lower rank means that the new score still waits for the disk.
    if (!rank || rank->value < best.value) return;
    best.value = rank->value;
    remove_all_but(host, best, stamp);
  };
  host.rank_of(list, score.entry, {host, tidy});
}

void read_replays(rampart::Host& host, const EntryScore& score,
                  rampart::Answer<StoredValues> then) {
  host.fetch_all(ReplayKeys{score}.all, std::move(then));
}

std::optional<Replay> replay_in(const StoredValues& values, const EntryScore& score) {
  auto [replay, stamp, fault] = choose_replay(values, score);
  if (!replay && fault) std::rethrow_exception(fault);
  const StoredValues pages{values.lower_bound(ReplayKeys{score}.pages(stamp)), values.end()};
  if (replay && !attach_pages(replay->history, pages)) {
    throw UnreadableSave("a page of its moves is damaged");
  }
  return replay;
}

}  // namespace etd
