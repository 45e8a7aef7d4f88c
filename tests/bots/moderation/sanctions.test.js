import assert from 'node:assert/strict';
import test from 'node:test';
import { formParty } from '../queues/helpers.js';
import { assertSilent, contentsOf, startQuickly } from '../server/helpers.js';
import { offlineUuid } from '../support/index.js';
import { runAll, settle } from './helpers.js';

const DAY = 86_400_000;

test('a time at the start of a ban\'s reason ends the ban, and no ban shortens another', async (t) => {
  const server = await startQuickly(t);
  const bob = await server.join('Bob');
  const answer = await server.run('ban Bob 7d cheating', /Banned Bob until/);
  assert(Math.abs(Date.parse(/until (.*)/.exec(answer)[1]) - Date.now() - 7 * DAY) < DAY / 24, answer);
  assert.match(String(await bob.kicked()), /Reason: cheating\nYour ban ends on/);
  await runAll(server, [
    ['tempban Bob 1h', 'banned already'], ['tempban Bob cheating', 'Write the time'],
    ['ban Bob 7 days', 'This ban has no end'], ['banlist', 'Bob was banned by Server: 7 days'],
    [`pardon ${offlineUuid('Bob')}`, 'Unbanned Bob'], ['ban-ip 192.0.2.1 2w proxy', /Banned IP 192.0.2.1 until/],
    [`tempban ${offlineUuid('Bob')} 1d again`, 'Banned Bob until'], ['history Bob', 'entries: 4'],
  ]);
  for (const line of [/Banned until .*: again/, /Banned by Server until .*: again/, 'Unbanned by Server',
    'Banned by Server for good: 7 days', /Banned by Server until .*: cheating/]) await server.log.next(line);
  assert.match(String(await server.refused('Bob')), /again/);
});

test('a mute stops chat, whispers and party chat, through a login, until it ends', async (t) => {
  const server = await startQuickly(t);
  const ann = await server.join('Ann');
  let bob = await server.join('Bob', { locale: 'pt_br' });
  await server.run('mute bob insults', 'Muted Bob for good: insults');
  await bob.quit();
  bob = await server.join('Bob', { locale: 'pt_br' });
  await formParty(bob, [ann]);
  bob.say('rude');
  await bob.chat.next('Você está silenciado para sempre: insults');
  for (const command of ['msg Ann', 'w Ann', 'pc', 'party chat']) await bob.ask(`${command} rude`, 'silenciado');
  await settle(server, ann);
  await assertSilent(ann, /rude/);
  await runAll(server, [['mutelist', 'Bob is muted for good'], ['unmute Bob', 'Unmuted Bob']]);
  await bob.chat.next('não está mais silenciado');
  bob.say('sorry');
  await ann.chat.next('<Bob> sorry');

  await server.run('mute Bob 1s', /Muted Bob until .*: no reason given/);
  await bob.chat.next('silenciado até');
  await bob.chat.next('não está mais silenciado');
  bob.say('back');
  await ann.chat.next('<Bob> back');
});

test('an ignored player is not read in chat, whispers or the party, also after a login', async (t) => {
  const server = await startQuickly(t);
  let ann = await server.join('Ann');
  const [bob, cat] = [await server.join('Bob'), await server.join('Cat')];
  await ann.ask('ignore Ann', 'That is you');
  await ann.ask('ignore Nobody', 'never joined');
  await ann.ask('ignore bob', 'no longer read what Bob writes');
  await ann.quit();
  ann = await server.join('Ann');
  await ann.ask('ignore', 'You are ignoring: Bob');
  await formParty(bob, [ann, cat]);
  bob.say('noise');
  await bob.ask('msg Ann noise', 'You whisper');
  await bob.ask('pc noise', '[Party]');
  await cat.chat.next('<Bob> noise');
  await settle(server, ann);
  await assertSilent(ann, /noise/);
  await ann.ask('unignore Bob', 'You read Bob again');
  bob.say('hello');
  await ann.chat.next('<Bob> hello');
});

test('staff see and close reports, which a player cannot flood', async (t) => {
  const server = await startQuickly(t, { ops: ['Olga'] });
  let [ann, olga] = [await server.join('Ann'), await server.join('Olga')];
  const bob = await server.join('Bob');
  await ann.ask(`report Bob ${'x'.repeat(257)}`, 'at most 256');
  await ann.ask('report bob flies &k{player}', 'The staff have your report about Bob');
  const [, id] = /Report (\w+)/.exec(await olga.chat.next('Ann about Bob: flies &k{player}'));
  await ann.ask('report Bob again', 'still open');
  await Promise.all([ann.quit(), olga.quit()]);
  [ann, olga] = [await server.join('Ann'), await server.join('Olga')];
  await ann.ask('report Olga also', 'one report a minute');
  await ann.ask('reports', 'permission');
  await olga.chat.next('Open reports: 1');
  await olga.ask(`reports close ${id} it was lag`, 'Closed report');
  await ann.chat.next('dealt with your report about Bob');
  await olga.ask('reports', 'There are 0');
  await olga.ask('history Bob', 'Report closed by Olga: it was lag');
  await olga.chat.next('Reported by Ann: flies');
  await assertSilent(bob, /[Rr]eport/);
});

test('commands take UUIDs, and @a from those who may use it', async (t) => {
  const server = await startQuickly(t);
  const [ann, bob] = [await server.join('Ann'), await server.join('Bob')];
  await server.run(`give ${offlineUuid('Ann').replaceAll('-', '')} stone`, 'Gave 1 stone to Ann');
  server.send('give @a stone 2');
  await ann.until(() => contentsOf(ann)[36] === '3 stone');
  await bob.until(() => contentsOf(bob)[36] === '2 stone');
  await ann.ask('msg @a spam', 'is not a player name');
  await ann.ask(`msg ${offlineUuid('Bob')} hi`, 'You whisper to Bob');
  await server.run('playerdata erase @a confirm', 'Name one player');
  server.send('kick @a closing');
  assert.deepEqual((await Promise.all([ann.kicked(), bob.kicked()])).map(String), ['closing', 'closing']);
  await server.run('history Ann', 'Kicked by Server: closing');
});
