// What the tests of EternalTD's progress have in common.
import { press } from '../eternaltd/company.js';
import { named, startYard } from '../eternaltd/match.js';

/** Each wave is that many zombies, which cross the yard in a few ticks and take a life each. */
export function startQuickYard(t, amounts, { config, ...yard } = {}) {
  const waves = amounts.map((amount, index) => `wave=${index + 1}:entityType=ZOMBIE:amount=${amount}`);
  return startYard(t, { waves, config: { speed: 40, spawnInterval: 1, ...config }, ...yard });
}

export async function menuAfter(bot, action) {
  const before = bot.menu?.id;
  await action();
  await bot.until(() => bot.menu && bot.menu.id !== before && bot.menu.slots.some(Boolean), 'a menu');
  return bot.menu;
}

export const openMenu = (bot, command) => menuAfter(bot, () => bot.command(command));
export const follow = (bot, name) => menuAfter(bot, () => press(bot, name));
export const loreOf = (bot, name) => bot.menu.slots.find(named(name)).lore.map(String);

/** The numbers of `/etd profile NAME` by their labels, as the console reads them. */
export async function profileOf(server, name) {
  server.log.skip();
  const first = server.log.all.length;
  await server.run(`etd profile ${name}`, 'Game time in waves');
  const pairs = server.log.all.slice(first).flatMap((line) => {
    const [, label, value] = /([A-Z][a-z -]+): (\d+)/.exec(line) ?? [];
    return label ? [[label, Number(value)]] : [];
  });
  return Object.fromEntries(pairs);
}

export async function clearWave({ bot }) {
  await bot.ask('etd start', /^(Wave|Onda) \d+ (cleared|vencida)/);
}
