import assert from 'node:assert/strict';
import test from 'node:test';
import { startServer } from '../support/index.js';
import { joinStock } from '../support/stock-bot.js';
import { quietLand, SEED } from './camper.js';

test('stock mineflayer enters The Last Refuge, walks and digs', async (t) => {
  const server = await startServer(t, { ops: ['Alice'], files: quietLand, properties: { 'view-distance': 2 } });
  const { bot, until, changeWorld, feedOf } = await joinStock(t, server, 'Alice');
  await changeWorld(() => bot.chat(`/refuge new ${SEED}`));
  await until(() => bot.inventory.items().some(({ name }) => name === 'filled_map'));
  const forcedMoves = feedOf('forcedMove', () => 'a forced move');
  const start = bot.entity.position.clone();
  await until(() => bot.blockAt(start) && bot.entity.onGround);
  await bot.waitForChunksToLoad();
  forcedMoves.skip();

  bot.setControlState('back', true);
  await until(() => bot.entity.position.distanceTo(start) > 2);
  bot.setControlState('back', false);

  bot.chat('/refuge give crowbar 1');
  const crowbar = await until(() => bot.inventory.items().find(({ name }) => name === 'iron_pickaxe'));
  await bot.equip(crowbar, 'hand');
  // mineflayer clears the block by itself, so only the drop shows that the server agrees.
  const drops = feedOf('entitySpawn', ({ name }) => name);
  await bot.dig(bot.blockAt(start.offset(0, -1, 0)));
  await drops.next('item');
  assert.deepEqual(forcedMoves.unread, []);
});
