// Gives every pair of threads the chance to race. scripts/sanitize.sh runs it under TSan.
import assert from 'node:assert/strict';
import test from 'node:test';
import { contentsOf, give, recoveryRecords, startQuickly } from '../server/helpers.js';
import { versions } from '../support/index.js';

const ROUNDS = process.env.RAMPART_SANITIZED ? 9 : 3;
const games = ['etd join meadow', 'probe enter room'];

/** Goes on when the bot has arrived or been turned away, since a reload may do either. */
async function attempt(bot, command) {
  bot.command(command);
  await bot.sync();
  await bot.untilLoaded();
}

async function roam(bot, first, going) {
  for (let turn = first; going(); turn++) {
    await attempt(bot, games[turn % games.length]);
    for (const command of ['etd start', 'list']) await attempt(bot, command);
    await bot.complete('/etd join ');
    for (const command of ['etd quit', 'probe home']) await attempt(bot, command);
  }
}

/** Resolves when the bot has hung up, which it does at the first such packet. */
function quitAt(bot, packet) {
  bot.expectEnd();
  return new Promise((resolve) => bot.on(packet, resolve)).then(() => bot.quit());
}

/** One client for each state that a connection can end in. */
const leavers = {
  async handshake(server) {
    (await server.raw()).end();
  },
  status: (server) => server.status(),
  async login(server, name) {
    const client = await server.raw();
    client.handshake(versions[0]);
    client.loginStart(name);
    client.end();
  },
  encrypting: (server, name) => quitAt(server.connect(name), 'encryption_begin'),
  configuring: (server, name) => quitAt(server.connect(name, { knownPacks: 'manual' }), 'select_known_packs'),
  arriving: (server, name) => quitAt(server.connect(name), 'finish_configuration'),
  loading: (server, name) => quitAt(server.connect(name), 'login'),
  async travelling(server, name) {
    const bot = await server.join(name);
    bot.command(games[0]);
    await bot.quit();
  },
  async playing(server, name) {
    const bot = await server.join(name);
    for (const command of [games[0], 'etd start']) await attempt(bot, command);
    await bot.quit();
  },
  async replaced(server, name) {
    const first = await server.join(name);
    first.expectEnd();
    first.command(games[1]);
    await (await server.join(name)).quit();
  },
  async kicked(server, name) {
    const bot = await server.join(name);
    bot.command(games[1]);
    server.send(`kick ${name}`);
    await bot.kicked();
  },
};

test('four workers lose nothing while players travel, plugins reload and clients leave in every state', async (t) => {
  const server = await startQuickly(t, { online: true, properties: { workers: 4, 'tick-rate': 100 } });
  const roamers = [];
  for (const [index, name] of ['Alice', 'Bob', 'Carol', 'Dave', 'Erin', 'Frank'].entries()) {
    roamers.push(await server.join(name, { version: versions[index % versions.length] }));
    await give(server, name, 'stone', index + 1);
  }

  let going = true;
  const disturb = async () => {
    for (let round = 0; round < ROUNDS; round++) {
      const reload = ['reload eternaltd', 'reload probe', 'reload'][round % 3];
      const gone = Object.entries(leavers).map(([state, leave]) => leave(server, `${state}${round}`));
      // Each round, the reload meets the leavers at a later point.
      await roamers[0].ticks(3 * round);
      await Promise.all([...gone, server.run(reload, /Reloaded/)]);
    }
    going = false;
  };
  t.after(() => { going = false; });
  await Promise.all([disturb(), ...roamers.map((bot, index) => roam(bot, index, () => going))]);

  for (const plugin of ['eternaltd', 'probe']) await server.run(`reload ${plugin}`, /Reloaded/);
  for (const [index, bot] of roamers.entries()) {
    assert(bot.worldChanges >= 2, `${bot.name} never travelled`);
    await bot.until(() => Object.values(contentsOf(bot)).includes(`${index + 1} stone`), 'their own items');
  }
  await server.stop();
  assert.equal(recoveryRecords(server), 0);
  assert.deepEqual(server.log.all.filter((line) => / error\]/.test(line)), []);
});
