import assert from 'node:assert/strict';
import test from 'node:test';
import { arrive, chatButton, choose, defenders, press, send, team, top } from './company.js';
import { startYard } from './match.js';

test('two versions finish a co-op match by clicks alone, while a third watches', async (t) => {
  const server = await startYard(t, {
    tickRate: 200,
    waves: ['wave=1:entityType=ZOMBIE:amount=2', 'wave=2:entityType=BLAZE:fast:air:healthMultiplier=500'],
    config: { baseHealth: 1, spawnInterval: 40 },
  });
  const [alice, bob, carol] = await defenders(server, { Alice: 775, Bob: 777, Carol: 776 });
  await alice.enter('yard');
  await alice.build('basic', [3, 1]);
  await choose(alice, 'Invite a player');
  await press(alice.bot, 'Bob');
  await arrive(bob, await chatButton(bob.bot, '[Accept]'));
  carol.bot.command('etd spectate');
  await arrive(carol, () => press(carol.bot, 'Bob'));

  await bob.build('barricade', [0, 3]);
  await bob.sell([3, 1]);
  await bob.bot.chat.next('Only its owner can sell');
  await carol.bot.ask('etd start', 'can only watch');
  await carol.bot.ask('etd pause', 'can only watch');
  await carol.bot.ask('etd invite Alice', 'can only watch');
  assert.deepEqual(carol.bot.inventory.filter(Boolean).map(({ name }) => name.text), ['Match Menu']);
  assert.deepEqual([carol.bodyOn([3, 1]).type, carol.bodyOn([0, 3]).type], ['skeleton', 'iron_golem']);

  await bob.playWave();
  await server.run('etd status Alice', 'yard: wave 1, building, gold 993, lives 20, towers 2, enemies 0');
  await server.run('etd status Bob', 'gold 1000');
  await carol.bot.sync();
  assert.deepEqual(carol.sidebar, [
    'Wave: 1/2', 'Lives: 20', "Alice's gold: 993", "Bob's gold: 1000", 'Enemies: 0', 'Next, in wave 2:',
    '1× Blaze', ' 500❤ Fire, flying,', ' fast',
  ]);

  await alice.startWave();
  for (const { bot } of [alice, bob, carol]) {
    await bot.titles.next('Victory!');
    await bot.chat.next('Summary of The Yard: waves cleared 2, lives 19');
    await bot.chat.next(/Basic Tower level 1 at 10, 4 \(Alice\): damage \d, kills 2/);
    await bot.until(() => bot.worldChanges === 2 && bot.loaded, 'the way home');
    await bot.ask('etd resume', 'no saved match');
  }
  assert.deepEqual(await top(server), { solo: [], coop: ['Alice, Bob, wave 2'] });
});

test('players leave and return, and a co-op save opens only once', async (t) => {
  const server = await startYard(t, { config: { speed: 20 } });
  let [alice, bob] = await defenders(server, { Alice: 775, Bob: 776 });
  await alice.enter('yard');
  await alice.playWave();
  await team(alice, bob);
  await alice.build('sugar', [0, 3]);
  await alice.leave();
  await bob.bot.chat.next('Alice is away');
  await bob.playWave();
  assert.ok(bob.sidebar.includes("Alice's gold: 980 (away)"));
  await arrive(alice, await chatButton(alice.bot, '[Resume]'));
  assert.deepEqual(await alice.status(), { wave: 2, phase: 'building', gold: 980, lives: 18, towers: 1, enemies: 0 });

  await server.restart();
  assert.deepEqual(await top(server), { solo: ['Alice, wave 1'], coop: ['Bob, wave 2'] });
  [alice, bob] = await defenders(server, { Alice: 775, Bob: 776 });
  await Promise.all([send(alice, 'etd resume'), send(bob, 'etd resume')]);
  await bob.build('barricade', [1, 3]);
  await alice.bot.until(() => alice.bodyOn([1, 3]), "Bob's tower");

  await alice.leave();
  await bob.leave();
  alice.bot.command('etd saves');
  await press(alice.bot, 'Discard');
  (await chatButton(alice.bot, '[Discard]'))();
  await alice.bot.chat.next('discarded');
  await alice.bot.ask('etd resume', 'no saved match');
  await send(bob, 'etd resume');
  assert.equal((await bob.status()).towers, 2);
});

test('a wave that was cleared alone is no co-op score, for its builder or for a later guest', async (t) => {
  const server = await startYard(t, { config: { speed: 20 } });
  const [alice, bob] = await defenders(server, { Alice: 775, Bob: 775 });
  await alice.enter('yard');
  await alice.playWave();
  await team(alice, bob);
  await bob.leave();
  await alice.leave();
  assert.deepEqual(await top(server), { solo: ['Alice, wave 1'], coop: [] });
});

test('a crash credits nobody with a wave whose end they were not there for', async (t) => {
  const server = await startYard(t, { config: { speed: 20 } });
  const company = { Alice: 775, Bob: 775 };
  let [alice, bob] = await defenders(server, company);
  const scoresAfterCrash = async () => {
    // Once this is answered, the save that seats the guest is on disk.
    await top(server);
    await server.kill();
    await server.start();
    [alice, bob] = await defenders(server, company);
    await send(alice, 'etd resume');
    await send(bob, 'etd resume');
    await bob.leave();
    return top(server);
  };
  await alice.enter('yard');
  await alice.playWave();
  await team(alice, bob);
  assert.deepEqual(await scoresAfterCrash(), { solo: ['Alice, wave 1'], coop: [] });

  await alice.playWave();
  await team(alice, bob);
  assert.deepEqual(await scoresAfterCrash(), { solo: ['Alice, wave 1'], coop: ['Alice, wave 2'] });
});

test('the scores that an operator holds back outlast a crash', async (t) => {
  const server = await startYard(t, { config: { speed: 20 }, server: { ops: ['Alice'] } });
  const [alice, first] = await defenders(server, { Alice: 775, Bob: 775 });
  await alice.enter('yard');
  await team(alice, first);
  await alice.playWave();
  assert.deepEqual((await top(server)).coop, []);
  await server.kill();
  await server.start();
  const [bob] = await defenders(server, { Bob: 775 });
  await send(bob, 'etd resume');
  await bob.leave();
  assert.deepEqual((await top(server)).coop, ['Alice, Bob, wave 1']);
});

test('when both partners click Continue, the match goes on', async (t) => {
  const server = await startYard(t);
  const [alice, bob] = await defenders(server, { Alice: 775, Bob: 775 });
  await alice.enter('yard');
  await team(alice, bob);
  await alice.bot.ask('etd speed 2', 'speed');
  alice.bot.command('etd pause');
  for (const { bot } of [alice, bob]) {
    (await chatButton(bot, '[Continue]'))();
    await bot.sync();
  }
  assert.ok(bob.sidebar.includes('Speed: 2×'), bob.sidebar.join());
});

test('an invitation lapses after five minutes, and can be given again', async (t) => {
  const server = await startYard(t, { tickRate: 2000 });
  const [alice, bob] = await defenders(server, { Alice: 775, Bob: 775 });
  await alice.enter('yard');
  alice.bot.command('etd invite Bob');
  await bob.bot.chat.next('[Accept]');
  await alice.bot.ticks(5 * 60 * 20);
  await bob.bot.ask('etd accept Alice', 'no invitation');
  await team(alice, bob);
});

test('a match seats four, and only those who were invited', async (t) => {
  const server = await startYard(t);
  const [alice, ...guests] = await defenders(server, { Alice: 775, Bob: 775, Carol: 775, Dave: 775, Erin: 775 });
  const [bob, carol, dave, erin] = guests;
  await alice.bot.ask('etd invite Bob', 'not in a match');
  await bob.bot.ask('etd accept Alice', 'Alice is not in a match');
  await alice.enter('yard');
  await bob.bot.ask('etd accept Alice', 'no invitation');
  await alice.bot.ask('etd invite Alice', 'already building here');
  await alice.bot.ask('etd invite Zed', 'Zed');
  alice.bot.command('etd invite erin');
  await alice.bot.ask('etd invite Erin', 'only just invited Erin');

  for (const guest of [bob, carol, dave]) await team(alice, guest);
  await dave.leave();
  await erin.bot.ask('etd accept Alice', 'All 4 seats');
  await bob.bot.ask('etd invite Erin', 'All 4 seats');
});

test('spectators keep no match running, and a player can forbid them for good', async (t) => {
  const server = await startYard(t);
  let [alice, carol] = await defenders(server, { Alice: 775, Carol: 777 });
  await alice.enter('yard');
  await alice.build('basic', [3, 1]);
  await send(carol, 'etd spectate Alice');
  await carol.leave();
  await send(carol, 'etd spectate Alice');
  await carol.bot.changeWorld(() => choose(alice, 'Save and leave'));
  await carol.bot.chat.next('nothing more to watch');
  await carol.bot.ask('etd resume', 'no saved match');

  await arrive(alice, await chatButton(alice.bot, '[Resume]'));
  await send(carol, 'etd spectate Alice');
  await carol.bot.changeWorld(() => choose(alice, 'Forbid spectators'));
  await server.restart();
  [alice, carol] = await defenders(server, { Alice: 775, Carol: 777 });
  await alice.enter('yard');
  await carol.bot.ask('etd spectate Alice', 'allows no spectators');
  await choose(alice, 'Allow spectators');
  await send(carol, 'etd spectate Alice');
});

test('the level menu leads to saves and to matches, and sixteen may watch one', async (t) => {
  const server = await startYard(t, { tickRate: 100 });
  const names = ['Alice', ...Array.from({ length: 17 }, (_, index) => `Fan${index}`)];
  const [alice, late, first, ...others] = await defenders(server, Object.fromEntries(names.map((name) => [name, 775])));
  const fromLevelMenu = async ({ bot }, name) => {
    bot.command('etd join');
    await press(bot, name);
  };
  await fromLevelMenu(alice, 'Resume a match');
  await alice.bot.chat.next('no saved match');
  await alice.enter('yard');
  await fromLevelMenu(first, 'Watch a match');
  await arrive(first, () => press(first.bot, 'Alice'));
  await Promise.all(others.map((fan) => send(fan, 'etd spectate Alice')));
  await late.bot.ask('etd spectate Alice', 'already has 16 spectators');
});
