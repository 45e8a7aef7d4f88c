#include "server/storage/postgres/shared_schema.hpp"

#include <fmt/core.h>

#include <array>
#include <stdexcept>

#include "server/storage/postgres/postgres.hpp"
#include "server/storage/schema.hpp"

namespace rampart::server {
namespace {

struct Migration {
  /// The versions are those of `rampart.db`. A release whose own is at least `oldest_user` can go
  /// on working after this step, which is what allows a rolling upgrade.
  std::int64_t version, oldest_user;
  const char* script;
};

// The tables have the columns of those in schema.cpp, so that one statement serves both databases.
// A plugin's keys are any bytes, which PostgreSQL's text cannot hold. A released step never
// changes.
constexpr std::array shared_migrations{Migration{2, 2, R"(
  CREATE DOMAIN blob AS bytea;
  CREATE TABLE rampart_schema (version bigint NOT NULL, oldest_user bigint NOT NULL);
  INSERT INTO rampart_schema VALUES (0, 0);

  CREATE TABLE servers (
    id bigint PRIMARY KEY, name text NOT NULL, address text NOT NULL, release text NOT NULL,
    schema_version bigint NOT NULL, joined timestamptz NOT NULL, expires timestamptz NOT NULL);
  -- A lease whose server is not listed is free to take. The kind is 0 for a player, whose UUID is
  -- the subject, and 2 for a record of the plugin that is the subject.
  CREATE TABLE leases (
    kind integer NOT NULL, subject text COLLATE "C" NOT NULL, record bytea NOT NULL,
    server bigint NOT NULL, player_name text NOT NULL, fence bigserial,
    PRIMARY KEY (kind, subject, record));
  CREATE INDEX leases_by_server ON leases (server);
  -- A server reads here whether a commit whose answer it never got was made.
  CREATE TABLE last_commits (server bigint PRIMARY KEY, number bigint NOT NULL);

  CREATE TABLE players (
    uuid text COLLATE "C" PRIMARY KEY, name text COLLATE "C" NOT NULL, game_mode text NOT NULL,
    belongings text NOT NULL, saved_at bigint NOT NULL);
  CREATE INDEX players_by_name ON players (lower(name));
  CREATE TABLE recoveries (uuid text COLLATE "C" PRIMARY KEY, belongings text NOT NULL);
  CREATE TABLE player_data (
    uuid text COLLATE "C" NOT NULL, plugin text COLLATE "C" NOT NULL, key bytea NOT NULL,
    value bytea NOT NULL, PRIMARY KEY (uuid, plugin, key));
  CREATE TABLE plugin_data (
    plugin text COLLATE "C" NOT NULL, key bytea NOT NULL, value bytea NOT NULL,
    PRIMARY KEY (plugin, key));
  CREATE TABLE records (
    plugin text COLLATE "C" NOT NULL, record bytea NOT NULL, summary bytea NOT NULL,
    PRIMARY KEY (plugin, record));
  CREATE TABLE record_values (
    plugin text COLLATE "C" NOT NULL, record bytea NOT NULL, key bytea NOT NULL,
    value bytea NOT NULL, PRIMARY KEY (plugin, record, key));
  CREATE TABLE record_owners (
    plugin text COLLATE "C" NOT NULL, record bytea NOT NULL, uuid text COLLATE "C" NOT NULL,
    note bytea NOT NULL, PRIMARY KEY (plugin, record, uuid));
  CREATE INDEX records_by_owner ON record_owners (plugin, uuid);

  CREATE TABLE scores (
    sequence bigserial PRIMARY KEY, plugin text COLLATE "C" NOT NULL,
    board text COLLATE "C" NOT NULL, uuid text COLLATE "C" NOT NULL, name text COLLATE "C" NOT NULL,
    score bigint NOT NULL, span text COLLATE "C" NOT NULL DEFAULT '',
    hidden integer NOT NULL DEFAULT 0);
  CREATE UNIQUE INDEX scores_by_player ON scores (uuid, plugin, board, span);
  CREATE INDEX scores_by_name ON scores (lower(name));
  CREATE INDEX scores_by_rank ON scores (plugin, board, span, hidden, score, sequence);
  CREATE INDEX scores_by_top ON scores (plugin, board, span, hidden, score DESC, sequence);
  CREATE TABLE hidden_players (player text COLLATE "C" PRIMARY KEY);
  CREATE TABLE score_ranges (
    id bigserial PRIMARY KEY, plugin text COLLATE "C" NOT NULL, board text COLLATE "C" NOT NULL,
    span text COLLATE "C" NOT NULL, score bigint NOT NULL, sequence bigint NOT NULL,
    size integer NOT NULL, UNIQUE (plugin, board, span, score, sequence));

  CREATE FUNCTION lock_scores() RETURNS void LANGUAGE sql
    AS 'SELECT pg_advisory_xact_lock(hashtext(''rampart scores''))';
  -- Finds the last range of the entry's list that starts at or before (score, sequence).
  CREATE FUNCTION range_at(entry scores, bigint, bigint) RETURNS score_ranges
  LANGUAGE plpgsql AS $$ DECLARE result score_ranges; BEGIN
    SELECT * INTO result FROM score_ranges
      WHERE (plugin, board, span) = (entry.plugin, entry.board, entry.span)
        AND (score, sequence) <= ($2, $3)
      ORDER BY score DESC, sequence DESC LIMIT 1;
    RETURN result;
  END $$;
  -- It runs before each row changes, when the counts agree with the rows that a split reads.
  CREATE FUNCTION count_score() RETURNS trigger LANGUAGE plpgsql AS $$
  DECLARE own score_ranges; earlier score_ranges;
  BEGIN
    PERFORM lock_scores();
    IF TG_OP != 'DELETE' THEN
      own = range_at(new, new.score, new.sequence);
      IF own.id IS NULL THEN
        INSERT INTO score_ranges (plugin, board, span, score, sequence, size)
          VALUES (new.plugin, new.board, new.span, -9223372036854775808, 0, 0) RETURNING * INTO own;
      ELSIF own.size >= 2048 THEN
        INSERT INTO score_ranges (plugin, board, span, score, sequence, size)
          SELECT plugin, board, span, score, sequence, own.size - 1024 FROM scores
          WHERE (plugin, board, span, hidden) = (own.plugin, own.board, own.span, 0)
            AND (score, sequence) >= (own.score, own.sequence)
          ORDER BY score, sequence LIMIT 1 OFFSET 1024;
        UPDATE score_ranges SET size = 1024 WHERE id = own.id;
        own = range_at(new, new.score, new.sequence);
      END IF;
      UPDATE score_ranges SET size = size + 1 - new.hidden WHERE id = own.id;
    END IF;
    IF TG_OP != 'INSERT' AND old.hidden = 0 THEN
      own = range_at(old, old.score, old.sequence);
      UPDATE score_ranges SET size = size - 1 WHERE id = own.id RETURNING * INTO own;
      IF own.size < 128 AND own.sequence > 0 THEN
        earlier = range_at(old, own.score, own.sequence - 1);
        IF earlier.size + own.size <= 2048 THEN
          UPDATE score_ranges SET size = size + own.size WHERE id = earlier.id;
          DELETE FROM score_ranges WHERE id = own.id;
        END IF;
      END IF;
    END IF;
    IF TG_OP = 'DELETE' THEN RETURN old; END IF;
    RETURN new;
  END $$;
  CREATE TRIGGER count_score BEFORE INSERT OR UPDATE OR DELETE ON scores
    FOR EACH ROW EXECUTE FUNCTION count_score();
)"}};
static_assert(shared_migrations.back().version == schema_version);

std::int64_t shared_version(Postgres& sql) {
  if (sql.query("SELECT to_regclass('rampart_schema') IS NULL").at(0).at(0) == "1") return 0;
  check_shared_schema(sql);
  return std::stoll(sql.query("SELECT version FROM rampart_schema").at(0).at(0));
}

void refuse_to_outrun(Postgres& sql, const Migration& step) {
  const auto older = sql.query(
      "SELECT name, release FROM servers WHERE schema_version < ? AND expires > now() LIMIT 1",
      {step.oldest_user});
  if (older.empty()) return;
  throw std::runtime_error(
      fmt::format("{} runs Rampart {}, which could not use the database after this release has "
                  "changed it; stop the older servers first",
                  older[0][0], older[0][1]));
}

}  // namespace

void check_shared_schema(Postgres& sql) {
  const Sql::Row stored = sql.query("SELECT version, oldest_user FROM rampart_schema").at(0);
  if (std::stoul(stored[1]) <= schema_version) return;
  throw std::runtime_error(
      fmt::format("the database has the schema version {}, which needs a release with at least {}, "
                  "and this release has {}; run a newer Rampart",
                  stored[0], stored[1], schema_version));
}

void migrate(Postgres& sql) {
  if (shared_version(sql) >= shared_migrations.back().version) return;
  // Several servers may start at once. A lock of the session, unlike one that is taken within the
  // transaction, makes sure that this one sees the tables which another has just made.
  sql.run_script("SELECT pg_advisory_lock(hashtext('rampart schema'))");
  sql.transaction([&] {
    const std::int64_t version = shared_version(sql);
    for (const Migration& step : shared_migrations) {
      if (step.version <= version) continue;
      if (version > 0) refuse_to_outrun(sql, step);
      sql.run_script(step.script);
      sql.run("UPDATE rampart_schema SET version = ?, oldest_user = ?",
              {step.version, step.oldest_user});
    }
  });
  sql.run_script("SELECT pg_advisory_unlock(hashtext('rampart schema'))");
}

}  // namespace rampart::server
