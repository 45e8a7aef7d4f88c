// Parties and queues across servers. The bots follow a transfer as a client would.
import assert from 'node:assert/strict';
import test from 'node:test';
import { click } from '../queues/helpers.js';
import { consoleSays, startPair, switchTo } from './helpers.js';

test('a party spans servers, outlasts a switch, and follows its leader into a game', async (t) => {
  const { servers: [one, two], follow } = await startPair(t);
  let [ann, ben] = [await one.join('Ann'), await two.join('Ben', { locale: 'pt_br' })];
  await consoleSays(one, 'msg Ben hi', /Ben/, /whisper/);
  await one.run('give Ben stone', /Ben is on the server two/);
  ann.command('party invite ben');
  const invitation = await ben.chat.next('Ann convidou você');
  ben = await follow(ben, () => click(ben, invitation, 'Aceitar'));
  await ann.chat.next('Ben has joined the party');

  ann = await switchTo(two, ann);
  ben.command('pc still here');
  for (const bot of [ann, ben]) await bot.chat.next('still here');
  assert.match(String(await ben.ask('party list', /Ann|Ben/)), /Ann/, 'the leader is listed first');
  ben = await follow(ben, () => ann.command('spleef'));
  await ben.chat.next('(2/8)');

  await ann.quit();
  await ben.chat.next('Ann has disconnected');
});

test('two who wait for one game on two servers are brought together', async (t) => {
  const { servers: [one, two] } = await startPair(t);
  const bots = [await one.join('Ann'), await two.join('Ben')];
  const transfers = bots.map((bot) => bot.record('transfer'));
  for (const bot of bots) bot.command('spleef');
  const index = await bots[0].until(() => transfers.findIndex(({ all }) => all.length > 0) + 1, 'a transfer') - 1;
  await bots[index].quit();
  bots[index] = await [one, two][transfers[index].last.port - 1].join(bots[index].name);
  for (const bot of bots) await bot.chat.next('(2/8)');
  assert.deepEqual(transfers[1 - index].all, []);
});
