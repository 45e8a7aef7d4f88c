import assert from 'node:assert/strict';
import test from 'node:test';
import { offlineUuid } from '../support/index.js';
import { query, refuse } from '../support/stored.js';
import { arrive, chatButton, closeWave, defenders, fortify, outcome, press, send, top } from './company.js';
import { Defender, playYard, startYard, yardFiles } from './match.js';

const returning = async (server) => new Defender(await server.join('Alice'));
const takeOffer = async (alice) => arrive(alice, await chatButton(alice.bot, '[Resume]'));

/** Lets the wave run for four more enemies, and stops it there. */
async function playOn(alice) {
  alice.bot.entityEvents.skip();
  for (let spawned = 0; spawned < 4; spawned++) await alice.spawnOf('zombie');
  await alice.bot.ask('etd pause', 'paused');
  return alice.status();
}

test('a wave that is broken off in every way ends as the uninterrupted one, and keeps its record', async (t) => {
  const server = await startYard(t, { ...closeWave, tickRate: 200, waves: ['wave=1:entityType=ZOMBIE:amount=60'],
    config: { ...closeWave.config, lives: 70 } });
  const [bob] = await defenders(server, { Bob: 775 });
  let alice = await returning(server);
  await Promise.all([alice, bob].map((player) => player.enter('yard')));
  await bob.bot.ask('etd speed 4', 'speed');
  await Promise.all([alice, bob].map(fortify));
  await bob.startWave();
  const uninterrupted = await outcome(bob);
  await bob.bot.quit();

  await alice.startWave();
  const interruptions = [
    () => alice.bot.quit(),
    () => alice.bot.changeWorld(() => server.send('etd reload')),
    () => server.restart(),
  ];
  for (const interrupt of interruptions) {
    const before = await playOn(alice);
    await interrupt();
    if (!alice.bot.connected) alice = await returning(server);
    await takeOffer(alice);
    const goOn = await chatButton(alice.bot, '[Continue]', 'paused, as it was left');
    assert.deepEqual(await alice.status(), before);
    assert.equal(alice.bot.entities('zombie').length, before.enemies);
    assert.equal((await alice.readLabel([2, 1]))[0], 'Basic Tower Level 2 Fire');
    goOn();
  }

  await playOn(alice);
  await server.kill();
  await server.start();
  alice = await returning(server);
  assert.deepEqual(alice.bot.inventory.filter(Boolean), []);
  await takeOffer(alice);
  await alice.bot.chat.next('part of it is replayed');
  alice.bot.command('etd speed 4');
  assert.deepEqual(await outcome(alice), uninterrupted);
  assert.deepEqual((await top(server)).solo, ['Bob, wave 1', 'Alice, wave 1']);
});

test('dropping out of a running wave is no retry, and the wave goes on by itself', async (t) => {
  const { server, alice: first } = await playYard(t, { ...closeWave, tickRate: 200 });
  await first.startWave();
  await first.bot.until(() => !first.sidebar.includes('Lives: 20'), 'a leak');
  await first.bot.quit();
  const alice = await returning(server);
  await send(alice, 'etd resume');
  assert.notEqual(alice.sidebar[1], 'Lives: 20');
  await alice.bot.chat.next('Wave 1 goes on in 5 seconds');
  await alice.bot.chat.next('waves cleared 1, lives 4');
  assert.ok(!alice.bot.chat.all.some(({ text }) => text.includes('replayed')));
});

test('a crash takes back no move of a wave, and building in its replay sets no record', async (t) => {
  const { server, alice: first } = await playYard(t, { tickRate: 200, config: { speed: 0.4 } });
  await first.startWave();
  await first.build('barricade', [0, 3]);
  await first.bot.ask('etd highscore yard', 'none yet');
  await server.kill();
  await server.start();

  const alice = await returning(server);
  await takeOffer(alice);
  await alice.bot.changeWorld(() => alice.bot.command('etd leave'));
  await takeOffer(alice);
  await alice.bot.ask('etd speed 1', 'speed');
  await alice.build('barricade', [1, 3]);
  const giveUp = await chatButton(alice.bot, '[Give up the record]', 'being replayed');
  assert.equal((await alice.status()).towers, 1);
  giveUp();
  await alice.click();
  await alice.bot.ask('etd speed 4', 'speed');
  await alice.bot.chat.next('Wave 1 cleared');
  assert.equal((await alice.status()).towers, 2);
  assert.deepEqual((await top(server)).solo, []);
});

test('a new match destroys no save; quitting and discarding do, and nine is the limit', async (t) => {
  const server = await startYard(t);
  const alice = await returning(server);
  const { bot } = alice;
  const putAway = async (kind) => {
    await alice.enter('yard');
    if (kind) await alice.build(kind, [0, 3]);
    await bot.changeWorld(() => bot.command('etd leave'));
  };
  await putAway();
  await bot.ask('etd resume', 'no saved match');
  await putAway('sugar');
  for (let saves = 1; saves < 9; saves++) await putAway('barricade');
  bot.chat.skip();
  bot.command('etd join yard');
  (await chatButton(bot, '[Show them]'))();
  await press(bot, 'Discard');
  (await chatButton(bot, '[Discard]'))();
  await bot.chat.next('discarded');
  await bot.ask('etd resume 0123456789abcdef', 'no such save');

  bot.command('etd saves');
  await bot.until(() => bot.menu, 'the menu');
  await arrive(alice, () => bot.click(7));
  assert.equal(alice.bodyOn([0, 3]).type, 'sheep');
  await bot.ask('etd resume', 'already in a game');
  await alice.leave();
  await server.stop();
  assert.deepEqual(query(server, 'SELECT count(*) FROM records'), [[7]]);
});

test('a save outlasts a new balance, and one that cannot be played is named and kept', async (t) => {
  const { server, alice, bot } = await playYard(t);
  await alice.build('basic', [3, 3]);
  const change = async (yard) => {
    for (const [path, content] of Object.entries(yardFiles(yard))) await server.write(path, content);
    bot.chat.skip();
    server.send('etd reload');
  };
  await change({ layout: ['S......E', '........'] });
  const tryOffer = async (answer) => {
    (await chatButton(bot, '[Resume]'))();
    return (await bot.chat.next(answer)).text;
  };
  const [id] = /\b[0-9a-f]{16}\b/.exec(await tryOffer(/a tower would be off the play area. It is kept/));
  await change({ level: { layout: ['nonsense'] } });
  await bot.chat.next(`Your save ${id} is for yard, a level that is not loaded`);

  const row = `record = '${id}' AND key = 'match'`;
  const rewrite = (from, to) => query(server,
    `UPDATE record_values SET value = bytes_of(replace(text_of(value), '${from}', '${to}')) WHERE ${row}`);
  rewrite('save 4 ', 'save 5 ');
  await change();
  await tryOffer(`Your save ${id} is from a newer release`);
  await server.log.next(`The save ${id} is kept, but cannot be read: its format is version 5`);
  rewrite('save 5 ', 'save 4 ');
  rewrite(' 990 ', ' 99999 ');
  await change();
  await tryOffer(`Your save ${id} is damaged`);
  rewrite(' 99999 ', ' 990 ');

  await change({ config: { startingGold: 5, lives: 1, baseHealth: 70 } });
  await takeOffer(alice);
  assert.deepEqual(await alice.status(), { wave: 0, phase: 'building', gold: 990, lives: 20, towers: 1, enemies: 0 });
});

test('a save that the disk refuses is announced, and the match still goes on from where it was left', async (t) => {
  const { server, alice, bot } = await playYard(t, { config: { speed: 20 } });
  await alice.playWave();
  await bot.ask('etd highscore yard', 'wave 1');
  const mend = refuse(server, 'INSERT', 'record_values');
  await alice.playWave();
  await bot.chat.next('The disk has not taken this match yet');
  await bot.changeWorld(() => bot.command('etd leave'));
  await takeOffer(alice);
  assert.equal((await alice.status()).wave, 2);
  mend();
});

test('a save that lists no seat for its opener turns them away, and stays as it was', async (t) => {
  const { server, alice, bot } = await playYard(t, {
    tickRate: 100, waves: ['wave=1:entityType=ZOMBIE:amount=500'], config: { spawnInterval: 1, speed: 0.1 },
  });
  await alice.startWave();
  await bot.ask('etd pause', 'paused');
  const before = await alice.status();
  await bot.changeWorld(() => bot.command('etd leave'));
  const [bob] = await defenders(server, { Bob: 775 });
  await bob.bot.ask('etd saves', 'no saved match');
  query(server, `INSERT INTO record_owners SELECT plugin, record, '${offlineUuid('Bob')}', note FROM record_owners`);
  bob.bot.command('etd saves');
  await press(bob.bot, 'Resume');
  await bob.bot.chat.next('no invitation');
  await bob.bot.chat.next('Saved match');
  await takeOffer(alice);
  assert.deepEqual(await alice.status(), before);
});
