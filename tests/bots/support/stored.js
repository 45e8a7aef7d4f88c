// What a server has stored, in SQLite and the JSON lists or in PostgreSQL, as an operator's own tools reach it.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename, join } from 'node:path';
import test from 'node:test';
import { isPostgresTheDefault } from './postgres.js';

const skippedOnPostgres = (reason) => (name, ...rest) =>
  (isPostgresTheDefault ? test(name, { skip: reason }) : test(name, ...rest));

/** These stand in for `test` where the subject is what a server has only without `database-url`. */
export const sqliteTest = skippedOnPostgres('with PostgreSQL there is no rampart.db');
export const jsonListTest = skippedOnPostgres('with PostgreSQL the JSON lists are not read');

const python = (server, script) => ['python3', ['-c', `import json, sqlite3, sys
db = sqlite3.connect(sys.argv[1], isolation_level=None)
db.create_function("text_of", 1, lambda value: value.decode() if isinstance(value, bytes) else value)
db.create_function("bytes_of", 1, lambda text: text.encode())
${script}`, join(server.dir, 'rampart.db')]];

const numberOrText = (value) => (/^-?\d+$/.test(value) ? Number(value) : value);

/**
 * Runs one statement, and returns its rows. Keys and values are bytes: `text_of` reads them and `bytes_of` makes a
 * value. PostgreSQL's answers have no types, so there all that looks like an integer is a number.
 */
export function query(server, sql) {
  if (server.database) return server.database.query(sql).map((row) => row.map(numberOrText));
  const script = 'print(json.dumps(db.execute(sys.stdin.buffer.read().decode()).fetchall())); db.close()';
  return JSON.parse(execFileSync(...python(server, script), { input: sql }));
}

export const quoted = (text) => `'${text.replaceAll('\'', '\'\'')}'`;

export const recoveryRecords = (server) => query(server, 'SELECT count(*) FROM recoveries')[0][0];

const pluginOf = (file) => quoted(`list:${basename(file, '.json')}`);

/** The entries of a list such as `ops.json`. PostgreSQL has them in the order of their UUIDs. */
export function listIn(server, file) {
  if (!server.database) return server.exists(file) ? JSON.parse(server.read(file)) : [];
  const sql = `SELECT text_of(value) FROM plugin_data WHERE plugin = ${pluginOf(file)} ORDER BY key`;
  return query(server, sql).map(([entry]) => JSON.parse(entry));
}

/** Replaces a list's entries, for a server that is stopped. */
export function setList(server, file, entries) {
  if (server.database) query(server, `DELETE FROM plugin_data WHERE plugin = ${pluginOf(file)}`);
  server.write(file, entries);
  if (server.database) server.runOnce('--copy-to-database');
}

/** Has `edit` change the JSON in a column of the one row for which `condition` holds. */
export function editJson(server, table, column, condition, edit) {
  const isBytes = column === 'value';
  const rows = query(server, `SELECT ${isBytes ? 'text_of(value)' : column} FROM ${table} WHERE ${condition}`);
  assert.equal(rows.length, 1, `rows of ${table} where ${condition}`);
  // Numbers that a double cannot hold, such as a generator's state, pass through as marked strings.
  const json = JSON.parse(rows[0][0].replace(/(?<=[:,[]\s*)-?\d{16,}(?=\s*[,}\]])/g, '"#$&"'));
  edit(json);
  const text = quoted(JSON.stringify(json).replace(/"#(-?\d{16,})"/g, '$1'));
  query(server, `UPDATE ${table} SET ${column} = ${isBytes ? `bytes_of(${text})` : text} WHERE ${condition}`);
}

/** PostgreSQL's files are not the server's to damage. */
export function assertSound(server) {
  if (!server.database) assert.deepEqual(query(server, 'PRAGMA integrity_check'), [['ok']]);
}

// Dropping a trigger would have to wait for the server's transactions, so its function is replaced instead.
const defineFault = (server, body) => query(server, `CREATE OR REPLACE FUNCTION fault() RETURNS trigger
  LANGUAGE plpgsql AS $$ BEGIN ${body} RETURN coalesce(new, old); END $$`);

/** Makes each `change` of `table` fail as on a full disk, if `condition` holds. Returns what ends that. */
export function refuse(server, change, table, condition = 'TRUE') {
  const trigger = `TRIGGER fault BEFORE ${change} ON ${table} FOR EACH ROW`;
  if (!server.database) {
    query(server, `CREATE ${trigger} WHEN ${condition} BEGIN SELECT RAISE(FAIL, 'disk full'); END`);
    return () => query(server, 'DROP TRIGGER fault');
  }
  defineFault(server, `IF ${condition} THEN RAISE 'disk full'; END IF;`);
  query(server, `CREATE OR REPLACE ${trigger} EXECUTE FUNCTION fault()`);
  return () => defineFault(server, '');
}

/** Makes every save wait for a while and then fail, as another program's lock does. Resolves to what ends that. */
export async function lockDatabase(t, server) {
  if (server.database) {
    // A real lock would keep each try waiting for 7 s, and a save has two.
    defineFault(server, 'PERFORM pg_sleep(1); RAISE \'locked\';');
    query(server, ['players', 'scores', 'plugin_data', 'records'].map((table) =>
      `CREATE OR REPLACE TRIGGER fault BEFORE INSERT ON ${table} EXECUTE FUNCTION fault();`).join(''));
    return async () => defineFault(server, '');
  }
  const holder = spawn(...python(server, 'db.execute("BEGIN IMMEDIATE"); print(flush=True); sys.stdin.read()'));
  const exit = once(holder, 'exit');
  t.after(() => holder.kill());
  assert(await Promise.race([once(holder.stdout, 'data'), exit.then(() => false)]), 'the lock was not taken');
  return () => {
    holder.stdin.end();
    return exit;
  };
}
