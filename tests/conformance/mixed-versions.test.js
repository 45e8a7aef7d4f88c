// Ids differ between versions, so bytes that are shared between clients by mistake show here as other names.
import assert from 'node:assert/strict';
import test from 'node:test';
import { startServer, versions } from '../bots/support/index.js';

async function gather(t) {
  const names = versions.map((version) => `On${version}`);
  const server = await startServer(t, { ops: names, probe: true, properties: { 'tick-rate': 200 } });
  const bots = await Promise.all(versions.map((version, index) => server.join(names[index], { version })));
  for (const bot of bots) await bot.until(() => bot.entities('player').length === 2, 'the others');
  const pairs = bots.flatMap((actor) => bots.filter((viewer) => viewer !== actor).map((viewer) =>
    ({ actor, viewer, seen: viewer.entities('player').find(({ uuid }) => uuid === actor.uuid) })));
  return { bots, names, pairs };
}

test('clients of all versions share one world, tab list and chat', async (t) => {
  const { bots, names } = await gather(t);
  for (const speaker of bots) {
    assert.deepEqual(speaker.tabList.map(({ name }) => name).sort(), names);
    speaker.say('hello');
    for (const bot of bots) await bot.chat.next(`<${speaker.name}> hello`);
  }
});

test('each version sees the others walk, jump far, turn and swing', async (t) => {
  const { pairs } = await gather(t);
  for (const { actor, viewer, seen } of pairs) {
    const away = actor.position.x > 5 ? -1 : 1;
    for (const distance of [1.25, 12]) {
      actor.moveTo({ ...actor.position, x: actor.position.x + away * distance });
      await viewer.until(() => seen.position.x === actor.position.x, `${actor.name} to move ${distance} blocks`);
    }
    actor.look(actor.yaw === 90 ? 45 : 90, 22.5);
    await viewer.until(() => seen.headYaw === actor.yaw && seen.pitch === 22.5, `${actor.name} to turn`);
    viewer.entityEvents.skip();
    actor.swing();
    await viewer.entityEvents.next(({ name, entity }) => name === 'swing' && entity === seen);
  }
});

test('each version sees the item that the others hold', async (t) => {
  const { bots, pairs } = await gather(t);
  for (const bot of bots) bot.command(`give ${bot.name} netherite_sword`);
  for (const { viewer, seen } of pairs) {
    await viewer.until(() => seen.equipment.mainHand, 'an item in hand');
    assert.equal(seen.equipment.mainHand.type, 'netherite_sword');
  }
});

test('each version sees the same blocks, in chunks and in updates', async (t) => {
  const { bots } = await gather(t);
  const [first] = bots;
  const blocksRound = (bot) => Array.from({ length: 24 ** 3 }, (_, index) => bot.blockStateAt({
    x: first.position.x - 12 + (index % 24),
    y: first.position.y - 12 + (Math.floor(index / 24) % 24),
    z: first.position.z - 12 + Math.floor(index / 24 ** 2),
  }));
  first.command('probe block 2 70 2 pale_moss_block');
  for (const bot of bots) await bot.until(() => bot.blockAt({ x: 2, y: 70, z: 2 }) === 'pale_moss_block', 'the block');
  for (const bot of bots.slice(1)) assert.deepEqual(blocksRound(bot), blocksRound(first));
});

test('each version reads the same mob, sound, particle and book', async (t) => {
  const { bots } = await gather(t);
  for (const bot of bots) {
    await bot.changeWorld(() => bot.command('probe enter room'));
    for (const command of ['spawn zombie 3 65 3', 'dress Fred', 'show', 'relic 0']) bot.command(`probe ${command}`);
    await bot.sync();
    const [zombie] = bot.entities('zombie');
    assert.deepEqual([zombie.name, zombie.equipment.head.type], ['Fred', 'diamond_helmet']);
    assert.deepEqual([bot.sounds.last.name, bot.particles.last.name, bot.particles.last.count],
      ['ui.button.click', 'flame', 3]);
    const book = bot.inventory.find(Boolean);
    assert.deepEqual([book.type, book.name.text, `${book.lore}`, `${book.pages}`],
      ['written_book', 'Relic 🏰', 'Stone', 'Page']);
  }
});
