// Data on its way between a folder and PostgreSQL, and into backups.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { Rcon } from 'rcon-client';
import { portOf } from '../admin/helpers.js';
import { query } from '../server/helpers.js';
import { prepareServer, startServer } from '../support/index.js';
import { LOOPBACK } from '../support/loopback.js';
import { startNetwork, vaultFiles } from '../support/network.js';
import { accountOf, consoleSays, trade } from './helpers.js';

const alone = (more) =>
  ({ database: null, files: vaultFiles(), properties: { 'tick-rate': 200, 'view-distance': 2, ...more } });
const scoresOf = (server) => query(server, 'SELECT board, name, score FROM scores ORDER BY board, name');

async function play(server, name, { diamonds, points, seconds, record }) {
  const bot = await server.join(name);
  for (let point = 1; point <= points; point++) await bot.ask('vault score', `points ${point}`);
  bot.command(`vault time ${seconds}`);
  await bot.ask(`vault count ${record}`, /^counted/);
  await trade(bot, diamonds);
  return bot;
}

function withUrl(server, url, action) {
  const settings = server.read('server.properties');
  server.write('secret', `${url}\n`);
  server.write('server.properties', `${settings}database-url-file=secret\n`);
  try {
    return action();
  } finally {
    server.write('server.properties', settings);
  }
}

test('a server\'s data merges into a running network, and comes back whole', async (t) => {
  const { database, servers: [one] } = await startNetwork(t, ['one']);
  const ann = await play(one, 'Ann', { diamonds: 1, points: 1, seconds: 30, record: 'both' });
  await ann.ask('vault count both', 'counted both 2');
  await one.run('tempban Eve 1h', /Banned/);
  const old = await startServer(t, alone());
  await play(old, 'Ann', { diamonds: 7, points: 2, seconds: 40, record: 'both' });
  await play(old, 'Ben', { diamonds: 4, points: 1, seconds: 20, record: 'own' });
  await old.run('ban Dan', /Banned/);
  await old.run('ban Eve for good', /Banned/);
  await old.stop();
  old.write('ops.json', ['Zoe']);

  const merged = [['points', 'Ann', 2], ['points', 'Ben', 1], ['times', 'Ann', 30], ['times', 'Ben', 20]];
  const check = () => withUrl(old, database.url, () => old.runOnce('--check'));
  assert.throws(check, ({ stdout }) => /copy-to-database first/.test(stdout));
  assert.match(withUrl(old, database.url, () => old.runOnce('--copy-to-database')),
    /Not copied.*the items of Ann[^]*Players: 1 copied, 1 left[^]*ops.json: 1 copied/);
  await consoleSays(one, 'banlist', /Eve/, /for good/);
  await consoleSays(one, 'banlist', /There are/, / 2 /);
  await one.run('pardon Dan', /Unbanned/);
  assert.match(withUrl(old, database.url, () => old.runOnce('--copy-to-database')), /There is no rampart.db/);
  await one.run('ban Dan', /Banned/);
  assert.deepEqual(scoresOf(one), merged);
  await consoleSays(one, 'vault top', /top/, /Ann=2 Ben=1/);
  await consoleSays(one, 'banlist', /There are/, / 2 /);
  const ben = await one.join('Ben');
  assert.equal(await trade(ben, 1), 'traded 2 5');

  withUrl(old, database.url, () => old.runOnce('--copy-from-database'));
  assert(readdirSync(join(old.dir, 'backups')).some((aside) => old.exists(`backups/${aside}/rampart.db`)));
  await old.start();
  assert.deepEqual(scoresOf(old), merged);
  assert.deepEqual(JSON.parse(old.read('banned-players.json')).map(({ name }) => name).sort(), ['Dan', 'Eve']);
  assert.equal(await accountOf(await old.join('Ann')), 'account 1 1');
  const back = await old.join('Ben');
  assert.equal(await accountOf(back), 'account 2 5');
  await back.ask('vault count both', 'counted both 3');
  await back.ask('vault count own', 'counted own 2');
  await one.run('backup', /Saved a backup in backups.*back those up with pg_dump/);
});

test('the released database goes to PostgreSQL and back without a change', async (t) => {
  const { database } = await startNetwork(t, []);
  const files = { 'rampart.db': readFileSync(new URL('../../fixtures/schemas/1.db', import.meta.url)) };
  const old = await prepareServer(t, { database: null, files });
  const dump = () => ['* FROM players', '* FROM recoveries', 'plugin, key, typeof(value), hex(value) FROM plugin_data',
    'plugin, board, uuid, name, score FROM scores'].map((rest) => query(old, `SELECT ${rest} ORDER BY 1, 2`).sort());
  const before = dump();
  assert(before.every((rows) => rows.length > 0));
  withUrl(old, database.url, () => ['--copy-to-database', '--copy-from-database'].map((flag) => old.runOnce(flag)));
  assert.deepEqual(dump(), before);
});

test('between save-off and save-on the database file stands still, and a copy of the folder starts', async (t) => {
  const server = await startServer(t, alone({ 'enable-rcon': true, 'rcon.port': 0, 'rcon.password': 'open' }));
  const rcon = await Rcon.connect({ host: LOOPBACK, port: portOf(server, 'RCON'), password: 'open', timeout: 20_000 });
  const ann = await server.join('Ann');
  ann.command('vault slip 3');
  await ann.sync();
  assert.equal(await rcon.send('save-off'), 'Automatic saving is now disabled');
  assert.equal(await rcon.send('save-off'), 'Saving is already turned off');
  assert.match(await rcon.send('save-all flush'), /Saved the game$/);
  await rcon.end();
  const file = () => readFileSync(join(server.dir, 'rampart.db'));
  const [before, copy] = [file(), await prepareServer(t, alone())];
  // Without the log, the copy has only what save-all wrote.
  cpSync(join(server.dir, 'rampart.db'), join(copy.dir, 'rampart.db'));
  // SQLite would move its log into the file after 1,000 pages.
  while (readFileSync(join(server.dir, 'rampart.db-wal')).length < 1100 * 4096) await ann.ask('vault score', 'points');
  assert(file().equals(before));
  await server.run('save-on', /Automatic saving is now enabled/);
  await ann.ask('vault score', 'points');
  assert(!file().equals(before));
  await copy.start();
  assert.equal(await accountOf(await copy.join('Ann')), 'account 1 3');
});
