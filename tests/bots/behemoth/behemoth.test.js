import assert from 'node:assert/strict';
import test from 'node:test';
import { Defender, yardFiles } from '../eternaltd/match.js';
import { contentsOf, give } from '../server/helpers.js';
import { versions } from '../support/index.js';
import { configFile, startArena, Warrior } from './warrior.js';

const GLOWING = 0x40;
const slow = { timeout: 30_000 };

const near = (actual, expected, margin = 0.05) =>
  assert.ok(Math.abs(actual - expected) <= margin, `${actual} is not ${expected}`);
const numbersShown = (bot) => bot.entityEvents.all
  .filter(({ name, entity }) => name === 'spawn' && entity.type === 'text_display')
  .map(({ entity }) => entity.metadata.text?.text).filter((text) => /^\d+$/.test(text));

async function arrive(server, name, options) {
  const warrior = new Warrior(await server.join(name, options));
  await give(server, name, 'stone', 5);
  await warrior.enter();
  return warrior;
}

function checkOpening(warrior) {
  const { bot, body, yeti } = warrior;
  assert.deepEqual([yeti.position, body.position], [{ x: 0.5, y: 64, z: 0.5 }, { x: 0.5, y: 64, z: 9.5 }]);
  near(bot.camera.pitch, 45);
  assert.equal(warrior.blocks('yellow_concrete').length, 2, 'two eyes');
  assert.ok(warrior.blocks('red_concrete').length > 0, 'red marks');
  assert.equal(Object.values(body.equipment).find(({ type }) => type === 'golden_sword')
    .components.enchantment_glint_override, true);
  assert.deepEqual(warrior.bars.map(({ position }) => position.z).sort(), [0.5, 9.5]);
  assert.ok(warrior.heard('music.dragon') && warrior.heard('item.elytra.flying'), 'music and wind');
}

async function win(warrior) {
  const { bot, yeti } = warrior;
  const fur = warrior.blocks('white_wool').map(({ id }) => id);
  let flashed = false;
  bot.on('entity_metadata', ({ entityId }) => {
    flashed ||= fur.includes(entityId) && (yeti.metadata.shared_flags & GLOWING) !== 0;
  });
  await warrior.slayYeti();
  await bot.until(() => warrior.chest, 'the chest');
  assert.equal(warrior.yeti, undefined, 'the yeti has dissolved');
  assert.ok(warrior.chest.metadata.shared_flags & GLOWING);
  assert.ok(flashed && numbersShown(bot).includes('20'), 'a hit flashes and shows its damage');

  const score = await warrior.openChest();
  await bot.sounds.next('block.note_block.bell');
  return score;
}

async function lose(warrior) {
  const { bot } = warrior;
  bot.swing();
  await bot.titles.next('You died', slow);
  const veil = () => warrior.captions.find(({ metadata }) => metadata.text.text === ' ');
  await bot.until(() => veil()?.metadata.background_color >>> 24 > 200, 'a dark red screen');
  near(bot.tint, 1);
  assert.equal(warrior.body.metadata.health, 0);
  assert.ok(numbersShown(bot).includes('15') && numbersShown(bot).includes('30'), 'swipes and spells hurt');
}

test('every version wins and loses beside an EternalTD match, and gets its items back', async (t) => {
  const server = await startArena(t, {
    config: { warriorHealth: 150, yetiHealth: 120 }, files: yardFiles({ config: { speed: 0.01 } }),
  });
  const defender = new Defender(await server.join('Defender'));
  await defender.enter('yard');
  await defender.startWave();
  const zombie = await defender.bot.until(() => defender.bot.entities('zombie')[0], 'a zombie');
  const warriors = [];
  for (const version of versions) warriors.push(await arrive(server, `Hero${version}`, { version }));
  const everyone = (action) => Promise.all(warriors.map(action));
  const before = zombie.position.x;

  warriors.forEach(checkOpening);
  for (const { bot } of warriors) assert.notEqual(contentsOf(bot)[36], '5 stone');
  const scores = await everyone(win);
  for (const score of scores) assert.ok(score > 1000 && score <= 3800, `${score} points`);
  await everyone(({ bot }) =>
    bot.until(() => bot.sidebar.lines.at(-1).text.startsWith(`Record: ${Math.max(...scores)}`), 'the record'));

  await everyone(async (warrior) => {
    await warrior.afterEnding('jump');
    await warrior.bot.titles.next('Frozen Behemoth');
    await warrior.bot.sync();
    checkOpening(warrior);
    assert.equal(warrior.chest, undefined);
  });
  await server.run('tick rate 100', /100/);
  await everyone(lose);

  await everyone(async (warrior) => {
    const { bot } = warrior;
    await bot.changeWorld(() => warrior.afterEnding('sneak'));
    assert.deepEqual([contentsOf(bot), bot.camera, bot.tint, bot.bossBars], [{ 36: '5 stone' }, null, 0, []]);
  });
  assert.ok(zombie.position.x > before, 'the match went on');
  assert.equal((await defender.status()).enemies, 1);

  await server.restart();
  const reader = await server.join('Reader');
  await reader.ask('behemoth top', `${Math.max(...scores)} points`);
});

test('the yeti stalks, stops, and grows a red circle under the warrior that then explodes', async (t) => {
  const warrior = await arrive(await startArena(t, { config: { warriorHealth: 100_000 } }), 'Alice');
  const { bot, yeti } = warrior;
  const planks = new Map();
  bot.on('entity_metadata', ({ entityId }) => {
    const plank = bot.entities('block_display').find(({ id }) => id === entityId);
    if (plank?.position.z !== 9.5 || plank.metadata.block_state.name !== 'red_concrete') return;
    const { scale, transformation_interpolation_duration: ticks } = plank.metadata;
    planks.set(entityId, [...planks.get(entityId) ?? [], { across: scale.z, ticks, yeti: yeti.position.z }]);
  });
  bot.swing();
  const blast = await bot.particles.next('explosion');
  near(blast.position.z, 9.5);

  const [small, full] = [...planks.values()][0];
  assert.ok(small.across < 1 && small.yeti > 5, 'it came near, and the circle began small');
  assert.deepEqual(full, { across: 8, ticks: 34, yeti: small.yeti });
  await bot.until(() => warrior.blocks('redstone_block').length < 16, 'the rim to go');
});

test('the camera follows the keys, and a client\'s claims of place or of hits count for nothing', async (t) => {
  const warrior = await arrive(await startArena(t, { config: { warriorHealth: 100_000 } }), 'Mallory');
  const { bot } = warrior;
  bot.moveTo(warrior.yeti.position);
  for (let click = 0; click < 20; click++) bot.attack(warrior.yeti);
  await bot.sounds.next('entity.player.attack.sweep');
  assert.equal(warrior.body.position.z, 9.5);
  assert.equal(bot.bossBars[0].progress, 1);

  bot.tap('jump');
  await bot.until(() => warrior.body.position.z > 13, 'a dodge away from the yeti');
  bot.press({ right: true });
  await bot.until(() => warrior.body.position.x > 12 && bot.camera.position.x > 8, 'the warrior and the camera');
});

test('the menu starts the game, and quitting, a disconnect or a crash gives the items back', async (t) => {
  const server = await startArena(t);
  let warrior = new Warrior(await server.join('Alice'));
  const { bot } = warrior;
  await give(server, 'Alice', 'stone', 5);
  bot.command('games');
  const slot = () => bot.menu?.slots.findIndex((item) => item?.name?.text === 'downWorld: Frozen Behemoth');
  await bot.until(() => slot() >= 0, 'the button');
  await warrior.enter(() => bot.click(slot()));
  await bot.changeWorld(() => bot.command('behemoth quit'));
  assert.deepEqual(contentsOf(bot), { 36: '5 stone' });

  for (const interrupt of [() => warrior.bot.quit(), () => server.kill().then(() => server.start())]) {
    await warrior.enter();
    await interrupt();
    warrior = new Warrior(await server.join('Alice', { locale: 'pt_br' }));
    assert.deepEqual(contentsOf(warrior.bot), { 36: '5 stone' });
  }
  await warrior.enter();
  await warrior.bot.actionBar.next('acordar o Behemoth');
});

test('a fault in config.yml is named, and the game comes back once it is mended', async (t) => {
  const server = await startArena(t);
  for (const [text, fault] of [
    ['yetiHealth: 0', /config\.yml:1: yetiHealth: it must be a whole number from 1 to 1000000/],
    ['warriorHealth: lots', /warriorHealth: it must be a whole number/],
    ['yetiHelth: 5', /yetiHelth: the settings are warriorHealth and yetiHealth/],
    ['- 5', /must be lines of `key: value`/],
  ]) {
    await server.write(configFile, text);
    await server.run('reload Behemoth', fault);
  }
  await server.write(configFile, '');
  await server.run('reload Behemoth', /Reloaded/i);
  await arrive(server, 'Alice');
});
