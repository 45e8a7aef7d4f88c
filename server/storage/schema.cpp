#include "server/storage/schema.hpp"

#include <fmt/core.h>

#include <array>
#include <span>
#include <stdexcept>

namespace rampart::server {
namespace {

// Step n turns schema version n into n + 1. A released step never changes. PostgreSQL has the
// same tables, in postgres/shared_schema.cpp.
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
    R"(
      CREATE TABLE player_data (
        uuid TEXT NOT NULL, plugin TEXT NOT NULL, key TEXT NOT NULL, value BLOB NOT NULL,
        PRIMARY KEY (uuid, plugin, key));
      CREATE TABLE records (
        plugin TEXT NOT NULL, record TEXT NOT NULL, summary BLOB NOT NULL,
        PRIMARY KEY (plugin, record)) WITHOUT ROWID;
      CREATE TABLE record_values (
        plugin TEXT NOT NULL, record TEXT NOT NULL, key TEXT NOT NULL, value BLOB NOT NULL,
        PRIMARY KEY (plugin, record, key));
      CREATE TABLE record_owners (
        plugin TEXT NOT NULL, record TEXT NOT NULL, uuid TEXT NOT NULL, note BLOB NOT NULL,
        PRIMARY KEY (plugin, record, uuid)) WITHOUT ROWID;
      CREATE INDEX records_by_owner ON record_owners (plugin, uuid);

      DROP INDEX players_by_name;
      CREATE INDEX players_by_name ON players (lower(name));

      ALTER TABLE scores RENAME TO released_scores;
      DROP INDEX scores_by_rank;
      -- A list is one board's scores of one span, such as 'daily 2027-01-31', or '' for all time.
      CREATE TABLE scores (
        sequence INTEGER PRIMARY KEY AUTOINCREMENT, plugin TEXT NOT NULL, board TEXT NOT NULL,
        uuid TEXT NOT NULL, name TEXT NOT NULL, score INTEGER NOT NULL,
        span TEXT NOT NULL DEFAULT '', hidden INTEGER NOT NULL DEFAULT 0);
      INSERT INTO scores SELECT *, '', 0 FROM released_scores;
      DROP TABLE released_scores;
      CREATE UNIQUE INDEX scores_by_player ON scores (uuid, plugin, board, span);
      CREATE INDEX scores_by_name ON scores (lower(name));
      CREATE INDEX scores_by_rank ON scores (plugin, board, span, hidden, score, sequence);
      -- Each is a UUID, or a name in lower case.
      CREATE TABLE hidden_players (player TEXT PRIMARY KEY) WITHOUT ROWID;

      -- A range counts the shown scores of a list from its (score, sequence) up to the next
      -- range's, so that a rank is a short sum. Triggers keep the counts, also when an operator
      -- edits the scores by hand. A list's first range has the sequence 0.
      CREATE TABLE score_ranges (
        id INTEGER PRIMARY KEY, plugin TEXT NOT NULL, board TEXT NOT NULL, span TEXT NOT NULL,
        score INTEGER NOT NULL, sequence INTEGER NOT NULL, size INTEGER NOT NULL,
        UNIQUE (plugin, board, span, score, sequence));
      INSERT INTO score_ranges
        SELECT NULL, plugin, board, '', iif(place = 0, 1 << 63, score), iif(place = 0, 0, sequence),
               min(total - place, 1024)
        FROM (SELECT *, row_number() OVER (list ORDER BY score, sequence) - 1 AS place,
                     count(*) OVER list AS total
              FROM scores WINDOW list AS (PARTITION BY plugin, board))
        WHERE place % 1024 = 0;

      -- Inserting into this view is SQLite's way to call one procedure from several triggers.
      CREATE VIEW score_counter (plugin, board, span, score, sequence, change)
        AS SELECT 0, 0, 0, 0, 0, 0 WHERE 0;
      CREATE TRIGGER count_score INSTEAD OF INSERT ON score_counter BEGIN
        INSERT INTO score_ranges SELECT NULL, new.plugin, new.board, new.span, 1 << 63, 0, 0
          WHERE new.change >= 0 ON CONFLICT DO NOTHING;
        UPDATE score_ranges SET size = size + new.change WHERE id = (
          SELECT id FROM score_ranges
          WHERE (plugin, board, span) = (new.plugin, new.board, new.span)
            AND (score, sequence) <= (new.score, new.sequence)
          ORDER BY score DESC, sequence DESC LIMIT 1);
      END;
      CREATE TRIGGER score_inserted AFTER INSERT ON scores BEGIN
        INSERT INTO score_counter VALUES
          (new.plugin, new.board, new.span, new.score, new.sequence, 1 - new.hidden);
      END;
      CREATE TRIGGER score_deleted AFTER DELETE ON scores WHEN NOT old.hidden BEGIN
        INSERT INTO score_counter VALUES
          (old.plugin, old.board, old.span, old.score, old.sequence, -1);
      END;
      CREATE TRIGGER score_updated AFTER UPDATE ON scores BEGIN
        INSERT INTO score_counter VALUES
          (old.plugin, old.board, old.span, old.score, old.sequence, old.hidden - 1),
          (new.plugin, new.board, new.span, new.score, new.sequence, 1 - new.hidden);
      END;
      CREATE TRIGGER split_range AFTER UPDATE ON score_ranges WHEN new.size > 2048 BEGIN
        INSERT INTO score_ranges
          SELECT NULL, new.plugin, new.board, new.span, score, sequence, new.size - 1024 FROM (
            SELECT score, sequence FROM scores
            WHERE (plugin, board, span, hidden) = (new.plugin, new.board, new.span, 0)
              AND score = new.score AND sequence >= new.sequence
            UNION ALL SELECT score, sequence FROM scores
            WHERE (plugin, board, span, hidden) = (new.plugin, new.board, new.span, 0)
              AND score > new.score
            ORDER BY score, sequence LIMIT 1 OFFSET 1024);
        UPDATE score_ranges SET size = 1024 WHERE id = new.id;
      END;
      -- A small range joins the one before it, unless that would then have to be split.
      CREATE TRIGGER join_ranges AFTER UPDATE ON score_ranges
        WHEN new.size < 128 AND new.sequence > 0 BEGIN
        UPDATE score_ranges SET size = size + new.size WHERE size + new.size <= 2048 AND id = (
          SELECT id FROM score_ranges
          WHERE (plugin, board, span) = (new.plugin, new.board, new.span)
            AND (score, sequence) < (new.score, new.sequence)
          ORDER BY score DESC, sequence DESC LIMIT 1);
        DELETE FROM score_ranges WHERE id = new.id AND changes() > 0;
      END;
    )",
};
static_assert(migrations.size() == schema_version);

/// Only reads. It looks at every page, since writing to a damaged file spreads the damage.
std::size_t usable_version(Sqlite& sql) {
  if (sql.is_read_only()) throw std::runtime_error("it is read-only");
  const std::size_t version = stored_schema_version(sql);
  if (version > schema_version) {
    throw std::runtime_error(fmt::format(
        "its schema version is {}, and this release reads up to {}; run a newer Rampart", version,
        schema_version));
  }
  if (version == 0 && !sql.query("SELECT 1 FROM sqlite_schema").empty()) {
    throw std::runtime_error("it is another program's database");
  }
  if (sql.query("PRAGMA quick_check(1)").at(0).at(0) != "ok") {
    throw std::runtime_error(
        "it is malformed; move it and any -wal file away, and restore a backup");
  }
  sql.empty_cache();
  return version;
}

}  // namespace

std::size_t stored_schema_version(Sqlite& sql) {
  return std::stoul(sql.query("PRAGMA user_version").at(0).at(0));
}

void migrate(Sqlite& sql) {
  const std::size_t version = usable_version(sql);
  sql.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  if (version == schema_version) return;
  sql.transaction([&] {
    for (const char* step : std::span{migrations}.subspan(version)) sql.run_script(step);
    sql.query(fmt::format("PRAGMA user_version = {}", schema_version));
  });
}

}  // namespace rampart::server
