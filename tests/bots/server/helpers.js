// What the tests of the server have in common.
import assert from 'node:assert/strict';
import { startServer } from '../support/index.js';

export { lockDatabase, query, recoveryRecords } from '../support/stored.js';

export const spawnPoint = { x: 0.5, y: 65, z: 0.5 };

/** A server with the probe plugin, ticking fast so that round trips are short. */
export const startQuickly = (t, { properties, ...options } = {}) =>
  startServer(t, { probe: true, ...options, properties: { 'tick-rate': 200, ...properties } });

export const enter = (bot, map = 'room') => bot.changeWorld(() => bot.command(`probe enter ${map}`));
export const goHome = (bot) => bot.changeWorld(() => bot.command('probe home'));
export const joinMeadow = (bot) => bot.changeWorld(() => bot.command('etd join meadow'));
export const quitMatch = (bot) => bot.changeWorld(() => bot.command('etd quit'));

export const give = (server, name, item, count = 1) => server.run(`give ${name} ${item} ${count}`, /Gave/);

/** The slots that hold something, as `{ 36: '5 stone' }`. */
export const contentsOf = (bot) => Object.fromEntries(
  bot.inventory.flatMap((item, slot) => (item ? [[slot, `${item.count} ${item.type}`]] : [])));

export const listedFor = (bot) => bot.tabList.map(({ name }) => name).sort();

export const avatarOf = (player, viewer) =>
  viewer.until(() => viewer.entities('player').find(({ uuid }) => uuid === player.uuid), `${player.name} to be seen`);

export async function assertSilent(bot, pattern) {
  await bot.sync();
  assert.deepEqual(bot.chat.all.map(String).filter((line) => pattern.test(line)), []);
}
