import assert from 'node:assert/strict';
import test from 'node:test';
import minecraftData from 'minecraft-data';
import { startServer } from '../support/index.js';
import { widthOf } from './book.js';
import { distance } from './dust.js';
import { centreOf, Defender, playYard } from './match.js';

const EYE_HEIGHT = 1.62;
const barsOf = (bot) => bot.entities('text_display').filter(({ metadata }) => metadata.text?.text.includes('█'));

test('on a field as large as highlands, enemies, their bars and arrows are drawn from the arrival point', async (t) => {
  const mobs = ['silverfish', 'endermite', 'bat', 'slime', 'zombie', 'ravager'];
  const { alice, bot } = await playYard(t, {
    layout: [`S${'.'.repeat(36)}E`, ...Array(22).fill('.'.repeat(38))],
    waves: mobs.map((mob) => `wave=1:entityType=${mob}`),
    config: { speed: 0.01, baseHealth: 1000 },
  });
  const furthest = distance({ ...bot.position, y: bot.position.y + EYE_HEIGHT }, centreOf([0, 0]));
  assert.ok(furthest > 110);
  await alice.build('basic', [1, 1]);
  await alice.startWave();
  await bot.until(() => barsOf(bot).length === mobs.length, 'the bars');

  for (const mob of mobs) {
    const [{ attributes, metadata }] = bot.entities(mob);
    const { width, height } = minecraftData('26.1').entitiesByName[mob];
    const meanEdge = (2 * width + height) / 3 * (metadata.size ?? 1) * (attributes.scale ?? 1);
    assert.ok(64 * meanEdge > furthest, `${mob} is drawn within ${64 * meanEdge} blocks`);
    assert.ok(meanEdge < 2.1, `${mob} fits its cell`);
  }
  const arrow = await alice.spawnOf('item_display');
  await bot.sync();
  for (const { metadata } of [arrow, ...barsOf(bot)]) assert.ok(64 * metadata.view_range > furthest);
  const shot = await bot.sounds.next('entity.arrow.shoot');
  assert.ok(16 * shot.volume > 2 * furthest, 'a sound keeps half of its loudness');
});

test('a bar follows its enemy, empties with its health and goes with it', async (t) => {
  const { alice, bot } = await playYard(t, { tickRate: 100, config: { speed: 1, baseHealth: 5 } });
  await alice.build('basic', [2, 1]);
  await alice.startWave();
  const zombie = await alice.spawnOf('zombie');
  const [bar] = await bot.until(() => barsOf(bot)[0]?.metadata.text && barsOf(bot), 'the bar');
  const lit = () => bar.metadata.text.spans.find(({ color }) => color && color !== 'dark_gray');

  await bot.until(() => lit().text.length === 8 && lit().color === 'green', 'four fifths');
  await bot.until(() => lit().text.length === 2 && lit().color === 'red', 'a fifth');
  assert.ok(zombie.position.x > 6);
  assert.ok(distance(bar.position, { ...zombie.position, y: 65 + 1.95 + 0.5 }) < 0.4);
  await alice.eventOf(bar, 'remove');
});

test('of a crowd only the first shows its name, and the next takes over with its health as it is', async (t) => {
  const { alice, bot } = await playYard(t, {
    waves: ['wave=1:entityType=PIG:healthMultiplier=0.5', 'wave=1:entityType=ZOMBIE:amount=9:healthMultiplier=50'],
    config: { speed: 0.01, spawnInterval: 1 },
  });
  const names = () => [...bot.entities('pig'), ...bot.entities('zombie')]
    .filter(({ metadata }) => metadata.custom_name_visible)
    .map(({ type, name }) => `${type} ${name}`);
  await alice.startWave();
  await bot.until(() => barsOf(bot).length === 10, 'the crowd');
  await bot.ticks(7);
  assert.deepEqual(names(), ['pig 1❤ Unattuned']);
  await alice.build('explosion', [1, 2]);
  await alice.build('basic', [1, 1]);
  await bot.until(() => names()[0]?.startsWith('zombie'), 'the next name');
  assert.match(names().join(), /^zombie (99|98.*)❤ Unattuned$/);
});

test('arrowheads show where enemies go, follow the maze, and show the way of fliers when they are next', async (t) => {
  const { alice, bot } = await playYard(t, {
    layout: ['S.....E', '.......'],
    waves: ['wave=1:entityType=PIG', 'wave=2:entityType=BEE:air', 'wave=3:entityType=PIG'],
    config: { speed: 20 },
  });
  /** A display that faces the sky has the top of its text opposite to its yaw. */
  const points = { 0: 'north', 90: 'east', 180: 'south', 270: 'west' };
  const marksAt = async (height) => {
    await bot.ticks(5);
    return bot.entities('text_display')
      .filter(({ metadata, position, pitch }) =>
        metadata.text.text === '▲' && Math.floor(position.y) === height && (pitch + 360) % 360 === 270)
      .map(({ position: { x, z }, yaw }) => `${Math.floor(x / 3)},${Math.floor(z / 3)} ${points[(yaw + 360) % 360]}`)
      .sort();
  };
  const straight = ['0,0 east', '2,0 east', '4,0 east'];
  assert.deepEqual([await marksAt(65), await marksAt(69)], [straight, []]);

  for (const column of [1, 5]) await alice.build('barricade', [column, 0]);
  const round = ['0,0 south', '1,1 east', '3,1 east', '5,1 east'];
  assert.deepEqual(await marksAt(65), round);
  await alice.playWave();
  assert.deepEqual([await marksAt(65), await marksAt(69)], [round, straight]);
  await alice.playWave();
  for (const column of [1, 5]) await alice.sell([column, 0]);
  assert.deepEqual([await marksAt(65), await marksAt(69)], [straight, []]);
});

/** At GUI scale 3 on a screen of 1920, a fifth is 128 pixels of the font. The sidebar's margins take 5. */
function assertNarrow({ sidebar: { title, lines } }) {
  for (const { text } of [title, ...lines]) {
    const symbols = text.match(/[❤🛡]/gu)?.length ?? 0;
    assert.ok(widthOf(text) + 3 * symbols <= 123, `${text} is ${widthOf(text)} wide`);
  }
}

test('the sidebar is narrow before every wave of the widest level, in both languages', async (t) => {
  const server = await startServer(t, { properties: { 'tick-rate': 400 }, ops: ['Alice', 'Beatriz'] });
  for (const [name, locale] of [['Alice', 'en_us'], ['Beatriz', 'pt_br']]) {
    const bot = await server.join(name, { locale });
    await new Defender(bot).enter('fortress');
    for (const wave of [...Array.from({ length: 38 }, (_, index) => index + 1), 1000]) {
      bot.command(`etd setwave ${wave}`);
      await bot.until(() => bot.sidebar.lines.some(({ text }) => text.endsWith(` ${wave}:`)), `wave ${wave}`);
      await bot.ticks(10);
      assertNarrow(bot);
    }
  }
});

test("the sidebar gives the next wave's health and armor, cuts long names and counts what has no room", async (t) => {
  const pigs = [...Array(9).keys()].map((index) => `wave=${index + 1}:entityType=PIG`);
  const { alice, bot } = await playYard(t, {
    level: { levelName: '&lThe Yard Behind the Old Water Mill' },
    waves: [...pigs, 'wave=10:entityType=HUSK:healthMultiplier=40:boss:resist:name=The Most Dreadful Keeper of Keys',
      ...Array(7).fill('wave=10:entityType=BLAZE:healthMultiplier=40')],
    server: { ops: ['Alice'] },
  });
  await bot.ask('etd setwave 10', 'next wave is wave 10');
  await bot.sync();
  assertNarrow(bot);
  assert.match(bot.sidebar.title.text, /^The Yard Behind.*\.\.\.$/);
  assert.match(alice.sidebar[5], /^The Most Dreadful.*\.\.\.$/);
  assert.equal(alice.sidebar.slice(6, 9).join(''), ' 1× 800❤ 10🛡 Earth, boss, resists slow');
  assert.deepEqual(alice.sidebar.slice(-3), ['2× Blaze', ' 80❤ 1🛡 Fire', ' and 5 more']);
});
