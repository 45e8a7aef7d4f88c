// One tour makes the server send all that The Last Refuge has, and the client model judges every byte. What the
// rules do is tested in tests/refuge.
import assert from 'node:assert/strict';
import test from 'node:test';
import { startServer, versions } from '../support/index.js';
import {
  answer, below, bringIn, creaturesSeenBy, creaturesWith, dialogOf, freeSpots, SEED, shipped, TICKS_A_DAY,
  untilGround, wake,
} from './camper.js';

const WORDS = {
  en_us: { journal: 'Journal', storm: 'Energy storm:', fog: 'Toxic fog:', death: 'Your materials',
    zones: { drift: 'Drift zone', blight: 'Blight zone', jamming: 'Jamming zone' } },
  pt_br: { journal: 'Diário', storm: 'Tempestade de energia:', fog: 'Nevoeiro tóxico:', death: 'Seus materiais',
    zones: { drift: 'Zona de deriva', blight: 'Zona de praga', jamming: 'Zona de interferência' } },
};
const PAGES = { menus: { craft: 11, takeApart: 13, skills: 15, bestiary: 32 },
  dialogs: { goal: 28, finds: 30, survivors: 34, appearance: 45, members: 49 } };
const RAID_HOUR = 14_500;
/** No creature disturbs the tour until the raid, whose first wave is enough to win. */
const raidersAlone = creaturesWith({ by_day: '[0, 0]', by_night: '[0, 0]', raiders: '[60, 60]' });
const slow = { timeout: 60_000 };

const keysUnder = (file, heading) =>
  [...shipped(file).split(`\n${heading}:\n`)[1].split(/^\w/m)[0].matchAll(/^ {2}(\w+):/gm)].map(([, key]) => key);

async function go(bot, site) {
  bot.teleports.skip();
  bot.command(`refuge go ${site}`);
  await bot.teleports.next();
  await untilGround(bot);
}

/** Moves the clock on, and waits until the game has noticed. */
async function wait(bot, seconds) {
  bot.command(`refuge wait ${seconds}`);
  await bot.sync();
  const clock = () => bot.sidebar.lines[0].text;
  const before = clock();
  await bot.until(() => clock() !== before, 'the clock');
}

const waitUntil = (bot, day, hour) =>
  wait(bot, Math.ceil(((day - 1) * TICKS_A_DAY + hour - bot.model.sky.state.time) / 20));

async function hold(bot, item) {
  const slot = bot.hotbar.indexOf(null);
  bot.command(`refuge give ${item} 1`);
  await bot.until(() => bot.hotbar[slot], item);
  bot.hold(slot);
}

async function clickThrough(bot, slot) {
  const { title } = bot.menu;
  bot.click(slot);
  await bot.until(() => bot.menu && bot.menu.title.text !== title.text, `the menu behind slot ${slot}`);
}

async function readJournal(bot, words) {
  const open = async () => {
    bot.command('refuge');
    await bot.until(() => bot.menu?.title.text === words.journal, 'the journal');
  };
  for (const slot of Object.values(PAGES.menus)) {
    await open();
    await clickThrough(bot, slot);
    await bot.sync();
    if (slot === PAGES.menus.craft) await clickThrough(bot, bot.menu.slots.findIndex(Boolean));
  }
  for (const slot of Object.values(PAGES.dialogs)) {
    await open();
    bot.click(slot);
    await answer(bot);
    if (slot === PAGES.dialogs.finds) await dialogOf(bot);
    bot.model.dialogs.shown = null;
  }
  bot.closeMenu();
}

async function readMap(bot) {
  await bot.holdItem('filled_map');
  const isDrawn = ({ pixels, markers }) => pixels.some(Boolean) && markers.length > 0;
  await bot.until(() => [...bot.model.maps.held.values()].some(isDrawn), 'the map');
}

async function meetWeather(bot, day, title) {
  await waitUntil(bot, day, 2500);
  // It begins within 300 s from now, and lasts for 150 s.
  const isRaging = () => bot.bossBars.some((bar) => bar.title.text.startsWith(title));
  for (let step = 0; step < 6 && !isRaging(); step++) await wait(bot, 50);
  await bot.until(isRaging, title);
  await bot.until(() => /storm|fog/.test(bot.model.level.biomeAt(bot.position)), 'the weather\'s biome');
}

async function talk(bot) {
  await go(bot, 'farm');
  bot.rightClickEntity(await bot.until(() => bot.entities('mannequin')[0], 'the survivor'));
  await answer(bot);
  await dialogOf(bot);
  bot.model.dialogs.shown = null;
}

/** What does not fit into the inventory falls to the ground. */
async function receiveEveryItem(bot) {
  const items = keysUnder('items.yml', 'items');
  assert(items.includes('turret'));
  for (const item of items) bot.command(`refuge give ${item} 1`);
  const stacks = () => [...bot.inventory, ...bot.entities('item').map(({ metadata }) => metadata.item)].filter(Boolean);
  await bot.until(() => new Set(stacks().map(({ type, name }) => `${type} ${name}`)).size >= items.length, 'each item');
}

async function buildDefences(bot) {
  const spots = freeSpots(bot, 2);
  for (const item of ['generator', 'turret', 'battery', 'solar_panel', 'saw_trap', 'campfire']) {
    const spot = spots.shift();
    await hold(bot, item);
    bot.useItemOn(below(spot));
    await bot.until(() => bot.blockAt(spot) !== 'air' && !bot.heldItem, `the ${item} to stand`);
    if (item !== 'generator') continue;
    await hold(bot, 'cell');
    bot.useItemOn(spot);
    await bot.until(() => !bot.heldItem, 'the generator to take its fuel');
  }
}

async function fallInRaid(bot, words) {
  await waitUntil(bot, 4, RAID_HOUR);
  const lastStage = [...shipped('creatures.yml').matchAll(/- type: (\w+)/g)].filter((_, index) => index % 3 === 2);
  await bot.until(() => creaturesSeenBy(bot).length >= 8, 'the raiders', slow);
  for (const { type } of creaturesSeenBy(bot)) assert(lastStage.some(([, name]) => name === type), type);
  await bot.sounds.next('item.crossbow.shoot', slow);
  await bot.until(() => bot.gameMode === 'spectator', 'death', slow);
  await bot.chat.next(words.death, slow);
}

async function tour(t, { version, locale, link }) {
  const server = await startServer(t, {
    ops: ['Alice'], files: raidersAlone, properties: { 'tick-rate': 300, 'view-distance': 3 },
  });
  const words = WORDS[locale];
  const { port } = link ? await server.proxy(link) : server;
  const alice = await server.join('Alice', { version, locale, port });
  await wake(alice, `refuge new ${SEED}`);
  await readMap(alice);

  const bob = await server.join('Bob', { version });
  await bringIn(alice, bob);
  await alice.until(() => alice.entities('player')[0]?.equipment.chest, 'Bob in his jacket');
  await bob.changeWorld(() => bob.command('refuge quit'));
  bob.command('refuge');
  await bob.until(() => bob.menu?.slots[9]?.name.text.includes('Alice'), 'the world in Bob\'s list');
  await bob.quit();

  await meetWeather(alice, 2, words.storm);
  await alice.entityEvents.next(({ entity }) => entity?.type === 'lightning_bolt');
  await meetWeather(alice, 3, words.fog);
  await waitUntil(alice, 4, 0);
  for (const [zone, title] of Object.entries(words.zones)) {
    await go(alice, zone);
    await alice.titles.next(title);
  }
  await talk(alice);
  keysUnder('story.yml', 'steps').forEach(() => alice.command('refuge skip'));
  await alice.sync();
  alice.model.dialogs.shown = null;
  await buildDefences(alice);
  await receiveEveryItem(alice);
  await readJournal(alice, words);
  await fallInRaid(alice, words);
  assert.deepEqual(server.log.all.filter((line) => /(error|warning)]/.test(line) && /refuge/i.test(line)), []);
}

const CLIENTS = [{ locale: 'en_us', link: { delay: 20, split: 1400 } }, { locale: 'pt_br' }, { locale: 'en_us' }];

test('the tour of The Last Refuge', { concurrency: true }, (all) => Promise.all(versions.map((version, index) => {
  const client = CLIENTS[index % CLIENTS.length];
  const name = `on ${version} in ${client.locale}${client.link ? ', over a slow link' : ''}`;
  return all.test(name, (t) => tour(t, { version, ...client }));
})));
