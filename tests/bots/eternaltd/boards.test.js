// Which list a score goes on, and what a reader is shown.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { query } from '../server/helpers.js';
import { offlineUuid } from '../support/index.js';
import { arrive, chatButton, defenders, send, team, top } from './company.js';
import { Defender, startYard, yardFiles } from './match.js';

const quick = { config: { speed: 20 } };

async function linesOfTop(bot, list = 'yard', last = 'Other difficulties') {
  const from = bot.chat.all.length;
  await bot.ask(`etd top ${list}`, last);
  return bot.chat.all.slice(from, -1).map(({ text }) => text.trim());
}

function addScore(server, board, name, wave) {
  query(server, `INSERT INTO scores (plugin, board, uuid, name, score)
    VALUES ('EternalTD', '${board}', '${offlineUuid(name)}', '${name}', ${wave})`);
}

test('each difficulty has its own list, and a save and a Retry keep theirs', async (t) => {
  const server = await startYard(t, { config: { speed: 20, lives: 2 } });
  const bia = new Defender(await server.join('Bia', { locale: 'pt_br' }));
  await send(bia, 'etd join yard hard');
  await bia.bot.ask('etd start', 'Onda 1 vencida');
  await bia.bot.changeWorld(() => bia.bot.command('etd leave'));
  await arrive(bia, await chatButton(bia.bot, '[Retomar]', 'Difícil'));
  await bia.bot.chat.next('Recorde em The Yard (Difícil): onda 1, de Bia');
  bia.bot.command('etd start');
  await arrive(bia, await chatButton(bia.bot, '[Tentar de novo]'));
  await bia.bot.until(() => bia.sidebar.includes('Difícil'), 'the difficulty');

  assert.deepEqual(await linesOfTop(bia.bot, 'yard hard', 'Outras dificuldades'), [
    'Os melhores em The Yard (Difícil), solo:', '1. Bia, onda 1 [Assistir]', 'Sua posição: 1 de 1, com a onda 1',
    'Os melhores em The Yard (Difícil), em equipe:', 'Ninguém ainda',
  ]);
  for (const other of ['easy', 'normal']) assert.deepEqual(await top(server, other), { solo: [], coop: [] });
  await bia.bot.ask('etd top yard brutal', 'Não existe a dificuldade brutal');
});

test('a team is one entry, whoever hosts, and is hidden while one of it is banned', async (t) => {
  const server = await startYard(t, quick);
  const [alice, bob, carol] = await defenders(server, { Alice: 775, Bob: 776, Carol: 777 });
  for (const [host, guest, waves] of [[alice, bob, 1], [bob, alice, 2], [alice, carol, 1]]) {
    await host.enter('yard');
    await team(host, guest);
    host.bot.chat.skip();
    for (let wave = 0; wave < waves; wave++) await host.playWave();
    await Promise.all([host.leave(), guest.leave()]);
  }
  const teams = async () => (await linesOfTop(alice.bot)).slice(3);
  const both = ['1. Bob, Alice, wave 2 [Watch]', '2. Alice, Carol, wave 1 [Watch]',
    "Your best team's place: 1 of 2, with wave 2"];
  assert.deepEqual(await teams(), both);

  const shownAfter = async (command, count) => {
    server.send(command);
    // The server takes a ban to its boards within a second.
    while ((await top(server)).coop.length !== count) await alice.bot.ticks(40);
    return teams();
  };
  await bob.bot.quit();
  assert.deepEqual(await shownAfter('ban Bob', 1),
    ['1. Alice, Carol, wave 1 [Watch]', "Your best team's place: 1 of 1, with wave 1"]);
  await alice.bot.ask('etd replay yard normal coop Bob', 'neither among the best ten');
  assert.deepEqual(await shownAfter('pardon Bob', 2), both);
});

test("a reader below the best ten is told their place, which counts the level file's record", async (t) => {
  const server = await startYard(t, { ...quick, level: { highscoreWave: 2, highscorePlayerName: 'Founder' } });
  await server.stop();
  for (let rival = 0; rival < 11; rival++) addScore(server, 'yard', `Rival${rival}`, 3);
  await server.start();
  const [alice] = await defenders(server, { Alice: 775 });
  await alice.enter('yard');
  await alice.playWave();
  await alice.leave();
  await alice.bot.ask('etd replay yard', 'The record of Rival0 (wave 3) has no replay');
  alice.bot.command('etd top yard');
  await alice.bot.changeWorld(await chatButton(alice.bot, '[Watch]', 'Your place: 13 of 13, with wave 1'));
  await alice.bot.chat.next('This is the record of Alice');
});

test('new waves get new lists, and a match of the old ones adds to neither', async (t) => {
  const yard = { ...quick, level: { highscoreWave: 3, highscorePlayerName: 'Founder' } };
  const server = await startYard(t, yard);
  let [alice] = await defenders(server, { Alice: 775 });
  await alice.enter('yard');
  await alice.playWave();
  await server.stop();
  addScore(server, 'yard/coop', 'Veteran', 2);
  for (const file of Object.entries(yardFiles({ ...yard, waveFile: { edition: 2 } }))) server.write(...file);
  await server.start();

  [alice] = await defenders(server, { Alice: 775 });
  await alice.bot.ask('etd highscore', 'High score on The Yard: none yet');
  await send(alice, 'etd resume');
  await alice.bot.chat.next('have been reworked since this match began');
  await alice.playWave();
  await alice.leave();
  const [bob] = await defenders(server, { Bob: 775 });
  await bob.enter('yard');
  await bob.playWave();
  assert.deepEqual(await linesOfTop(alice.bot), [
    'Earlier records on The Yard, co-op by player:', '1. Veteran, wave 2',
    'Earlier records on The Yard, solo, edition 1:', '1. Founder, wave 3', '2. Alice, wave 1',
    'Your place: 2 of 2, with wave 1',
    'Best on The Yard, solo:', '1. Bob, wave 1 [Watch]', 'Best on The Yard, co-op:', 'None yet',
  ]);
});

test('a co-op save of format 3 resumes, and gets only the score that it was owed', async (t) => {
  const waves = ['wave=1:entityType=ZOMBIE', 'wave=2:entityType=ZOMBIE', 'wave=2:entityType=SPIDER',
    'wave=3:entityType=ZOMBIE'];
  const server = await startYard(t, { waves, layout: ['S..........E', ...Array(3).fill('............')] });
  await server.stop();
  const [save, summary] = ['save', 'summary'].map((kind) =>
    `CAST('${readFileSync(new URL(`../../unit/rules/version_3.${kind}`, import.meta.url), 'utf8')}' AS BLOB)`);
  query(server, `INSERT INTO records VALUES ('EternalTD', 'old', ${summary})`);
  query(server, `INSERT INTO record_values VALUES ('EternalTD', 'old', 'match', ${save})`);
  query(server, `INSERT INTO record_owners VALUES ('EternalTD', 'old', '${offlineUuid('Alice')}', ${summary})`);
  await server.start();

  const [alice] = await defenders(server, { Alice: 775 });
  await arrive(alice, await chatButton(alice.bot, '[Resume]', 'wave 2, lives 20 (Alice, Bob), Normal'));
  await alice.bot.chat.next('began before co-op made the waves stronger');
  await alice.bot.chat.next('Wave 2 cleared');
  await alice.leave();
  assert.deepEqual(await linesOfTop(alice.bot), [
    'Earlier records on The Yard, co-op by player:', '1. Alice, wave 1', 'Your place: 1 of 1, with wave 1',
    'Best on The Yard, solo:', 'None yet', 'Best on The Yard, co-op:', 'None yet',
  ]);
});

test('a called wave shows on the list of saves after a crash', async (t) => {
  const server = await startYard(t, { config: { speed: 0.1 } });
  const [alice] = await defenders(server, { Alice: 775 });
  await alice.enter('yard');
  await alice.startWave();
  await alice.bot.ticks(100);
  alice.bot.command('etd call');
  await alice.bot.until(() => alice.sidebar.includes('Wave: 2/3'), 'the called wave');
  await top(server);
  await server.kill();
  await server.start();
  await (await server.join('Alice')).chat.next('Saved match: The Yard, wave 2, lives 20, Normal');
});
