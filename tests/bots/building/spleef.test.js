import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { startServer } from '../support/index.js';
import { joinStock } from '../support/stock-bot.js';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const blockUnder = (bot, position) => bot.blockAt(position.offset(0, -1, 0));

test('the tutorial holds all of Spleef, which has at most 100 lines', () => {
  const source = read('plugins/spleef/spleef.cpp');
  const tutorial = read('docs/plugins/first-plugin.md');
  const listings = [...tutorial.matchAll(/^```cpp\n(.*?)^```$/gms)].map(([, text]) => text);
  const linesOf = (text) => text.split('\n').filter(Boolean);
  assert.deepEqual(linesOf(listings.filter((text) => source.includes(text)).join('')), linesOf(source));
  assert(source.trimEnd().split('\n').length <= 100);
});

test('stock bots play Spleef to the end', async (t) => {
  const server = await startServer(t, { properties: { 'tick-rate': 200 } });
  const [ann, bob] = [await joinStock(t, server, 'Ann'), await joinStock(t, server, 'Bob')];
  for (const { bot, changeWorld } of [ann, bob]) await changeWorld(() => bot.chat('/spleef'));
  await ann.until(() => ann.bot.entity.position.xzDistanceTo({ x: 0, z: 0 }) > 5);
  await server.run('tick rate 20', /20/);
  for (const { bot, until } of [ann, bob]) await until(() => bot.heldItem?.name === 'diamond_shovel');
  const setbacks = [ann, bob].map(({ feedOf }) => feedOf('forcedMove', () => 'a setback'));
  const standsAt = ({ bot, until }, y) => until(() => bot.entity.onGround && bot.entity.position.y === y);

  // They start face to face. Ann runs at Bob and digs the snow from under him.
  const target = bob.bot.entity.position.clone();
  ann.bot.setControlState('forward', true);
  ann.bot.setControlState('sprint', true);
  await ann.until(() => ann.bot.entity.position.distanceTo(target) < 3);
  ann.bot.clearControlStates();
  await ann.bot.dig(blockUnder(ann.bot, target), true);
  await standsAt(bob, 71);

  // He digs his own way down, and throws the snowball that this gives him at his feet.
  await bob.bot.dig(blockUnder(bob.bot, bob.bot.entity.position), true);
  await standsAt(bob, 65);
  await bob.until(() => bob.bot.inventory.slots[45]?.name === 'snowball');
  assert.deepEqual(setbacks.flatMap((feed) => feed.all), []);
  await bob.bot.look(0, -Math.PI / 2, true);
  bob.bot.activateItem(true);

  await ann.messages.next(/1\. Ann/);
  ann.bot.chat('/spleef stats');
  await ann.messages.next('1 played, 1 won, 1 blocks broken');
});
