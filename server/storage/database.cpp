#include "server/storage/database.hpp"

#include <algorithm>
#include <stdexcept>

#include "server/base/game_modes.hpp"

namespace rampart::server {

Database::Database(const std::filesystem::path& file)
    : Database(std::make_unique<DatabaseFile>(file)) {}

bool Database::commit_together(std::size_t count, const std::function<void(std::size_t)>& step) {
  // What the steps do to the waiting writes can be undone only if there were none.
  if (!waiting_.is_empty()) return false;
  try {
    backend_->transaction([&] {
      // Once the database has rolled back by itself no more steps may run, and the commit fails.
      for (std::size_t at = 0; at < count && backend_->sql().in_transaction(); ++at) step(at);
    });
    return true;
  } catch (const std::runtime_error&) {
    waiting_.clear();
    return false;
  }
}

OrElsewhere<std::optional<PlayerState>> Database::hold(const Profile& player,
                                                       std::function<void()> on_loss) {
  waiting_.settle(PlayerChange::subject_of(player.id));
  backend_->leases().take(PlayerChange::lease_of(player.id), {player.name, std::move(on_loss)});
  const std::string id = player.id.to_string();
  Sql::Rows values;
  backend_->sql().run("SELECT plugin, key, value FROM player_data WHERE uuid = ?", {id},
                      [&](Sql::Rows rows) { values = std::move(rows); });
  const auto rows = backend_->sql().query(
      "SELECT game_mode, coalesce(recoveries.belongings, players.belongings),"
      " recoveries.uuid IS NOT NULL"
      " FROM players LEFT JOIN recoveries USING (uuid) WHERE uuid = ?",
      {id});
  if (auto holder = backend_->leases().refusal()) return std::move(*holder);
  backend_->announce({topics::player_taken, {id, player.name}});
  if (rows.empty()) return std::nullopt;
  const Sql::Row& row = rows.front();
  PlayerState state{find_game_mode(row[0]).value(), belongings_from_json(row[1])};
  for (Sql::Row& value : values) {
    state.data.emplace(DataName{std::move(value[0]), std::move(value[1])}, std::move(value[2]));
  }
  if (const bool recovered = row[2] == "1"; recovered) save(player, state);
  return state;
}

std::optional<PlayerState> Database::load(const Profile& player) {
  return std::get<std::optional<PlayerState>>(hold(player, {}));
}

void Database::write(PlayerChange change) {
  backend_->leases().require(PlayerChange::lease_of(change.player.id));
  waiting_.write(std::move(change));
}

void Database::save(const Profile& player, const PlayerState& state) {
  write({player, state});
}

void Database::save_and_release(const Profile& player, const PlayerState& state) {
  backend_->leases().end(PlayerChange::lease_of(player.id));
  save(player, state);
}

void Database::begin_visit(const Profile& player, const PlayerState& state) {
  if (waiting_.is_past_bound()) throw std::runtime_error("too many writes wait");
  const PlayerChange change{player, state, true};
  backend_->transaction([&] { change.write(*backend_); });
  waiting_.forget(PlayerChange::lease_of(player.id));
}

void Database::save_during_visit(const Profile& player, const PlayerState& state) {
  write({player, state, true});
}

void Database::release(const LeaseKey& key) {
  if (backend_->leases().end(key)) release_ended(key.subject);
}

void Database::release_ended(const Subject& subject) {
  if (waiting_.find(subject) != nullptr) return;
  backend_->transaction([&] { backend_->leases().release_ended(subject); });
}

void Database::release_ended() {
  for (const Subject& subject : backend_->leases().subjects_with_ended()) release_ended(subject);
}

void Database::drop_lost() {
  for (const LeaseKey& key : backend_->leases().collect_lost()) waiting_.forget(key);
}

std::optional<Profile> Database::find_player(std::string_view name) {
  const auto rows = backend_->sql().query(
      "SELECT uuid, name FROM players WHERE lower(name) = lower(?) ORDER BY saved_at DESC LIMIT 1",
      {name});
  if (rows.empty()) return std::nullopt;
  return Profile{Uuid::parse(rows[0][0]).value(), rows[0][1]};
}

std::optional<Profile> Database::find_player(Uuid id) {
  const auto rows =
      backend_->sql().query("SELECT name FROM players WHERE uuid = ?", {id.to_string()});
  return rows.empty() ? std::nullopt : std::optional{Profile{id, rows[0][0]}};
}

std::vector<std::string> Database::unsaved() const {
  std::vector<std::string> lines = waiting_.describe();
  std::ranges::move(plugins_.rejected(), std::back_inserter(lines));
  if (const auto fault = backend_->fault(); fault && !backend_->is_shared()) {
    lines.push_back("all that the database held: " + *fault);
  }
  return lines;
}

}  // namespace rampart::server
