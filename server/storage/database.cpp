#include "server/storage/database.hpp"

#include <fmt/core.h>

#include <array>
#include <stdexcept>

#include "server/player/game_modes.hpp"

namespace rampart::server {
namespace {

// Step n turns schema version n into n + 1. A released step never changes.
constexpr std::array migrations{
    R"(
      CREATE TABLE players (
        uuid TEXT PRIMARY KEY, name TEXT NOT NULL, game_mode TEXT NOT NULL,
        belongings TEXT NOT NULL, saved_at INTEGER NOT NULL);
      CREATE INDEX players_by_name ON players (name COLLATE NOCASE);
      CREATE TABLE recoveries (uuid TEXT PRIMARY KEY, belongings TEXT NOT NULL);
      CREATE TABLE scores (
        sequence INTEGER PRIMARY KEY AUTOINCREMENT, plugin TEXT NOT NULL, board TEXT NOT NULL,
        uuid TEXT NOT NULL, name TEXT NOT NULL, score INTEGER NOT NULL,
        UNIQUE (plugin, board, uuid));
      CREATE INDEX scores_by_rank ON scores (plugin, board, score DESC, sequence);
      CREATE TABLE plugin_data (
        plugin TEXT NOT NULL, key TEXT NOT NULL, value BLOB NOT NULL, PRIMARY KEY (plugin, key));
    )",
};

void migrate(Sqlite& sql) {
  const std::size_t version = std::stoul(sql.query("PRAGMA user_version").at(0).at(0));
  if (version > migrations.size()) {
    throw std::runtime_error(fmt::format(
        "its schema version is {}, and this release reads up to {}; run a newer Rampart", version,
        migrations.size()));
  }
  sql.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  if (version == migrations.size()) return;
  sql.transaction([&] {
    for (const char* step : std::span{migrations}.subspan(version)) sql.run_script(step);
    sql.query(fmt::format("PRAGMA user_version = {}", migrations.size()));
  });
}

}  // namespace

void copy_database(const std::filesystem::path& from, const std::filesystem::path& to) {
  // An absolute path cannot be taken for a URI.
  Sqlite{from}.query("VACUUM INTO ?", {std::filesystem::absolute(to).native()});
}

Database::Database(const std::filesystem::path& file) try : sql_(file) {
  migrate(sql_);
} catch (const std::exception& failure) {
  throw std::runtime_error(fmt::format("cannot open {}: {}", file.string(), failure.what()));
}

std::optional<PlayerState> Database::load(const Profile& player) {
  if (const auto owed = unsaved_.find(player.id); owed != unsaved_.end()) {
    save(player, PlayerState{owed->second.second});
  }
  const auto rows = sql_.query(
      "SELECT game_mode, coalesce(recoveries.belongings, players.belongings),"
      " recoveries.uuid IS NOT NULL"
      " FROM players LEFT JOIN recoveries USING (uuid) WHERE uuid = ?",
      {player.id.to_string()});
  if (rows.empty()) return std::nullopt;
  const Sqlite::Row& row = rows.front();
  PlayerState state{find_game_mode(row[0]).value(), belongings_from_json(row[1])};
  if (const bool recovered = row[2] == "1"; recovered) save(player, state);
  return state;
}

void Database::save(const Profile& player, const PlayerState& state) {
  unsaved_[player.id] = {player, state};
  sql_.transaction([&] {
    write_player(player, state);
    sql_.query("DELETE FROM recoveries WHERE uuid = ?", {player.id.to_string()});
  });
  unsaved_.erase(player.id);
}

void Database::retry_unsaved() {
  while (has_unsaved()) {
    const auto [player, state] = unsaved_.begin()->second;
    save(player, state);
  }
}

void Database::begin_visit(const Profile& player, const PlayerState& state) {
  sql_.transaction([&] {
    write_player(player, state);
    sql_.query("REPLACE INTO recoveries SELECT uuid, belongings FROM players WHERE uuid = ?",
               {player.id.to_string()});
  });
  unsaved_.erase(player.id);
}

void Database::write_player(const Profile& player, const PlayerState& state) {
  sql_.query("REPLACE INTO players VALUES (?, ?, ?, ?, unixepoch())",
             {player.id.to_string(), player.name, game_mode_name(state.game_mode),
              to_json(state.belongings)});
}

std::optional<Profile> Database::find_player(std::string_view name) {
  const auto rows = sql_.query(
      "SELECT uuid, name FROM players WHERE name = ? COLLATE NOCASE ORDER BY saved_at DESC LIMIT 1",
      {name});
  if (rows.empty()) return std::nullopt;
  return Profile{Uuid::parse(rows[0][0]).value(), rows[0][1]};
}

void Database::submit_score(std::string_view plugin, std::string_view board, const Score& score) {
  sql_.query(
      "REPLACE INTO scores (plugin, board, uuid, name, score) SELECT ?1, ?2, ?3, ?4, ?5"
      " WHERE NOT EXISTS (SELECT 1 FROM scores"
      "   WHERE plugin = ?1 AND board = ?2 AND uuid = ?3 AND score >= ?5)",
      {plugin, board, score.player.to_string(), score.player_name, score.value});
}

std::vector<Score> Database::top_scores(std::string_view plugin, std::string_view board,
                                        int count) {
  std::vector<Score> scores;
  for (const auto& row : sql_.query("SELECT uuid, name, score FROM scores"
                                    " WHERE plugin = ? AND board = ?"
                                    " ORDER BY score DESC, sequence LIMIT ?",
                                    {plugin, board, std::int64_t{count}})) {
    scores.push_back({Uuid::parse(row[0]).value(), row[1], std::stoll(row[2])});
  }
  return scores;
}

void Database::store(std::string_view plugin, std::string_view key,
                     const std::optional<std::string>& value) {
  if (value) {
    sql_.query("REPLACE INTO plugin_data VALUES (?, ?, CAST(? AS BLOB))", {plugin, key, *value});
  } else {
    sql_.query("DELETE FROM plugin_data WHERE plugin = ? AND key = ?", {plugin, key});
  }
}

std::optional<std::string> Database::fetch(std::string_view plugin, std::string_view key) {
  auto rows =
      sql_.query("SELECT value FROM plugin_data WHERE plugin = ? AND key = ?", {plugin, key});
  if (rows.empty()) return std::nullopt;
  return std::move(rows[0][0]);
}

}  // namespace rampart::server
