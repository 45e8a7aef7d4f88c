// Whose a save is, and what writing and listing one costs.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { offlineUuid } from '../support/index.js';
import { query } from '../support/stored.js';
import { arrive, chatButton, defenders, send, team, top } from './company.js';
import { Defender, playYard, startYard } from './match.js';

const rowsOf = (server) => query(server, `
  SELECT text_of(key) || ' of ' || text_of(record), text_of(value) FROM record_values
  UNION ALL SELECT 'summary of ' || text_of(record), text_of(summary) FROM records
  UNION ALL SELECT uuid || ' in ' || text_of(record), text_of(note) FROM record_owners ORDER BY 1`);
const keysOf = (server) => rowsOf(server).map(([key]) => key);

/** Alice and Bob have cleared wave 1, with a tower of hers. Each wave costs one of their three lives. */
async function sharedMatch(t) {
  const waves = [1, 2, 3, 4].map((wave) => `wave=${wave}:entityType=ZOMBIE`);
  const server = await startYard(t, { waves, config: { speed: 20, lives: 3 } });
  const [alice, bob] = await defenders(server, { Alice: 775, Bob: 776 });
  await alice.enter('yard');
  await alice.build('sugar', [0, 3]);
  await team(alice, bob);
  await alice.playWave();
  await bob.bot.chat.next('Wave 1 cleared');
  return { server, alice, bob };
}

const asLeft = { wave: 1, phase: 'building', gold: 980, lives: 2, towers: 1, enemies: 0 };

test('a save that a member discards after a crash does not come back when their partner resumes', async (t) => {
  const { server } = await sharedMatch(t);
  await top(server);
  await server.kill();
  await server.start();
  const [alice, bob] = await defenders(server, { Alice: 775, Bob: 775 });
  const [[id]] = query(server, 'SELECT record FROM records');
  await bob.bot.ask(`etd discard ${id}`, /discarded/i);
  await send(alice, 'etd resume');
  await alice.playWave();
  await bob.bot.ask('etd resume', 'no saved match');
});

for (const ending of ['a stop', 'a crash']) {
  test(`a guest who resumes alone after ${ending} and loses leaves the host her save, and she is told`, async (t) => {
    const { server } = await sharedMatch(t);
    await top(server);
    await (ending === 'a stop' ? server.stop() : server.kill());
    await server.start();
    const [bob] = await defenders(server, { Bob: 775 });
    await send(bob, 'etd resume');
    await bob.playWave();
    assert.match(await bob.playWave(), /You lost/);
    await bob.leave();
    await bob.bot.ask('etd resume', 'no saved match');

    const [alice] = await defenders(server, { Alice: 775 });
    const resume = await chatButton(alice.bot, '[Resume]', 'wave 1, lives 2');
    await alice.bot.chat.next('played on without you, and lost in wave 3');
    await arrive(alice, resume);
    assert.deepEqual(await alice.status(), asLeft);
    await alice.playWave();
    assert.deepEqual((await top(server)).coop, ['Bob, wave 2', 'Alice, wave 2', 'Alice, Bob, wave 1']);
    assert.match(await alice.playWave(), /You lost/);
    await alice.leave();
    await bob.bot.ask('etd resume', 'no saved match');
    await server.stop();
    assert.deepEqual(keysOf(server), []);
  });
}

test('a host whose guest has played on can go back to where she left, and the guest keeps the match', async (t) => {
  const { server, alice, bob } = await sharedMatch(t);
  await alice.leave();
  await bob.playWave();
  await bob.leave();
  await alice.bot.quit();
  const [returned] = await defenders(server, { Alice: 775 });
  await returned.bot.chat.next('wave 2, lives 1');
  await arrive(returned, await chatButton(returned.bot, '[Go back]', 'You left it in wave 1 with 2 lives'));
  assert.deepEqual(await returned.status(), asLeft);
  await send(bob, 'etd resume');
  assert.equal((await bob.status()).wave, 2);
});

test('a host who resumes a match that her guest has doomed keeps her copy, which is then a second try', async (t) => {
  const { server, alice, bob } = await sharedMatch(t);
  await alice.leave();
  const staleOffer = await chatButton(alice.bot, '[Resume]', 'wave 1, lives 2');
  await bob.playWave();
  await arrive(alice, staleOffer);
  await alice.bot.chat.next('have played on since you left');
  assert.match(await alice.playWave(), /You lost/);
  await alice.leave();
  await send(alice, 'etd resume');
  assert.deepEqual(await alice.status(), asLeft);
  alice.bot.chat.skip();
  await alice.playWave();
  assert.deepEqual((await top(server)).coop, ['Bob, wave 2', 'Alice, Bob, wave 1']);
});

test('one who has left for her copy needs a new invitation, and scores no more in the shared match', async (t) => {
  const { server, alice, bob } = await sharedMatch(t);
  await alice.leave();
  const id = (await alice.bot.chat.next('[Resume]')).spans.at(-1).click_event.command.slice(-16);
  await bob.build('barricade', [1, 3]);
  await send(alice, `etd rewind ${id}`);
  assert.deepEqual(await alice.status(), asLeft);
  await alice.leave();
  await alice.bot.ask('etd accept Bob', 'no invitation');
  await team(bob, alice);
  await bob.playWave();
  assert.deepEqual((await top(server)).coop, ['Bob, wave 2', 'Alice, Bob, wave 1']);
});

test('a wave that has merely run on without its host is one that she can go back from', async (t) => {
  const server = await startYard(t, { config: { speed: 0.1 } });
  const [alice, bob] = await defenders(server, { Alice: 775, Bob: 776 });
  await alice.enter('yard');
  await team(alice, bob);
  await alice.startWave();
  await alice.bot.quit();
  await bob.bot.chat.next('Alice is away');
  await bob.bot.ticks(5);
  await bob.leave();
  const [returned] = await defenders(server, { Alice: 775 });
  await returned.bot.chat.next('[Go back]');
});

test('a guest who loses while the link of the host is dead leaves her the save', async (t) => {
  const server = await startYard(t, { config: { speed: 20, lives: 1 } });
  const link = await server.proxy({});
  const alice = new Defender(await server.join('Alice', { port: link.port }));
  const [bob] = await defenders(server, { Bob: 776 });
  await alice.enter('yard');
  await team(alice, bob);
  alice.bot.expectEnd();
  link.stall();
  await bob.bot.chat.next("Alice's connection has stalled");
  assert.match(await bob.playWave(), /You lost/);
  const [returned] = await defenders(server, { Alice: 775 });
  await returned.bot.chat.next('played on without you, and lost in wave 1');
  await send(returned, 'etd resume');
  assert.equal((await returned.status()).lives, 1);
});

test('a first tower that is placed as the plugin reloads keeps its save', async (t) => {
  const server = await startYard(t);
  const players = await defenders(server, Object.fromEntries(Array.from({ length: 8 }, (_, n) => [`Player${n}`, 775])));
  for (let round = 0; round < 8; round++) {
    await Promise.all(players.map(async (player) => {
      await player.enter('yard');
      await player.aim('Barricade', [3, 3]);
      await player.bot.ticks(5);
    }));
    // Each click is a tick later than the one before, and the reload falls among them.
    await Promise.all(players.map(({ bot }, place) => bot.changeWorld(async () => {
      await bot.ticks(place);
      bot.rightClick();
      if (place === 3) server.send('etd reload');
    })));
    await server.log.next(/eloaded/);
  }
  await server.restart();
  const matches = keysOf(server).filter((key) => key.startsWith('match of ')).length;
  let offered = 0;
  for (const { bot } of players) {
    const returned = await server.join(bot.name);
    await returned.ask('etd resume 0', 'no such save');
    offered += returned.chat.all.filter(({ text }) => text.includes('[Resume]')).length;
  }
  assert.ok(matches >= 8, `only ${matches} towers came before their reload`);
  assert.equal(offered, matches);
});

test('a click in a ranked wave writes one short row, and a crash takes none back', async (t) => {
  const { server, alice } = await playYard(t, { config: { speed: 0.1 } });
  await alice.build('basic', [7, 3]);
  await alice.startWave();
  await top(server);
  const before = new Map(rowsOf(server));
  await alice.build('barricade', [0, 3]);
  await top(server);
  const written = rowsOf(server).filter(([key, value]) => before.get(key) !== value);
  assert.equal(written.length, 1);
  assert.ok(written[0][1].length < 80, written[0][1]);

  await server.kill();
  await server.start();
  const [returned] = await defenders(server, { Alice: 775 });
  await send(returned, 'etd resume');
  assert.deepEqual(await returned.status(),
    { wave: 1, phase: 'fighting', gold: 987, lives: 20, towers: 2, enemies: 1 });
});

test('a list of saves reads no match', async (t) => {
  const { server, alice, bot } = await playYard(t);
  await alice.build('barricade', [0, 3]);
  await bot.quit();
  await server.stop();
  query(server, "UPDATE record_values SET value = 'nonsense'");
  await server.start();
  const returned = await server.join('Alice');
  await returned.chat.next('Saved match: The Yard, wave 0, lives 20');
  await returned.ask('etd resume', 'is damaged');
});

test("release 0.1's lists are kept whole, and a match that it left on none is found", async (t) => {
  const server = await startYard(t, { layout: ['S..........E', ...Array(3).fill('............')] });
  await server.stop();
  const save = readFileSync(new URL('../../unit/rules/version_2.save', import.meta.url), 'utf8');
  const [listed, unlisted, damaged, gone] = ['a', 'b', 'c', 'd'].map((digit) => digit.repeat(16));
  const rows = {
    [`match/${listed}`]: save, [`match/${unlisted}`]: save, [`match/${damaged}`]: 'nonsense',
    [`player/${offlineUuid('Alice')}`]: `unwatchable ${damaged} ${gone} ${listed}`,
  };
  for (const [key, value] of Object.entries(rows)) {
    query(server, `INSERT INTO plugin_data VALUES ('EternalTD', '${key}', CAST('${value}' AS BLOB))`);
  }
  await server.start();
  const [alice, bob] = await defenders(server, { Alice: 775, Bob: 775 });
  await alice.bot.ask(`etd resume ${damaged}`, 'is damaged and cannot be read. It is kept');
  const buttons = alice.bot.chat.all.flatMap(({ spans }) => spans.filter(({ text }) => text.includes('[Resume]')));
  assert.deepEqual(buttons.map((span) => span.click_event.command.slice(-16)), [unlisted, damaged, listed]);
  await send(alice, 'etd resume');
  assert.equal((await alice.status()).gold, 790);
  await bob.bot.ask('etd spectate Alice', 'allows no spectators');
  assert.deepEqual(query(server, "SELECT key FROM plugin_data WHERE key LIKE 'match/%'"), []);
});
