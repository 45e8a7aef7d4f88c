// Each scenario uses some features as a player or an operator does, on a server with `size` of one thing.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { Rcon } from 'rcon-client';
import { portOf, scrape, withMetrics } from '../../../bots/admin/helpers.js';
import { Defender, yardFiles } from '../../../bots/eternaltd/match.js';
import { zip } from '../../../bots/packs/helpers.js';
import { binary, prepareServer } from '../../../bots/support/index.js';
import { LOOPBACK } from '../../../bots/support/loopback.js';
import { hubFiles, levelFiles, listFiles, modelFiles, storePlayers } from './inputs.js';

const patient = { timeout: 120_000 };

const prepare = (t, files, properties) => prepareServer(t, { ops: ['Alice'], files, properties });

/** For `meter.time`: the console runs `command`, or `command(round)`. */
const typing = (server, command, answer) => (round) =>
  server.run(typeof command === 'string' ? command : command(round), answer, patient);

const visiting = (server) => async (round) => (await server.join(`Guest${round}`)).quit();

async function openMenu(bot, command) {
  bot.command(command);
  await bot.until(() => bot.menu, 'the menu');
  bot.closeMenu();
}

async function levels(t, size, meter) {
  const server = await (await prepare(t)).start();
  await server.run('etd setup list', 'Installed');
  server.write('plugins/EternalTD/imports/fields.zip', zip(levelFiles(size)));
  await meter.time('importing them from a zip', server, typing(server, 'etd reload', 'Reloaded EternalTD'), 1);
  await server.stop();
  await meter.start('start', server);
  await meter.time('a visit to the hub', server, visiting(server));
  const bot = await server.join('Alice');
  await meter.second('a second with one player in the hub', server);
  await meter.time('the menu of levels', server, () => openMenu(bot, 'etd join'));
  await meter.time('completing `/etd join f`', server, () => bot.complete('/etd join f'));
  await meter.time('`/etd highscore`', server, () => bot.ask('etd highscore', `Field ${size - 1}:`, patient), 1);
  await meter.time('a first match on a level', server, async (round) => {
    const alice = new Defender(bot);
    await alice.enter(`field${round}`);
    await alice.leave();
  });
  await meter.time('`/reload`', server, typing(server, 'reload eternaltd', 'Reloaded'), 1);
}

async function lists(t, size, meter) {
  const server = await prepare(t, listFiles(size));
  await meter.start('start', server);
  await meter.time('a visit to the hub', server, visiting(server));
  await meter.time('`/ban`', server, typing(server, (round) => `ban Rogue${round}`, 'Banned'));
  await meter.time('`/pardon`', server, typing(server, (round) => `pardon Rogue${round}`, 'Unbanned'));
  await meter.time('`/whitelist add`', server, typing(server, (round) => `whitelist add Friend${round}`, 'Added'));
  await meter.time('`/banlist`', server, typing(server, 'banlist', 'ban(s)'));
  for (const [path, entries] of Object.entries(listFiles(size + 1))) server.write(path, entries);
  await meter.time('`/permissions reload`, with all three changed', server,
    typing(server, 'permissions reload', 'Reloaded'), 1);
}

/** The load generator's players, who stand in the hub until the scenario ends. */
async function fillHub(t, server, count) {
  const load = spawn(join(dirname(binary), 'bench_load'), [server.port], { stdio: ['pipe', 'pipe', 'inherit'] });
  t.after(() => load.kill());
  load.stdin.write(`idlers ${count}\n`);
  const [answer] = await once(load.stdout, 'data');
  assert.equal(JSON.parse(answer).error, undefined);
}

async function crowd(t, size, meter) {
  const remote = { 'enable-rcon': true, 'rcon.port': 0, 'rcon.password': 'features' };
  const properties = { ...withMetrics, ...remote, 'max-players': 2 * size };
  const server = await (await prepare(t, listFiles(size), properties)).start();
  const bot = await server.join('Alice');
  await fillHub(t, server, size);
  const rcon = await Rcon.connect({ host: LOOPBACK, port: portOf(server, 'RCON'), password: 'features', ...patient });
  await meter.time('`/list` over RCON', server, () => rcon.send('list'));
  await rcon.end();
  await meter.time('`/metrics`', server, () => scrape(server));
  await meter.time('the server list', server, () => server.status());
  await meter.time('completing `/msg B`', server, () => bot.complete('/msg B'));
  await meter.time('`/msg`', server, () => bot.ask('msg alice hello', 'whispers'));
  await meter.time('`/say`', server, () => bot.ask('say hello', '[Alice] hello'));
  await meter.time('`/ban`', server, typing(server, (round) => `ban Rogue${round}`, 'Banned'));
  await meter.time('`/reload`', server, typing(server, 'reload eternaltd', 'Reloaded'), 1);
}

async function stored(t, size, meter) {
  const server = await (await prepare(t)).start();
  await visiting(server)(0);
  await server.stop();
  storePlayers(server, size);
  await meter.start('start', server);
  await meter.time('a visit to the hub', server, visiting(server));
  const bot = await server.join('Alice');
  await meter.time('`/etd top`', server, () => bot.ask('etd top meadow', 'Past'));
  await meter.time('`/backup`', server, typing(server, 'backup', 'Saved a backup'), 1);
}

async function saves(t, size, meter) {
  const columns = 38;
  const layout = [`S${'.'.repeat(columns - 2)}E`, ...Array(22).fill('.'.repeat(columns))];
  const server = await (await prepare(t, yardFiles({ layout, config: { startingGold: 1e6 } }))).start();
  const bot = await server.join('Alice');
  const alice = new Defender(bot);
  await server.run('tick rate 1000', '1000');
  await alice.enter('yard');
  for (let tower = 0; tower < size; tower++) {
    await alice.build(tower % 2 ? 'sugar' : 'basic', [tower % columns, 2 + Math.floor(tower / columns)]);
  }
  await server.run('tick rate 20', '20');
  await meter.time('leaving and resuming', server, async () => {
    await bot.changeWorld(() => bot.command('etd leave'));
    await bot.changeWorld(() => bot.command('etd resume'));
  });
  await bot.changeWorld(() => bot.command('etd leave'));
  await meter.time('the menu of saves', server, () => openMenu(bot, 'etd saves'));
}

async function anvil(t, size, meter) {
  const server = await prepare(t, hubFiles(size));
  await meter.start('start, and a first login', server, async () => {
    const bot = await server.join('Alice');
    assert.equal(bot.blockAt({ x: 0, y: 64, z: 0 }), 'dirt');
  });
  await meter.time('a visit to the hub', server, visiting(server));
}

async function models(t, size, meter) {
  const server = await (await prepare(t, modelFiles(size))).start();
  await server.run('plugins enable packs', 'Enabled');
  await meter.time('`/plugins enable models`', server, typing(server, 'plugins enable models', 'Built the pack'), 1);
  await meter.time('`/rspm reload`', server, typing(server, 'rspm reload', /pack/), 1);
}

/** `sizes` are the small one and the large one. */
export const scenarios = {
  levels: { run: levels, of: 'levels', sizes: [10, 1000] },
  lists: { run: lists, of: 'entries in each of three lists', sizes: [50, 50_000] },
  crowd: { run: crowd, of: 'players online', sizes: [20, 2000] },
  stored: { run: stored, of: 'stored players with scores', sizes: [100, 100_000] },
  saves: { run: saves, of: 'towers in a save', sizes: [5, 500] },
  anvil: { run: anvil, of: 'blocks each way in an Anvil hub', sizes: [32, 256] },
  models: { run: models, of: 'models', sizes: [10, 1000] },
};
