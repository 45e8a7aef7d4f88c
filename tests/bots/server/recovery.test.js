import assert from 'node:assert/strict';
import test from 'node:test';
import { assertSound, editJson, lockDatabase, query, recoveryRecords } from '../support/stored.js';
import { contentsOf, enter, give, goHome, joinMeadow, quitMatch, spawnPoint, startQuickly } from './helpers.js';

const place = { x: 3.25, y: 70, z: -4.5 };

async function joinAlice(server) {
  const alice = server.connect('Alice');
  alice.on('abilities', ({ flyingSpeed }) => Object.assign(alice, { flyingSpeed }));
  await alice.untilLoaded();
  return alice;
}

/** All that the recovery record holds, and the game mode. */
const stateOf = ({ inventory, cursor, heldSlot, abilities, flyingSpeed, position, yaw, pitch, gameMode }) =>
  ({ inventory, cursor, heldSlot, ...abilities, flyingSpeed, ...position, yaw, pitch, gameMode });

/** Starts a server on which Alice differs from a newcomer in every way that is saved. */
async function settleIn(t, options) {
  const server = await startQuickly(t, options);
  const alice = await joinAlice(server);
  await give(server, 'Alice', 'stone', 70);
  await give(server, 'Alice', 'iron_helmet');
  await give(server, 'Alice', 'shield');
  await server.run('gamemode survival Alice', /Set Alice/);
  for (const slot of [38, 39]) alice.click(slot, { mode: 'quickMove' });
  alice.command('probe relic 20');
  alice.command('probe fly 0.5');
  alice.hold(4);
  alice.moveTo(place);
  alice.look(45, -30);
  await alice.sync();
  assert.deepEqual(contentsOf(alice),
    { 5: '1 iron_helmet', 20: '1 written_book', 36: '64 stone', 37: '6 stone', 45: '1 shield' });
  return { server, alice, own: stateOf(alice) };
}

async function crashAndReturn(server) {
  await server.kill();
  await server.start();
  return joinAlice(server);
}

test('items, place, flight and mode last between visits and over a restart', async (t) => {
  const { server, alice, own } = await settleIn(t);
  await alice.quit();
  assert.deepEqual(stateOf(await joinAlice(server)), own);
  await server.restart();
  assert.deepEqual(stateOf(await joinAlice(server)), own);
  assert.deepEqual(contentsOf(await server.join('Bob')), {});
});

test('a match has a record before its kit, flies at 0.3, and gives everything back', async (t) => {
  const { server, alice, own } = await settleIn(t);
  alice.command('probe sidebar 2');
  let recordsAtArrival;
  alice.on('respawn', () => { recordsAtArrival ??= recoveryRecords(server); });
  await joinMeadow(alice);
  assert.equal(recordsAtArrival, 1);
  assert(!alice.inventory.some((item) => ['stone', 'iron_helmet'].includes(item?.type)));
  const { flyingSpeed, mayFly, invulnerable, gameMode } = stateOf(alice);
  // Bukkit's 0.3 is 0.15 on the wire.
  assert.deepEqual([flyingSpeed, mayFly, invulnerable, gameMode], [Math.fround(0.15), true, false, 'survival']);
  assert.notEqual(alice.sidebar.title.text, 'Probe');

  await quitMatch(alice);
  assert.deepEqual(stateOf(alice), own);
  assert.deepEqual([alice.sidebar.title.text, alice.sidebar.lines.map(String)], ['Probe', ['1', '2']]);
  assert.equal(recoveryRecords(server), 0);
});

test('a disconnect, a failed start and a second game all end with the player\'s own state', async (t) => {
  const { server, alice, own } = await settleIn(t);
  for (const command of ['probe unstartable', 'probe enter undrawable']) {
    await alice.changeWorld(() => alice.command(command));
    await alice.chat.next(/could not start/);
    assert.deepEqual([stateOf(alice), recoveryRecords(server)], [own, 0], command);
  }
  await joinMeadow(alice);
  await enter(alice);
  await goHome(alice);
  assert.deepEqual(stateOf(alice), own);

  await joinMeadow(alice);
  await alice.quit();
  assert.deepEqual([stateOf(await joinAlice(server)), recoveryRecords(server)], [own, 0]);
});

test('a recovered record is used once, and without one nothing is forced on a player', async (t) => {
  const { server, alice, own } = await settleIn(t);
  await joinMeadow(alice);
  const recovered = await crashAndReturn(server);
  assert.deepEqual([stateOf(recovered), recoveryRecords(server)], [own, 0]);

  await server.run('clear Alice stone', /Removed 70/);
  recovered.moveTo(spawnPoint);
  await recovered.sync();
  const later = stateOf(recovered);
  recovered.command('etd quit');
  await recovered.sync();
  assert.deepEqual(stateOf(recovered), later);
  await server.restart();
  assert.deepEqual(stateOf(await joinAlice(server)), later);
});

const lostPlaces = {
  'in a world that is gone': { edit: (stored) => Object.assign(stored, { hub: 'an earlier hub' }) },
  'outside the world, which is logged,': { edit: (it) => it.location.fill(90_000, 0, 1), logged: /Alice.*spawn/ },
};

for (const [where, { edit, logged }] of Object.entries(lostPlaces)) {
  test(`a saved place ${where} gives way to the spawn, and the items still come back`, async (t) => {
    const { server, alice, own } = await settleIn(t);
    await joinMeadow(alice);
    await server.kill();
    editJson(server, 'recoveries', 'belongings', 'TRUE', edit);
    await server.start();
    const back = await joinAlice(server);
    assert.deepEqual([back.inventory, back.position], [own.inventory, spawnPoint]);
    if (logged) await server.log.next(logged);
  });
}

test('a record that cannot be read is kept, and its player is turned away', async (t) => {
  const { server, alice, own } = await settleIn(t);
  await joinMeadow(alice);
  await server.kill();
  const rename = (from, to) =>
    query(server, `UPDATE recoveries SET belongings = replace(belongings, '${from}', '${to}')`);
  rename('shield', 'buckler');
  await server.start();
  assert.match((await server.refused('Alice')).text, /saved data/);
  await server.log.next(/Alice.*buckler/);
  rename('buckler', 'shield');
  assert.deepEqual(stateOf(await joinAlice(server)), own);
});

test('while the database cannot be written', { concurrency: true }, (locked) => Promise.all([
  locked.test('no kit is given, and the tick goes on', async (t) => {
    const { server, alice, own } = await settleIn(t);
    const bob = await server.join('Bob');
    const unlock = await lockDatabase(t, server);
    alice.command('etd join meadow');
    await bob.until(() => bob.tabList.length === 1, 'Alice to set out');
    await bob.ticks(10);
    assert.equal(alice.worldChanges, 0, 'the ticks came only once the save had failed');
    await alice.chat.next(/could not start/);
    await unlock();
    await alice.sync();
    assert.deepEqual([stateOf(alice), alice.worldChanges, recoveryRecords(server)], [own, 1, 0]);
    await joinMeadow(alice);
  }),

  locked.test('leaving a match disconnects and keeps the record, until a later login can save', async (t) => {
    const { server, alice, own } = await settleIn(t);
    if (server.database) return t.skip('in a network the player stays, and their save waits');
    await joinMeadow(alice);
    const unlock = await lockDatabase(t, server);
    alice.command('etd quit');
    assert.match((await alice.kicked()).text, /saved data/);
    assert.match((await server.refused('Alice')).text, /saved data/);
    assert.equal(recoveryRecords(server), 1);
    await unlock();
    return assert.deepEqual([stateOf(await joinAlice(server)), recoveryRecords(server)], [own, 0]);
  }),

  locked.test('a player who leaves the hub loses nothing', async (t) => {
    const server = await startQuickly(t);
    const alice = await joinAlice(server);
    const unlock = await lockDatabase(t, server);
    await give(server, 'Alice', 'diamond', 3);
    // The server hangs up only when it has tried to save.
    await alice.quit();
    await server.log.next(/Could not save.*Alice/);
    await unlock();
    assert.deepEqual(contentsOf(await joinAlice(server)), { 36: '3 diamond' });
  }),

  locked.test('a save that failed is made up for, before a crash can lose it', async (t) => {
    const server = await startQuickly(t);
    const [alice, bob] = [await joinAlice(server), await server.join('Bob')];
    const unlock = await lockDatabase(t, server);
    await give(server, 'Alice', 'diamond', 3);
    await server.log.next(/Could not save.*Alice/);
    await unlock();
    const saved = () => query(server, 'SELECT 1 FROM players WHERE belongings LIKE \'%diamond%\'').length > 0;
    for (let attempt = 0; attempt < 20 && !saved(); attempt++) {
      // The saves of others must not put it off.
      await give(server, bob.name, 'stone');
      await alice.ticks(100);
    }
    assert.deepEqual(contentsOf(await crashAndReturn(server)), { 36: '3 diamond' });
  }),
]));

/** Runs a command and resolves `microseconds` after the server has logged it, to land between any two events. */
async function during(server, bot, command, microseconds) {
  server.log.skip();
  bot.command(command);
  await server.log.next(`Alice ran /${command}`);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, microseconds / 1000);
}

function untilRespawn(bot, command) {
  bot.command(command);
  return bot.record('respawn').next();
}

const inMatch = (reach) => (server, bot) => joinMeadow(bot).then(() => reach(server, bot));

const crashPoints = {
  'the client changes world': (_, bot) => untilRespawn(bot, 'etd join meadow'),
  'the kit is held': (_, bot) => joinMeadow(bot),
  'a kit item is on the cursor': inMatch((_, bot) => {
    bot.click(12);
    return bot.until(() => bot.cursor);
  }),
  'a wave runs': inMatch((_, bot) => bot.ask('etd start', /Wave/)),
  'one game follows another': inMatch((server, bot) => during(server, bot, 'probe enter room', 500)),
  'the client is on its way home': inMatch((_, bot) => untilRespawn(bot, 'etd quit')),
  'the player is home': inMatch((_, bot) => quitMatch(bot)),
  'the player hangs up in the match': inMatch((server, bot) =>
    Promise.race([bot.quit(), server.log.next('disconnected Alice')])),
  'the record is being recovered': inMatch(async (server, bot) => {
    await server.kill();
    await server.start();
    const client = await server.raw();
    client.handshake(bot.version);
    client.loginStart('Alice');
    await server.status();
  }),
};
for (const delay of [0, 300, 1000, 3000, 10_000]) {
  crashPoints[`${delay} µs into entering`] = (server, bot) => during(server, bot, 'etd join meadow', delay);
  crashPoints[`${delay} µs into leaving`] = inMatch((server, bot) => during(server, bot, 'etd quit', delay));
}

test('after SIGKILL at any point, the player has exactly what they had, once', async (t) => {
  const { server, alice, own } = await settleIn(t, { properties: { 'view-distance': 2 } });
  await alice.quit();
  let bot = await joinAlice(server);
  for (const [point, reach] of Object.entries(crashPoints)) {
    server.log.skip();
    await reach(server, bot);
    bot = await crashAndReturn(server);
    assert.deepEqual(stateOf(bot), own, point);
  }
  assert.equal(recoveryRecords(server), 0);
  assertSound(server);
});
