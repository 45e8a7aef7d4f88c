#include "eternaltd/resume/archive.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

namespace etd {
namespace {

using rampart::Stored;
using rampart::Uuid;

/// An account is words: this one, if the player forbids spectators, and the ids of their matches.
constexpr std::string_view unwatchable_word = "unwatchable";

std::string match_key(const MatchId& id) {
  return "match/" + id;
}

std::string account_key(Uuid player) {
  return "player/" + player.to_string();
}

template <class T>
void mark(std::set<T>& set, const T& element, bool marked) {
  if (marked) {
    set.insert(element);
  } else {
    set.erase(element);
  }
}

}  // namespace

void Archive::store(const MatchId& id, std::optional<std::string> text,
                    std::function<void()> on_failure) {
  const std::shared_ptr<Entry> entry = entry_for(id);
  const std::scoped_lock lock{mutex_};
  entry->is_known_ = true;
  entry->text_ = std::move(text);
  write(entry, std::move(on_failure));
}

void Archive::write(const std::shared_ptr<Entry>& entry, std::function<void()> on_failure) {
  auto then = [this, entry, on_failure = std::move(on_failure)](bool written) {
    if (!written && on_failure) on_failure();
    const std::scoped_lock lock{mutex_};
    mark(unwritten_, entry, !written);
    if (written) retry_unwritten();
  };
  host_.store(match_key(entry->id), entry->text_, std::move(then));
}

void Archive::retry_unwritten() {
  for (const auto& entry : std::exchange(unwritten_, {})) write(entry, {});
  for (const auto& [player, changes] : unwritten_changes_) edits_waiting_for(player);
}

std::optional<std::string> Archive::text_of(const Entry& entry) const {
  const std::scoped_lock lock{mutex_};
  return entry.text_;
}

void Archive::enlist(Uuid player, const MatchId& id, std::function<void()> on_failure) {
  const auto put_last = [id](Account& account) {
    std::erase(account.matches, id);
    account.matches.push_back(id);
  };
  edit(player, {.change = put_last, .on_failure = std::move(on_failure)});
}

void Archive::discard(Uuid player, const MatchId& id, std::vector<Uuid> members) {
  edit(player, {.change = [id](Account& account) { std::erase(account.matches, id); }});
  if (!members.empty()) delete_unless_listed(id, std::move(members));
}

void Archive::delete_unless_listed(const MatchId& id, std::vector<Uuid> players) {
  if (players.empty()) return store(id, std::nullopt, {});
  const Uuid player = players.back();
  players.pop_back();
  const auto go_on = [this, id, players](const Account& account) {
    if (std::ranges::count(account.matches, id) == 0) delete_unless_listed(id, players);
  };
  edit(player, {.then = go_on});
}

void Archive::list(Uuid player, const std::function<void(Listing)>& then) {
  const auto read_saves = [this, player, then](const Account& account) {
    collect(player, account.matches, {}, then);
  };
  edit(player, {.then = read_saves, .on_failure = [then] { then(std::nullopt); }});
}

void Archive::collect(Uuid player, std::vector<MatchId> ids, Entries found,
                      std::function<void(Listing)> then) {
  if (ids.empty()) return then(std::move(found));
  const MatchId id = ids.back();
  ids.pop_back();
  auto read = [=, this, entry = entry_for(id), then = std::move(then)](Stored stored) mutable {
    if (stored.failed) return then(std::nullopt);
    if (const std::scoped_lock lock{mutex_}; !std::exchange(entry->is_known_, true)) {
      entry->text_ = std::move(stored.value);
    }
    // A match that is being played may not have written its first save yet.
    if (claims_.is_taken(id) || text_of(*entry)) {
      found.push_back(entry);
    } else {
      edit(player, {.change = [id](Account& account) { std::erase(account.matches, id); }});
    }
    collect(player, ids, found, then);
  };
  host_.fetch(match_key(id), std::move(read));
}

void Archive::forbid_watching(Uuid player, bool forbidden) {
  edit(player, {.change = [forbidden](Account& account) { account.forbids_watching = forbidden; }});
  const std::scoped_lock lock{mutex_};
  mark(unwatchable_, player, forbidden);
}

void Archive::forget(Uuid player) {
  const std::scoped_lock lock{mutex_};
  if (edits_.contains(player) || full_.contains(player) || unwatchable_.contains(player)) {
    edits_waiting_for(player).push_back({.forgets = true});
  }
}

bool Archive::is_full(Uuid player) const {
  const std::scoped_lock lock{mutex_};
  return full_.contains(player);
}

bool Archive::forbids_watching(Uuid player) const {
  const std::scoped_lock lock{mutex_};
  return unwatchable_.contains(player);
}

Archive::Account Archive::parse(const std::string& text) {
  Account account;
  std::istringstream words{text};
  for (std::string word; words >> word;) account.matches.push_back(word);
  account.forbids_watching = std::erase(account.matches, unwatchable_word) > 0;
  return account;
}

std::optional<std::string> Archive::print(const Account& account) {
  std::string text{account.forbids_watching ? unwatchable_word : ""};
  for (const MatchId& id : account.matches) text.append(" ").append(id);
  return text.empty() ? std::nullopt : std::optional{text};
}

void Archive::edit(Uuid player, Edit edit) {
  const std::scoped_lock lock{mutex_};
  edits_waiting_for(player).push_back(std::move(edit));
}

std::vector<Archive::Edit>& Archive::edits_waiting_for(Uuid player) {
  const auto [waiting, is_new] = edits_.try_emplace(player);
  if (is_new) {
    host_.fetch(account_key(player),
                [this, player](const Stored& stored) { apply_edits(player, stored); });
  }
  return waiting->second;
}

void Archive::put_off(Uuid player, const std::vector<Edit>& edits, bool unread) {
  for (const Edit& edit : edits) {
    if (edit.on_failure && (unread || edit.change)) edit.on_failure();
    const std::scoped_lock lock{mutex_};
    if (edit.change) unwritten_changes_[player].push_back({.change = edit.change});
  }
}

void Archive::apply_edits(Uuid player, const Stored& stored) {
  std::unique_lock lock{mutex_};
  std::vector<Edit> edits = std::move(edits_.extract(player).mapped());
  if (const auto earlier = unwritten_changes_.extract(player)) {
    edits.insert(edits.begin(), earlier.mapped().begin(), earlier.mapped().end());
  }
  if (stored.failed) {
    lock.unlock();
    return put_off(player, edits, true);
  }

  Account account = parse(stored.value.value_or(""));
  for (const Edit& edit : edits) {
    if (edit.change) edit.change(account);
  }
  // Under the lock, so that the next read of the account comes after it.
  if (const auto text = print(account); text != stored.value) {
    host_.store(account_key(player), text, [this, player, edits](bool written) {
      if (!written) put_off(player, edits, false);
    });
  }
  const bool has_left = !edits.empty() && edits.back().forgets;
  mark(full_, player, !has_left && account.matches.size() >= max_saves);
  mark(unwatchable_, player, !has_left && account.forbids_watching);
  lock.unlock();
  for (const Edit& edit : edits) {
    if (edit.then) edit.then(account);
  }
}

}  // namespace etd
