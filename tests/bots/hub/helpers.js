import { SavedWorld } from '../anvil/saved-world.js';
import { startServer } from '../support/index.js';

export const withoutGames = {
  'plugins/enabled.properties': ['behemoth', 'bunny', 'duels', 'eternaltd', 'refuge', 'spleef']
    .map((game) => `${game}=false\n`).join(''),
};

export const startHub = (t, hub, { files, properties, ...options } = {}) => startServer(t, {
  ...options, properties: { 'tick-rate': 200, ...properties }, files: { ...(hub && { 'hub.yml': hub }), ...files },
});

export const textsOf = (bot) => bot.entities('text_display').map(({ metadata }) => metadata.text?.text);

export const sees = (bot, text) => bot.until(() => textsOf(bot).includes(text), `the text ${text}`);

export const isAt = (bot, { x, y, z }) => bot.position.x === x && bot.position.y === y && bot.position.z === z;

export const arrives = (bot, place) => bot.until(() => isAt(bot, place), `the arrival at ${JSON.stringify(place)}`);

/** A fixture can be used again after ten ticks. */
export const rest = (bot) => bot.ticks(11);

/** A floor at y=90, whose middle is the world's spawn. */
export const platform = (block, { x, z } = { x: 200, z: -40 }) => new SavedWorld({ spawn: { x, y: 91, z } })
  .fill({ x: x - 10, y: 90, z: z - 10 }, { x: x + 10, y: 90, z: z + 10 }, block);
