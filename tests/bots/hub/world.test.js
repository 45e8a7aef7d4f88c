import assert from 'node:assert/strict';
import test from 'node:test';
import { SavedWorld } from '../anvil/saved-world.js';
import { zip } from '../packages/fixtures.js';
import { listedFor } from '../server/helpers.js';
import { prepareServer } from '../support/index.js';
import { arrives, isAt, platform, startHub, withoutGames } from './helpers.js';

const floor = { x: 200, y: 90, z: -40 };

test('the world of level-name is the hub, unless etd_spawn is there and EternalTD runs', async (t) => {
  const server = await startHub(t, null, {
    properties: { 'level-name': 'lobby' },
    files: { ...platform('gold_block').files('lobby'), ...platform('iron_block').files('etd_spawn') },
  });
  const bot = await server.join('Alice');
  assert.equal(bot.blockAt(floor), 'iron_block');
  await bot.changeWorld(() => server.send('plugins disable eternaltd'));
  await bot.until(() => bot.blockAt(floor) === 'gold_block', 'the world of level-name');

  server.write('etd_spawn/level.dat', 'no world');
  await server.run('plugins enable eternaltd', /EternalTD/);
  await server.restart();
  assert.equal((await server.join('Bob')).blockAt(floor), 'gold_block');
});

test('a spawn is moved to safe ground, and the guides follow a new one', async (t) => {
  const server = await startHub(t, 'spawn: 205.5, 20, -35.5, 90, 0\n', {
    ops: ['Op'], files: platform('gold_block').files('world'),
  });
  await server.log.next('the spawn at 205.5, 20, -35.5 is not on safe ground, so players arrive at 205.5, 91, -35.5');
  const op = await server.join('Op');
  assert.deepEqual([{ ...op.position }, op.yaw], [{ x: 205.5, y: 91, z: -35.5 }, 90]);

  const spawn = { x: 196.5, y: 91, z: -45.5 };
  op.moveTo({ ...spawn, y: 96 });
  await op.ask('hub setspawn', 'nearest to 196.5, 96, -45.5');
  await op.until(() => op.entities('skeleton')[0]?.position.x === spawn.x - 4, 'the guide to follow');
  assert.equal(op.entities('allay')[0].position.x, spawn.x + 1);
  op.command('hub');
  await arrives(op, spawn);
  assert(isAt(await server.join('Bob'), spawn));
});

test('a spawn far from the saved one is read too, and is safe in a streamed world', async (t) => {
  const world = platform('gold_block').fill({ x: 900, y: 70, z: 900 }, { x: 910, y: 70, z: 910 }, 'stone');
  for (const area of ['', 'area: 0, -100, 1000, 1000']) {
    const server = await startHub(t, `spawn: 905.5, 10, 905.5\n${area}`, { files: world.files('world') });
    await server.log.next('players arrive at 905.5, 71, 905.5');
    assert(isAt(await server.join('Alice'), { x: 905.5, y: 71, z: 905.5 }));
  }
});

test('--check names each fault of hub.yml and of the level, with its line', async (t) => {
  const server = await prepareServer(t, {
    properties: { 'level-name': 'lobby' }, files: platform('stone').files('lobby'),
  });
  assert.match(server.runOnce('--check'), /0 faults/);
  const sunken = new SavedWorld({ spawn: { x: 0, y: 2, z: 0 } })
    .fill({ x: -5, y: 90, z: -5 }, { x: 5, y: 90, z: 5 }, 'stone');
  for (const [path, bytes] of Object.entries(sunken.files('lobby'))) server.write(path, bytes);
  assert.throws(() => server.runOnce('--check'), 'a saved spawn without ground is a fault');
  server.write('hub.yml', 'spawn: 0.5, 91, 0.5');
  assert.match(server.runOnce('--check'), /hub.yml: players arrive at 0.5, 91, 0.5/);

  server.write('lobby/level.dat', 'no world');
  server.write('hub.yml', 'npcs:\n  a:\n    at: here\n  b:\n    at: 0 65 0\n    game: etrnaltd\n    command: gmaes\n');
  assert.throws(() => server.runOnce('--check'), ({ stdout, stderr }) => [
    "hub.yml: line 3: at is 'here'", "line 6: no running plugin has the game 'etrnaltd'; the games are: ",
    "line 7: there is no command 'gmaes'", 'Could not prepare the hub in lobby',
  ].every((part) => (stdout + stderr).includes(part)));
});

test('friends move to each other\'s copy, as far as its size, ignoring and vanishing allow', async (t) => {
  const server = await startHub(t, 'players-per-copy: 2\n', { ops: ['Ann'], files: withoutGames });
  const [ann, bob] = [await server.join('Ann'), await server.join('Bob')];
  const cid = await server.join('Cid', { locale: 'pt_br' });
  assert.deepEqual([listedFor(bob), listedFor(cid)], [['Ann', 'Bob'], ['Cid']]);
  await cid.ask('hub visit Ann', 'O hub em que Ann está ficou cheio.');
  await bob.ask('hub visit ann', 'already in the same hub');

  await cid.ask('ignore Bob', /Bob/);
  await bob.ask('hub visit Cid', 'You cannot join Cid right now.');
  await cid.ask('unignore Bob', /Bob/);
  const place = { x: 3.5, y: 65, z: 1.5 };
  bob.moveTo(place);
  await bob.changeWorld(() => bob.command('hub visit Cid'));
  await bob.chat.next('You are now in the same hub as Cid.');
  assert.deepEqual(listedFor(bob), ['Bob', 'Cid']);
  assert(isAt(bob, place));

  await ann.ask('hub visit Bob', 'is full');
  await ann.ask('hub size 3', 'at most 3');
  await ann.changeWorld(() => ann.command('hub visit Bob'));
  assert.deepEqual(listedFor(ann), ['Ann', 'Bob', 'Cid']);
  await ann.changeWorld(() => ann.command('vanish'));
  for (const name of ['Ann', 'Nobody']) await bob.ask(`hub visit ${name}`, `${name} is not on this server.`);
});

test("a backup has the hub's world, also if that is a zip or lies deeper", async (t) => {
  const packed = zip(platform('gold_block').files('Lobby'));
  const forms = { 'lobby.zip': packed, 'etd_spawn.zip': packed, ...platform('gold_block').files('maps/v2/x') };
  for (const [name, file] of [['lobby', 'lobby.zip'], ['maps/v2', 'maps/v2/x/level.dat']]) {
    const server = await startHub(t, null, { properties: { 'level-name': name }, files: forms });
    server.send('backup');
    const [folder] = /backups\/[\w-]+/.exec(await server.log.next(/backups\/\d/));
    for (const each of [file, 'etd_spawn.zip']) assert(server.exists(`${folder}/${each}`), each);
  }
});

for (const hub of ['area: -600, -600, 600, 600', 'area: 100, -100, 300, 0', 'spawn: 1000, 65, 1000']) {
  test(`players arrive on the build with ${hub}, however far the saved spawn is from it`, async (t) => {
    const far = { x: hub.startsWith('area') ? -400 : 200, y: 64, z: -40 };
    const world = new SavedWorld({ spawn: far })
      .fill({ x: 190, y: 90, z: -50 }, { x: 210, y: 90, z: -30 }, 'gold_block')
      .fill({ x: 1000, y: 64, z: 1000 }, { x: 1000, y: 64, z: 1000 }, 'air');
    const server = await startHub(t, `${hub}\n`, { files: world.files('world') });
    const bot = await server.join('Alice');
    assert.equal(bot.blockAt({ x: Math.floor(bot.position.x), y: 90, z: Math.floor(bot.position.z) }), 'gold_block');
    assert.equal(bot.position.y, 91);
    assert(server.log.all.some((line) => line.includes('players arrive at')));
  });
}

test('a player whose saved place has been built over arrives at the spawn', async (t) => {
  const server = await startHub(t, null, { files: platform('gold_block').files('world') });
  const bot = await server.join('Alice');
  bot.moveTo({ x: 205.5, y: 91, z: -35.5 });
  await bot.sync();
  await bot.quit();
  await server.stop();
  const walled = platform('gold_block').fill({ x: 204, y: 91, z: -37 }, { x: 206, y: 93, z: -35 }, 'stone');
  for (const [path, bytes] of Object.entries(walled.files('world'))) server.write(path, bytes);
  await server.start();
  assert(isAt(await server.join('Alice'), { x: 200.5, y: 91, z: -39.5 }));
});
