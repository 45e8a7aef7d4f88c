import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { eventually } from '../network/helpers.js';
import { binary } from '../support/index.js';

export const testPlugin = (name) =>
  ({ [`plugins/${name}.so`]: readFileSync(join(dirname(binary), `../test-plugins/${name}.so`)) });

export const teamOf = (name, viewer) => [...viewer.teams].find(([, { members }]) => members.has(name))?.[0];
export const orderOf = (name, viewer) => viewer.tabList.find((entry) => entry.name === name).listPriority ?? 0;

export async function runAll(server, commands) {
  for (const [command, answer] of commands) await server.run(command, answer);
}

export const makeVip = (server) => runAll(server, [
  ['rank create VIP', 'Created the group vip'],
  ['rank prefix vip &6[VIP]', 'weight 0: [VIP] vip'],
  ['rank color vip aqua', 'weight 0'],
  ['rank weight vip 10', 'weight 10'],
]);

/** One who has just left counts as online until their data is saved. */
export const erase = (server, name) => eventually(
  async () => /Erased/.test(await server.run(`playerdata erase ${name} confirm`, /Erased|online/)), 'the erasure');

/** Resolves when `reader` has all that was whispered to them before. */
export async function settle(server, reader) {
  server.send(`msg ${reader.name} settled`);
  await reader.chat.next('settled');
}
