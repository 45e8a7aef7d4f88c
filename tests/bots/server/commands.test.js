import assert from 'node:assert/strict';
import test from 'node:test';
import { offlineUuid } from '../support/index.js';
import { listIn } from '../support/stored.js';
import { contentsOf, enter, goHome, spawnPoint, startQuickly } from './helpers.js';

const forOperators = ['clear', 'deop', 'gamemode', 'give', 'op', 'reload', 'stop', 'tick', 'tp'];
const childOf = (node, name) => node.children.find((child) => child.name === name);
const offeredTo = (bot) => forOperators.filter((name) => childOf(bot.commands, name));
const entry = (name, level) => ({ uuid: offlineUuid(name), name, level, bypassesPlayerLimit: false });

test('op and deop change the command tree at once, and last in ops.json', async (t) => {
  const server = await startQuickly(t);
  let alice = await server.join('Alice');
  assert.deepEqual(offeredTo(alice), []);
  assert(childOf(childOf(alice.commands, 'eternaltd'), 'join'));
  for (const command of ['op Alice', 'stop', 'give Alice stone', 'gamemode creative', 'tp 1 70 1', 'give']) {
    await alice.ask(command, /do not have permission/);
  }
  await alice.ask('help list', '/list shows who is online');
  await alice.ask('help give', /Unknown command/);

  await server.run('op alice', /Made Alice a server operator/);
  await alice.until(() => offeredTo(alice).length === forOperators.length);
  await alice.ask('op Alice', /already/);
  await alice.ask('op Absent', /Made Absent a server operator/);
  const listed = () => listIn(server, 'ops.json').sort((a, b) => a.name.localeCompare(b.name));
  assert.deepEqual(listed(), [entry('Absent', 4), entry('Alice', 4)]);

  await server.restart();
  alice = await server.join('Alice');
  assert.deepEqual(offeredTo(alice), forOperators);
  await alice.ask('deop absent', /Made Absent no longer/);
  await alice.ask('deop Nobody', /not an operator/);
  await alice.ask('deop @s', /Made Alice no longer/);
  await alice.until(() => offeredTo(alice).length === 0);
  await alice.ask('stop', /do not have permission/);
  assert.deepEqual(listed(), []);
});

test('an operator of level 1 can neither make operators nor stop the server', async (t) => {
  const server = await startQuickly(t, { files: { 'ops.json': [entry('Alice', 1)] } });
  const alice = await server.join('Alice');
  assert.deepEqual(offeredTo(alice).filter((name) => ['op', 'stop'].includes(name)), []);
  await alice.ask('op Bob', /do not have permission/);
});

test('clients get typed arguments and completions, and a wrong line is explained', async (t) => {
  const server = await startQuickly(t, { ops: ['Alice'] });
  const [alice, bob] = [await server.join('Alice'), await server.join('Bob')];
  const item = childOf(childOf(childOf(alice.commands, 'give'), 'player'), 'item');
  assert.match(item.parser, /item_stack/);
  assert.deepEqual([item.executable, childOf(item, 'count').executable], [true, true]);
  assert.deepEqual(await alice.complete('/probe enter N'), ['nether']);
  assert.deepEqual(await alice.complete('/etd join mea'), ['meadow']);
  assert.deepEqual(await alice.complete('/reload Pr'), ['probe']);
  assert.deepEqual(await bob.complete('/reload Pr'), []);

  const explanations = {
    'frobnicate {player}': /Unknown command 'frobnicate'/,
    'give Alice': /Usage: \/give <player> <item>/,
    'give Alice stoen': /'stoen' is not an item/,
    'give Alice stone 0': /'0' is not a whole number from 1/,
    'give Nobody stone': /Nobody is not online/,
    'gamemode hardcore': /'hardcore' is not survival/,
    'tp 0 nan 0': /'nan' is not a coordinate/,
    'tick rate 0': /'0' is not a number from 1 to 10000/,
  };
  for (const [line, explanation] of Object.entries(explanations)) {
    assert.equal((await alice.ask(line, explanation)).spans[0].color, 'red', line);
  }
  await server.run('/gamemode creative', /Only a player/);
});

test('give fills stacks as far as there is room, clear empties them, and neither reaches into a game', async (t) => {
  const server = await startQuickly(t, { ops: ['Alice'] });
  const alice = await server.join('Alice');
  await alice.ask('give @s minecraft:stone 70', /Gave 70 stone to Alice/);
  await alice.ask('give alice ender_pearl 17', /Gave 17/);
  await alice.ask('give Alice stone', /Gave 1 /);
  await alice.sync();
  assert.deepEqual(contentsOf(alice), { 36: '64 stone', 37: '7 stone', 38: '16 ender_pearl', 39: '1 ender_pearl' });
  await alice.ask('clear Alice stone', /Removed 71 /);
  await alice.ask('give Alice iron_sword 40', /Gave 34 iron_sword to Alice; 6 did not fit/);

  await enter(alice);
  await alice.ask('give Alice stone', /in a game/);
  await alice.ask('clear', /in a game/);
  await goHome(alice);
  await alice.ask('clear', /Removed 51 /);
  await alice.sync();
  assert.deepEqual(contentsOf(alice), {});
});

test('gamemode sets the mode, its abilities and the tab list', async (t) => {
  const server = await startQuickly(t, { ops: ['Alice'] });
  const [alice, bob] = [await server.join('Alice'), await server.join('Bob')];
  const abilities = {
    creative: { invulnerable: true, flying: false, mayFly: true, instantBuild: true },
    spectator: { invulnerable: true, flying: true, mayFly: true, instantBuild: false },
    survival: { invulnerable: false, flying: false, mayFly: false, instantBuild: false },
  };
  for (const [mode, expected] of Object.entries(abilities)) {
    await alice.ask(`gamemode ${mode} Bob`, /Set Bob's game mode/);
    await bob.sync();
    assert.deepEqual([bob.gameMode, bob.abilities], [mode, { ...bob.abilities, ...expected }]);
    assert.equal(alice.tabList.find(({ name }) => name === 'Bob').gameMode, mode);
  }
});

test('tp moves within a world, to a place or to a player', async (t) => {
  const server = await startQuickly(t, { ops: ['Alice'] });
  const [alice, bob] = [await server.join('Alice'), await server.join('Bob')];
  await alice.ask('tp 3 70 -4', /Teleported/);
  assert.deepEqual(alice.position, { x: 3.5, y: 70, z: -3.5 });
  await alice.ask('tp ~1 ~ 2.0', /Teleported/);
  assert.deepEqual(alice.position, { x: 4.5, y: 70, z: 2 });
  await alice.ask('tp Bob Alice', /Teleported Bob/);
  await bob.sync();
  assert.deepEqual(bob.position, alice.position);
  await alice.ask('tp 9000 70 0', /outside the world/);

  await enter(bob);
  await alice.ask('tp Bob', /not in the same world/);
  await alice.ask('tp Bob Alice', /not in the same world/);
  assert.deepEqual([alice.position, bob.position], [{ x: 4.5, y: 70, z: 2 }, spawnPoint]);
});

test('tick rate reaches the clients on every worker and later ones, and paces the worlds', async (t) => {
  const server = await startQuickly(t);
  const [alice, bob] = [await server.join('Alice'), await server.join('Bob')];
  await enter(alice);
  await enter(bob);
  const rates = [alice, bob].map((bot) => bot.record('set_ticking_state'));
  await server.run('tick rate 1', /tick rate to 1 /);
  for (const feed of rates) assert.equal((await feed.next()).tick_rate, 1);
  await server.run('tick rate 500', /tick rate to 500 /);
  for (const feed of rates) assert.equal((await feed.next()).tick_rate, 500);
  await goHome(alice);
  assert.equal((await rates[0].next()).tick_rate, 500);

  // Each round trip takes a tick. A busy machine can only make them slower.
  await server.run('tick rate 10', /tick rate to 10 /);
  await rates[1].next(({ tick_rate: rate }) => rate === 10);
  const start = performance.now();
  await bob.ticks(8);
  assert(performance.now() - start > 200, 'the world ticked faster than its rate');
});
