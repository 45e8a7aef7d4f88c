#include "server/host/scores/board_upkeep.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "protocol/types/strings.hpp"
#include "server/host/access/access.hpp"
#include "server/storage/storage.hpp"

namespace rampart::server {

void BoardUpkeep::start() {
  access_.after_change = [this] { check(); };
  check_every_second();
}

// A timer for midnight itself would miss it after the system's clock has been set.
void BoardUpkeep::check_every_second() {
  check();
  timer_.after(std::chrono::seconds{1}, [this] { check_every_second(); });
}

void BoardUpkeep::check() {
  const UtcTime now = boards_.now();
  const auto day = std::chrono::floor<std::chrono::days>(now);
  const std::size_t bans = access_.banned_players.fingerprint();
  const bool repeats = must_repeat_.exchange(false), is_first = !bans_fingerprint_;
  const bool has_new_bans = std::exchange(bans_fingerprint_, bans) != bans || now >= next_expiry_;
  const bool is_new_day = std::exchange(day_, day) != day;
  if (repeats || has_new_bans) hide_banned(now, repeats || is_first);
  if (repeats || has_new_bans || is_new_day) boards_.refresh_all();
  if (repeats || is_new_day) begin_day(now);
}

void BoardUpkeep::hide_banned(UtcTime now, bool afresh) {
  constexpr std::size_t most_single_changes = 20;
  const std::vector<Banned> before = std::exchange(hidden_, {});
  hidden_.reserve(before.size() + 1);
  next_expiry_ = UtcTime::max();
  for (const ListEntry& ban : access_.banned_players.entries()) {
    const UtcTime end = ban.end().value_or(UtcTime::max());
    if (end <= now) continue;
    next_expiry_ = std::min(next_expiry_, end);
    hidden_.emplace_back(ban.id, ban.id != Uuid{} ? "" : lower_case(ban.name));
  }
  const auto key_of = [](const Banned& player) {
    return player.first != Uuid{} ? player.first.to_string() : player.second;
  };

  // A command changes one place of the list, and logins would wait while the storage compares all.
  const auto [old_from, new_from] = std::ranges::mismatch(before, hidden_);
  const auto [old_to, new_to] = std::mismatch(before.rbegin(), std::reverse_iterator{old_from},
                                              hidden_.rbegin(), std::reverse_iterator{new_from});
  const std::span<const Banned> gone{old_from, old_to.base()}, come{new_from, new_to.base()};
  const std::string purpose = "hide the scores of banned players";
  if (afresh || gone.size() + come.size() > most_single_changes) {
    return post(purpose, [players = hidden_, key_of](Database& database) {
      std::set<std::string> keys;
      for (const Banned& player : players) keys.insert(key_of(player));
      database.scores().set_hidden(keys);
    });
  }
  std::map<std::string, bool> changes;
  for (const Banned& player : gone)
    changes[key_of(player)] = std::ranges::count(hidden_, player) > 0;
  for (const Banned& player : come) changes[key_of(player)] = true;
  post(purpose, [changes](Database& database) { database.scores().change_hidden(changes); });
}

void BoardUpkeep::begin_day(UtcTime now) {
  post("remove the scores of past periods", [this, now](Database& database) {
    for (const BoardKey& key : database.scores().boards()) boards_.add_stored(key);
    database.scores().remove_outdated(now);
  });
}

void BoardUpkeep::post(std::string purpose, std::function<void(Database&)> work) {
  storage_.post(std::move(purpose), std::move(work), [this](bool succeeded) {
    if (!succeeded) must_repeat_ = true;
  });
}

}  // namespace rampart::server
