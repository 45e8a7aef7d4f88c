import assert from 'node:assert/strict';
import test from 'node:test';
import { versions } from '../support/index.js';
import { contentsOf, enter, give, goHome, spawnPoint, startQuickly } from './helpers.js';

const floor = { x: 2, y: 64, z: 2 };
const [LOADED, DECLINED, ACCEPTED, DOWNLOADED] = [0, 1, 3, 4];
// A bot records a pack's address and never fetches it.
const packUrl = 'https://packs.invalid/pack.zip';

async function probe(bot, ...commands) {
  for (const command of commands) bot.command(`probe ${command}`);
  await bot.sync();
}

test('a changed block is private to its world, and comes again with its chunk', async (t) => {
  const server = await startQuickly(t, { properties: { 'view-distance': 2 } });
  const [alice, bob] = [await server.join('Alice'), await server.join('Bob')];
  const paving = alice.blockAt(floor);
  await enter(alice, 'long');
  await enter(bob, 'long');
  const far = { x: 500, y: 65, z: 0 };
  await probe(alice, 'block 2 64 2 oak_log[axis=x]', 'block 500 65 0 diamond_block');
  await bob.sync();
  assert.deepEqual(alice.blockStateAt(floor), { name: 'oak_log', properties: { axis: 'x' } });
  assert.deepEqual([bob.blockAt(floor), alice.blockAt(far)], ['stone', null]);

  alice.moveTo({ ...far, y: 70 });
  await alice.sync();
  assert.deepEqual([alice.blockAt(floor), alice.blockAt(far)], [null, 'diamond_block']);
  alice.moveTo(spawnPoint);
  await alice.until(() => alice.blockAt(floor), 'the chunks at the spawn');
  await alice.sync();
  assert.equal(alice.blockAt(floor), 'oak_log');

  await goHome(alice);
  assert.equal(alice.blockAt(floor), paving);
  await enter(alice, 'long');
  assert.equal(alice.blockAt(floor), 'stone');
});

for (const version of versions) {
  test(`what a plugin shows reaches a client of protocol ${version}`, async (t) => {
    const server = await startQuickly(t);
    const alice = await server.join('Alice', { version });

    await t.test('worlds of each environment', async () => {
      for (const [map, block] of [['nether', 'glowstone'], ['end', 'end_stone'], ['room', 'gold_block']]) {
        await enter(alice, map);
        assert.deepEqual([alice.blockAt(floor), alice.position], [block, spawnPoint]);
      }
    });

    await t.test('an entity spawns, moves, is dressed and goes', async () => {
      await probe(alice, 'spawn zombie 1 65 1');
      const [zombie] = alice.entities('zombie');
      assert.deepEqual(zombie.position, { x: 1.5, y: 65, z: 1.5 });
      await probe(alice, 'move 3.25 66 1', 'dress Sir &cRot');
      await alice.until(() => zombie.position.x === 3.25);
      assert.deepEqual([zombie.position.y, zombie.yaw, zombie.headYaw], [66, 90, 90]);
      assert.deepEqual([zombie.name, zombie.equipment.head.type], ['Sir &cRot', 'diamond_helmet']);
      await alice.entityEvents.next('hurt');
      await alice.entityEvents.next('swing');

      await probe(alice, 'despawn', 'spawn pig 0 65 0', 'spawn cow 0 65 0');
      assert.deepEqual(alice.entities().map(({ type, name }) => [type, name]), [['cow', null]]);
    });

    await t.test('titles, the action bar, sounds and particles', async () => {
      await probe(alice, 'show');
      assert.deepEqual([alice.titles, alice.subtitles, alice.actionBar].map(({ last }) => last.text),
        ['Probe title', 'Probe subtitle', 'Probe action bar']);
      assert.equal(alice.sounds.last.name, 'ui.button.click');
      const { name, count, position } = alice.particles.last;
      assert.deepEqual([name, count, position], ['flame', 3, spawnPoint]);
    });

    await t.test('the sidebar grows, is cut at 15 lines, shrinks and goes', async () => {
      for (const [asked, shown] of [[2, 2], [20, 15], [3, 3], [1, 1]]) {
        await probe(alice, `sidebar ${asked}`);
        const lines = Array.from({ length: shown }, (_, index) => `${index + 1}`);
        assert.deepEqual(alice.sidebar.lines.map(String), lines);
      }
      await probe(alice, 'sidebar 0');
      assert.equal(alice.sidebar, null);
      await probe(alice, 'sidebar 1');
    });

    await t.test('a boss bar\'s progress stays between 0 and 1', async () => {
      for (const [asked, shown] of [[0.25, 0.25], [7, 1], [-1, 0]]) {
        await probe(alice, `bar ${asked}`);
        assert.deepEqual(alice.bossBars.map(({ title, progress }) => [title.text, progress]), [['Probe bar', shown]]);
      }
    });

    await t.test('a menu\'s buttons are pressed, never taken', async () => {
      await probe(alice, 'menu');
      assert.deepEqual([alice.menu.type, alice.menu.title.text], ['generic_9x2', 'Probe menu']);
      alice.chat.skip();
      for (const mode of ['pickup', 'swap', 'clone', 'throw', 'pickupAll']) alice.click(0, { mode });
      alice.click(0, { windowId: alice.menu.id + 1 });
      alice.click(5);
      await alice.sync();
      assert.deepEqual(alice.chat.unread.map(String), ['picked emerald']);
      assert.deepEqual([alice.menu.slots[0].name.text, alice.cursor, contentsOf(alice)], ['Pick me', null, {}]);
      alice.click(17);
      await alice.until(() => !alice.menu);
    });

    await t.test('a pack is pushed, answered and popped', async () => {
      const pops = alice.record('remove_resource_pack');
      alice.command(`probe pack ${packUrl}`);
      const pack = await alice.packs.next(({ url }) => url === packUrl);
      assert.deepEqual([pack.hash, pack.forced, pack.prompt.text], ['a'.repeat(40), false, 'Probe pack']);
      for (const status of [ACCEPTED, DOWNLOADED, LOADED]) await alice.chat.next(`pack status ${status}`);
      alice.command('probe unpack');
      assert.equal((await pops.next()).uuid, pack.uuid);
    });

    await t.test('all of it is left behind with the world', async () => {
      await probe(alice, 'menu');
      await goHome(alice);
      assert.deepEqual([alice.bossBars, alice.sidebar, alice.menu, alice.entities('cow')], [[], null, null, []]);
    });
  });
}

test('one right click is one event, and what the client predicted is undone', async (t) => {
  const server = await startQuickly(t, { properties: { gamemode: 'survival' } });
  const alice = await server.join('Alice');
  await give(server, 'Alice', 'oak_fence', 5);
  await give(server, 'Alice', 'snowball', 5);
  await alice.sync();
  const above = { ...spawnPoint, x: 1, z: 1 };
  const paving = alice.blockAt(floor);
  alice.rightClickBlock({ ...above, y: 64 });
  assert.equal(alice.blockAt(above), 'oak_fence');
  alice.dig(floor);
  alice.hold(1);
  alice.rightClickAir();
  await alice.sync();
  assert.deepEqual([alice.blockAt(above), alice.blockAt(floor)], ['air', paving]);
  assert.deepEqual(contentsOf(alice), { 36: '5 oak_fence', 37: '5 snowball' });

  await enter(alice);
  await probe(alice, 'spawn pig 1 65 1', 'relic 0');
  const books = alice.record('open_book');
  const clicks = {
    block: () => alice.rightClickBlock(floor),
    entity: () => alice.rightClickEntity(alice.entities('pig')[0]),
    air: () => alice.rightClickAir(),
  };
  for (const [target, click] of Object.entries(clicks)) {
    alice.chat.skip();
    click();
    await alice.sync();
    assert.deepEqual(alice.chat.unread.map(String), [`clicked ${target}`]);
  }
  assert.equal(books.all.length, 3);
});

test('the pack of server.properties is offered on joining, and a required one cannot be declined', async (t) => {
  const sha1 = '0123456789'.repeat(4);
  const properties = { 'resource-pack': packUrl, 'resource-pack-sha1': sha1, 'require-resource-pack': true };
  const server = await startQuickly(t, { properties });
  const { url, hash, forced, state } = (await server.join('Alice')).packs.all[0];
  assert.deepEqual([url, hash, forced, state], [packUrl, sha1, true, 'configuration']);
  assert.match((await server.refused('Bob', { packReplies: [DECLINED] })).text, /requires its resource pack/);
});

test('a click is bounded by the client\'s tick, however its packets arrive', async (t) => {
  const alice = await (await startQuickly(t)).join('Alice');
  await enter(alice);
  const use = (hand, sequence) => alice.send('use_item', { hand, sequence, rotation: { x: 0, y: 0 } });
  const endTick = () => alice.send('tick_end', {});
  const clicks = () => alice.chat.all.filter(({ text }) => text === 'clicked air').length;

  endTick();
  use(0, 1);
  await alice.sync();
  use(1, 2);
  endTick();
  await alice.sync();
  assert.equal(clicks(), 1);

  for (const sequence of [3, 4]) {
    use(0, sequence);
    endTick();
  }
  await alice.sync();
  assert.equal(clicks(), 3);
});

test('the game mode switcher works for operators alone', async (t) => {
  const server = await startQuickly(t, { ops: ['Alice'] });
  const [alice, bob] = [await server.join('Alice'), await server.join('Bob')];
  const creative = 1;
  for (const bot of [alice, bob]) bot.sendRaw(Buffer.of(bot.packetId('change_gamemode'), creative));
  await alice.until(() => alice.gameMode === 'creative', 'creative mode');
  await bob.chat.next(/permission/);
  assert.equal(bob.gameMode, 'adventure');
});
