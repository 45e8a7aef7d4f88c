// Watching a record, and what keeps its replay whole.
import assert from 'node:assert/strict';
import test from 'node:test';
import { query, refuse } from '../support/stored.js';
import { arrive, chatButton, defenders, fortify, send, team, top } from './company.js';
import { centreOf, Defender, named, startYard, yardFiles } from './match.js';

const waves = [1, 2, 3, 4].map((wave) => `wave=${wave}:entityType=ZOMBIE:amount=6`);
/** A tick's difference in a shot changes the gold and the lives. */
const close = { waves, config: { baseHealth: 5, spawnInterval: 13, speed: 8, lives: 30 }, tickRate: 1000 };
const quick = { config: { speed: 20 } };

const barOf = ({ bot }) => bot.bossBars.find(({ title }) => title.text.startsWith('Replay'))?.title.text ?? '';
const untilBar = (viewer, text) => viewer.bot.until(() => barOf(viewer).includes(text), `${text} in the bar`);
const figures = (player) => player.sidebar.join('\n').match(/(?<=(?:Lives|[Gg]old): )\d+/g);
const replayKeys = (server) => query(server, "SELECT key FROM plugin_data WHERE key LIKE 'replay/%' ORDER BY key")
  .map(([key]) => key.replace(/^.*\/[-0-9a-f]{36}\//, '').replace(/-\d+/, ''));

async function useControl({ bot }, name) {
  await bot.holdItem(named(name));
  await bot.ticks(1);
  bot.rightClickAir();
  await bot.sync();
}

/** Resolves to the lives and each builder's gold at the replay's end. */
async function watchToEnd(viewer, record) {
  await send(viewer, `etd replay ${record}`);
  viewer.bot.command('etd playback speed 64');
  await viewer.bot.chat.next('The replay ends here');
  await viewer.bot.sync();
  return figures(viewer);
}

async function figuresAfterWave(player) {
  player.bot.chat.skip();
  await player.playWave();
  await player.bot.sync();
  return figures(player);
}

async function crash(server) {
  await top(server);
  await server.kill();
  await server.start();
}

test('a record that was played across a leave and a crash is watched from its list, at any speed', async (t) => {
  const server = await startYard(t, close);
  let [alice] = await defenders(server, { Alice: 775 });
  await alice.enter('yard');
  await fortify(alice);
  await alice.playWave();
  await alice.bot.changeWorld(() => alice.bot.command('etd leave'));
  await send(alice, 'etd resume');
  await alice.build('obsidian', [1, 1]);
  await alice.bot.ask('etd speed 4', 'set the speed');
  await crash(server);
  [alice] = await defenders(server, { Alice: 775 });
  await send(alice, 'etd resume');
  await alice.playWave();
  await alice.build('basic', [7, 3]);
  const played = await figuresAfterWave(alice);
  await alice.bot.ask('etd replay yard', 'already in a game');

  const [bob] = await defenders(server, { Bob: 777 });
  await bob.bot.ask('etd playback pause', 'not watching a replay');
  bob.bot.command('etd top yard');
  await arrive(bob, await chatButton(bob.bot, '[Watch]', '1. Alice, wave 3'));
  for (const speed of [2, 4, 8]) {
    await useControl(bob, 'Faster');
    await bob.bot.until(() => new RegExp(`${speed}×|The end`).test(barOf(bob)), `speed ${speed}`);
  }
  await bob.bot.chat.next('The replay ends here. Waves cleared: 3');
  await bob.bot.sync();
  assert.deepEqual(figures(bob), played);
  const floor = () => bob.bot.blockAt({ x: centreOf([7, 3]).x - 0.5, y: 64, z: centreOf([7, 3]).z - 0.5 });
  assert.deepEqual([bob.bodyOn([7, 3]).type, floor()], ['skeleton', 'stone_bricks']);

  // A jump back takes away what was built later.
  await useControl(bob, 'Pause or Play');
  bob.bot.command('etd playback wave 2');
  await untilBar(bob, 'Wave 2/3 · Paused');
  await bob.bot.until(() => !bob.bodyOn([7, 3]) && floor() !== 'stone_bricks' && bob.bodyOn([1, 1]), 'wave 2');
  await bob.bot.ticks(100);
  assert.deepEqual([bob.bot.entities('zombie').length, bob.sidebar[0]], [0, 'Wave: 2/4']);
  await bob.bot.ask('etd playback wave 4', 'This record ends with wave 3');
  await useControl(bob, 'Wave After');
  await untilBar(bob, 'Wave 3/3 · Paused');
  bob.bot.command('etd playback speed 0.25');
  await untilBar(bob, '0.25×');
  await bob.bot.ask('etd playback speed 64', 'The replay ends here');
  await bob.bot.sync();
  assert.deepEqual(figures(bob), played);
  await bob.bot.changeWorld(() => useControl(bob, 'Leave'));
  assert.deepEqual(bob.bot.inventory.filter(Boolean), []);
});

test('a long co-op match and a copy of it each keep their replay, and a page is written once', async (t) => {
  const server = await startYard(t, close);
  const [alice, bob] = await defenders(server, { Alice: 775, Bob: 776 });
  await alice.enter('yard');
  await team(alice, bob);
  await fortify(alice);
  const pages = () => query(server, 'SELECT key FROM record_values WHERE key LIKE \'page/%\'');
  const buildAndSell = async (builder, cell) => {
    for (let round = 0; round < 35; round++) {
      await builder.build('barricade', cell);
      await builder.sell(cell);
    }
  };
  while (pages().length === 0) {
    await Promise.all([buildAndSell(alice, [0, 3]), buildAndSell(bob, [4, 3])]);
    await bob.leave();
    await send(bob, 'etd resume');
    await top(server);
  }
  refuse(server, 'INSERT', 'record_values', `new.key LIKE 'page/%'
    AND EXISTS (SELECT 1 FROM record_values WHERE (record, key) = (new.record, new.key))`);
  const together = await figuresAfterWave(alice);
  await alice.leave();
  await bob.build('basic', [4, 1]);
  await bob.bot.chat.next('Wave 1 cleared');
  const [lives, bobs, alices] = await figuresAfterWave(bob);
  await bob.leave();
  const [[id]] = query(server, 'SELECT record FROM records');
  await send(alice, `etd rewind ${id}`);
  const alone = await figuresAfterWave(alice);
  assert.deepEqual((await top(server)).coop, ['Bob, wave 2', 'Alice, wave 2', 'Alice, Bob, wave 1']);
  assert.ok(!server.log.all.some((line) => line.includes('twice')));

  assert.deepEqual(await watchToEnd(bob, 'yard normal coop 3'), together);
  assert.deepEqual(await watchToEnd(bob, 'yard normal coop 2'), alone);
  assert.deepEqual(await watchToEnd(bob, 'yard normal coop bob'), [lives, alices, bobs]);
  assert.deepEqual(replayKeys(server), Array(3).fill(['head', 'page/0001']).flat());
});

test('an entry keeps one replay, of its best match, and says when that can no longer run', async (t) => {
  const server = await startYard(t, quick);
  const [alice] = await defenders(server, { Alice: 775 });
  const play = async (tower, count) => {
    await alice.enter('yard');
    await alice.build(tower, [0, 3]);
    let played;
    for (let wave = 0; wave < count; wave++) played = await figuresAfterWave(alice);
    await alice.leave();
    return played;
  };
  const watched = async (exit) => {
    const seen = await watchToEnd(alice, 'yard');
    await alice.bot.changeWorld(() => alice.bot.command(exit));
    return seen;
  };
  await alice.bot.ask('etd replay yard', 'has no record yet');
  await play('barricade', 1);
  const best = await play('sugar', 2);
  await play('ice', 2);
  assert.deepEqual(await watched('etd playback stop'), best);
  await server.run('scores remove eternaltd.yard Alice', /Alice/);
  const afterRemoval = await play('gold_mine', 1);
  assert.deepEqual(await watched('etd leave'), afterRemoval);
  assert.deepEqual(replayKeys(server), ['head']);

  const bia = new Defender(await server.join('Bia', { locale: 'pt_br' }));
  await send(bia, 'etd replay yard');
  await bia.bot.chat.next('Este é o recorde de Alice em The Yard, até a onda 1');
  await bia.bot.chat.next('O replay termina aqui. Ondas vencidas: 1. Vidas: 19');
  await untilBar(bia, 'Onda 1/1 · Fim');
  for (const file of Object.entries(yardFiles({ config: { speed: 21 } }))) server.write(...file);
  await bia.bot.changeWorld(() => server.run('etd reload', /eloaded/));
  await bia.bot.ask('etd replay yard', 'não pode mais ser exibido');
  await alice.bot.ask('etd replay yard', 'can no longer run');

  query(server, "UPDATE plugin_data SET value = 'nonsense' WHERE key LIKE 'replay/%'");
  await alice.bot.ask('etd replay yard', 'is damaged');
  await server.log.next('The replay of Alice on yard cannot be read');
});

test("an operator's record that a stop has stored has its replay", async (t) => {
  const server = await startYard(t, { ...quick, server: { ops: ['Alice'] } });
  let [alice] = await defenders(server, { Alice: 775 });
  await alice.enter('yard');
  const played = await figuresAfterWave(alice);
  await server.restart();
  [alice] = await defenders(server, { Alice: 775 });
  assert.deepEqual(await watchToEnd(alice, 'yard'), played);
});
