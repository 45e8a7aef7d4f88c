import assert from 'node:assert/strict';
import test from 'node:test';
import { avatarOf, contentsOf, enter, give, goHome, query, startQuickly } from '../server/helpers.js';
import { versions } from '../support/index.js';
import { withHubKit } from './helpers.js';

/** The harness turns the compass off, and null brings back the server's own default. */
const startWithCompass = (t, options) => startQuickly(t, { ...options, properties: { 'hub-compass': null } });

const COMPASS = '1 compass';

async function assertHolds(bot, contents) {
  await bot.sync();
  assert.deepEqual(contentsOf(bot), contents);
}

async function menuAfter(bot, click) {
  click();
  await bot.sync();
  await bot.sync();
  const title = bot.menu?.title.text;
  if (title) bot.closeMenu();
  return title;
}

for (const version of versions) {
  test(`a newcomer holds a compass that opens the games on ${version}`, async (t) => {
    const server = await startWithCompass(t);
    const alice = await server.join('Alice', { version });
    assert.deepEqual([alice.heldItem.type, alice.heldItem.name.text], ['compass', 'Games (right click)']);
    assert.equal(await menuAfter(alice, () => alice.rightClickAir()), 'Games');
    assert.equal(await menuAfter(alice, () => alice.rightClickBlock({ x: 0, y: 64, z: 1 })), 'Games');

    const bia = await server.join('Bia', { version, locale: 'pt_br' });
    assert.equal(bia.heldItem.name.text, 'Jogos (clique direito)');
    const avatar = await avatarOf(alice, bia);
    assert.equal(await menuAfter(bia, () => bia.rightClickEntity(avatar)), 'Jogos');
    bia.swapHands();
    assert.equal(await menuAfter(bia, () => bia.rightClickAir()), 'Jogos');

    await give(server, 'Alice', 'compass');
    alice.hold(1);
    assert.equal(await menuAfter(alice, () => alice.rightClickAir()), undefined);
  });
}

test('it stays out of games and off the disk, and there is one after a game, a login or a crash', async (t) => {
  const server = await startWithCompass(t);
  let alice = await server.join('Alice');
  await give(server, 'Alice', 'stone', 5);
  const own = { 36: COMPASS, 37: '5 stone' };
  await enter(alice);
  await assertHolds(alice, {});
  await goHome(alice);
  await assertHolds(alice, own);

  // It is on the cursor when the plugins change, and when the player leaves.
  alice.click(36);
  await alice.until(() => alice.cursor, 'the compass on the cursor');
  await server.run('reload', 'Reloaded');
  await alice.ticks(40);
  await assertHolds(alice, { 37: '5 stone' });
  await alice.quit();
  alice = await server.join('Alice');
  await assertHolds(alice, own);
  const stored = JSON.stringify(query(server, 'SELECT * FROM players'));
  assert.match(stored, /stone/);
  assert.doesNotMatch(stored, /compass/);

  await enter(alice);
  alice.expectEnd();
  await server.kill();
  await server.start();
  await assertHolds(await server.join('Alice'), own);
});

test('a player from before the compass gets one in a free slot, and none without one', async (t) => {
  const server = await startQuickly(t);
  const [alice, bob] = [await server.join('Alice'), await server.join('Bob')];
  await give(server, 'Alice', 'compass', 3);
  await give(server, 'Bob', 'stone', 36 * 64);
  await assertHolds(alice, { 36: '3 compass' });
  await bob.sync();
  const full = contentsOf(bob);
  assert.equal(Object.keys(full).length, 36);
  for (const bot of [alice, bob]) await bot.quit();

  const restart = async (edit) => {
    await server.stop();
    server.write('server.properties', edit(server.read('server.properties')));
    await server.start();
  };
  await restart((settings) => settings.replace('hub-compass=false\n', ''));
  const returning = [await server.join('Alice'), await server.join('Bob')];
  await assertHolds(returning[0], { 36: '3 compass', 37: COMPASS });
  await assertHolds(returning[1], full);
  for (const bot of returning) await bot.quit();

  await restart((settings) => `${settings}hub-compass=false\n`);
  await assertHolds(await server.join('Alice'), { 36: '3 compass' });
});

test('it cannot be dropped or copied, even in creative mode', async (t) => {
  const server = await startWithCompass(t, { ops: ['Alice'] });
  const alice = await server.join('Alice');
  await alice.ask('gamemode creative', /creative/);
  alice.drop();
  alice.click(36, { mode: 'clone', button: 2 });
  await assertHolds(alice, { 36: COMPASS });
  assert.equal(alice.cursor, null);
  alice.click(36);
  alice.drag([37, 38, 39], { button: 'middle' });
  alice.closeMenu();
  await assertHolds(alice, { 36: COMPASS });
});

test('it goes with the last game and comes with the first', async (t) => {
  const off = ['eternaltd', 'behemoth', 'bunny', 'spleef', 'duels', 'refuge'].map((id) => `${id}=false\n`).join('');
  const files = { 'plugins/enabled.properties': off, 'permissions.yml': 'players:\n  Bob: ["-rampart.play.*"]\n' };
  const server = await startWithCompass(t, { files });
  const [alice, bob] = [await server.join('Alice'), await server.join('Bob')];
  await assertHolds(alice, {});
  await server.run('plugins enable bunny', 'Enabled');
  await alice.until(() => alice.heldItem?.type === 'compass', 'the compass');
  await assertHolds(bob, {});
  await server.run('plugins disable bunny', 'Disabled');
  await alice.until(() => !alice.heldItem, 'the compass to go');
});

test('it yields to a plugin\'s items, clicks and characters', async (t) => {
  const server = await startWithCompass(t, { files: withHubKit() });
  const alice = await server.join('Alice');
  await assertHolds(alice, { 36: '1 clock', 37: COMPASS });
  alice.hold(1);
  alice.sneak();
  assert.equal(await menuAfter(alice, () => alice.rightClickAir()), undefined);
  alice.sneak(false);
  assert.equal(await menuAfter(alice, () => alice.rightClickAir()), 'Games');

  // An entity may be a plugin's, even if nothing cancels the click on it.
  const [sign] = alice.entities('text_display');
  assert.equal(await menuAfter(alice, () => alice.rightClickEntity(sign)), undefined);
});
