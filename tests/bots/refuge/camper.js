// What the bots of The Last Refuge have in common.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import prismarineNbt from 'prismarine-nbt';

export const SEED = 7;
export const TICKS_A_DAY = 24_000;

export const shipped = (file) => readFileSync(new URL(`../../../config/refuge/${file}`, import.meta.url), 'utf8');

/** The shipped creatures.yml for a server's `files`, with other values for some keys, wherever they begin a line. */
export function creaturesWith(values) {
  let text = shipped('creatures.yml');
  for (const [key, value] of Object.entries(values)) {
    const line = new RegExp(`^${key}: .*`, 'gm');
    assert.match(text, line);
    text = text.replace(line, `${key}: ${value}`);
  }
  return { 'plugins/Refuge/creatures.yml': text };
}

/** No creature roams, so that none disturbs a test. */
export const quietLand = creaturesWith({ by_day: '[0, 0]', by_night: '[0, 0]' });

export const creaturesSeenBy = (bot) => bot.entities().filter(({ type }) =>
  !/_display$|^(player|mannequin|item|lightning_bolt)$/.test(type));

export const feetOf = ({ position }) =>
  ({ x: Math.floor(position.x), y: Math.floor(position.y), z: Math.floor(position.z) });

export const below = (block) => ({ ...block, y: block.y - 1 });

/** The free places on solid ground at the bot's own height, up to `radius` away, the nearest first. */
export function freeSpots(bot, radius) {
  const feet = feetOf(bot);
  const steps = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return steps.flatMap((x) => steps.map((z) => [x, z])).filter(([x, z]) => x !== 0 || z !== 0)
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
    .map(([x, z]) => ({ x: feet.x + x, y: feet.y, z: feet.z + z }))
    .filter((spot) => bot.blockAt(spot) === 'air' && !['air', 'water'].includes(bot.blockAt(below(spot))));
}

export const dialogOf = (bot) => bot.until(() => bot.model.dialogs.shown, 'a dialog');

/** Presses a button of the dialog that comes next, and leaves its inputs as they are. */
export async function answer(bot, button = 0) {
  const { actions, inputs = [] } = await dialogOf(bot);
  const chosen = (options) => options.find(({ initial }) => initial) ?? options[0];
  const values = inputs.map(({ key, options }) => [key, prismarineNbt.string(chosen(options).id)]);
  const nbt = prismarineNbt.protos.big.createPacketBuffer('anonymousNbt',
    prismarineNbt.comp(Object.fromEntries(values)));
  bot.send('custom_click_action', { id: actions[button].action.id, nbt });
  bot.model.dialogs.shown = null;
}

/** Runs a command that leads into a world, and waits for the chunks all round. */
export async function enterBy(bot, command) {
  bot.model.level.isStreamed = true;
  await bot.changeWorld(() => bot.command(command));
  await untilGround(bot);
}

export function untilGround(bot) {
  const holds = (x, z) => bot.model.level.holds({ x: bot.position.x + x, y: 0, z: bot.position.z + z });
  return bot.until(() => [-16, 0, 16].every((x) => [-16, 0, 16].every((z) => holds(x, z))), 'the ground');
}

/** A newcomer reads the prologue, and chooses their looks. */
export async function wake(bot, command) {
  await enterBy(bot, command);
  await answer(bot);
  await answer(bot);
}

export async function bringIn(owner, guest) {
  guest.chat.skip();
  owner.command(`refuge invite ${guest.name}`);
  const joinIn = ({ raw }) => /refuge visit [^"]+/.exec(JSON.stringify(raw))?.[0];
  await wake(guest, joinIn(await guest.chat.next(joinIn)));
}
