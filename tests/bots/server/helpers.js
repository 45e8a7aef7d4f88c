// What the tests of the server have in common.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { startServer } from '../support/index.js';

export const spawnPoint = { x: 0.5, y: 65, z: 0.5 };

/** A server with the probe plugin, ticking fast so that round trips are short. */
export const startQuickly = (t, { properties, ...options } = {}) =>
  startServer(t, { probe: true, ...options, properties: { 'tick-rate': 200, ...properties } });

export const enter = (bot, map = 'room') => bot.changeWorld(() => bot.command(`probe enter ${map}`));
export const goHome = (bot) => bot.changeWorld(() => bot.command('probe home'));
export const joinMeadow = (bot) => bot.changeWorld(() => bot.command('etd join meadow'));
export const quitMatch = (bot) => bot.changeWorld(() => bot.command('etd quit'));

export const give = (server, name, item, count = 1) => server.run(`give ${name} ${item} ${count}`, /Gave/);

/** The slots that hold something, as `{ 36: '5 stone' }`. */
export const contentsOf = (bot) => Object.fromEntries(
  bot.inventory.flatMap((item, slot) => (item ? [[slot, `${item.count} ${item.type}`]] : [])));

export const listedFor = (bot) => bot.tabList.map(({ name }) => name).sort();

export const avatarOf = (player, viewer) =>
  viewer.until(() => viewer.entities('player').find(({ uuid }) => uuid === player.uuid), `${player.name} to be seen`);

export async function assertSilent(bot, pattern) {
  await bot.sync();
  assert.deepEqual(bot.chat.all.map(String).filter((line) => pattern.test(line)), []);
}

// Python's sqlite3 stands for an operator's own tools.
const python = (server, script, ...rest) => ['python3', ['-c',
  `import json, sqlite3, sys; db = sqlite3.connect(sys.argv[1], isolation_level=None); ${script}`,
  join(server.dir, 'rampart.db'), ...rest]];

const numberOrText = (value) => (/^-?\d+$/.test(value) ? Number(value) : value);

export const query = (server, sql) => server.database?.query(sql).map((row) => row.map(numberOrText)) ??
  JSON.parse(execFileSync(...python(server, 'print(json.dumps(db.execute(sys.argv[2]).fetchall()))', sql)));

export const recoveryRecords = (server) => query(server, 'SELECT count(*) FROM recoveries')[0][0];

/** Holds the write lock from another process, so that every save fails. Resolves to what releases it. */
export async function lockDatabase(t, server) {
  const holder = spawn(...python(server, 'db.execute("BEGIN IMMEDIATE"); print(flush=True); sys.stdin.read()'));
  const exit = once(holder, 'exit');
  t.after(() => holder.kill());
  assert(await Promise.race([once(holder.stdout, 'data'), exit.then(() => false)]), 'the lock was not taken');
  return () => {
    holder.stdin.end();
    return exit;
  };
}
