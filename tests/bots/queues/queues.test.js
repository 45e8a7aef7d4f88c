// What queues and parties need sockets or several workers for. tests/sdk/queues has their rules.
import assert from 'node:assert/strict';
import test from 'node:test';
import { lockDatabase, startQuickly } from '../server/helpers.js';
import { versions } from '../support/index.js';
import { click, formParty, untilPlaying } from './helpers.js';

test('a party plays Spleef by clicks, on every version, and again', async (t) => {
  const server = await startQuickly(t, { properties: { workers: 2, 'tick-rate': 100 } });
  const bots = [];
  for (const version of versions) bots.push(await server.join(`Bot${version}`, { version }));
  const [leader, ...members] = bots;
  await formParty(leader, members);
  leader.command('spleef');
  await untilPlaying(bots);

  const { x, y, z } = members[0].position;
  const floor = { x: Math.floor(x) + 1, y: y - 1, z: Math.floor(z) };
  assert.equal(members[0].blockAt(floor), 'snow_block');
  // Only one who says that they stand on the ground digs at once.
  members[0].moveTo({ x, y, z });
  members[0].dig(floor);
  for (const bot of bots) await bot.until(() => bot.blockAt(floor) === 'air', 'the hole');
  members[0].look(0, 90);
  members[0].useItem('off');
  await leader.until(() => leader.blockAt({ ...floor, x: floor.x - 1 }) === 'air', 'the snowball to land');

  for (const member of members) server.send(`teleport ${member.name} 0.5 58 0.5`);
  await leader.chat.next(`1. ${leader.name}`);
  const again = await leader.chat.next('play again');
  await members[1].changeWorld(() => click(leader, again, 'play again'));
  await members[1].chat.next('(3/8)');
  await leader.ask('spleef stats', '1 played, 1 won');
});

test('a party follows into EternalTD as guests while there are seats, and as spectators', async (t) => {
  const server = await startQuickly(t, { properties: { workers: 2 } });
  const bots = [];
  for (const name of ['Ann', 'Bob', 'Cat', 'Dan', 'Eve', 'Fan', 'Pal']) bots.push(await server.join(name));
  const [ann, ...guests] = bots.slice(0, 5);
  const [fan, pal] = bots.slice(5);
  await formParty(ann, guests);
  await formParty(fan, [pal]);
  ann.command('etd join meadow');
  await Promise.any(guests.map((guest) => guest.chat.next(/seats/)));
  await ann.until(() => ann.tabList.length === 4, 'four builders');
  for (const guest of guests.filter(({ name }) => ann.tabList.some((entry) => entry.name === name))) {
    await guest.until(() => guest.hotbar.some((item) => /Basic Tower/.test(item?.name?.text)), 'the tools');
  }

  await pal.changeWorld(() => fan.command('etd spectate Ann'));
  await ann.chat.next(/Pal.*watching/);
});

test('a silent player does not count towards a start', async (t) => {
  const server = await startQuickly(t, { properties: { 'tick-rate': 20 } });
  const link = await server.proxy({});
  const [ann, bob] = [await server.join('Ann'), await server.join('Bob', { port: link.port })];
  for (const bot of [ann, bob]) await bot.changeWorld(() => bot.command('spleef'));
  const isCounting = () => /starts in/.test(ann.bossBars[0].title.text);
  await ann.until(isCounting);
  link.stall();
  await ann.chat.next('The countdown has stopped');
  link.recover();
  await ann.until(isCounting);
});

test('a drain closes the waiting rooms and starts no match, but lets one end', async (t) => {
  // A player who is told to transfer stays for a moment, in which they can try to start a game.
  const server = await startQuickly(t, { properties: { 'drain-to-address': 'next.invalid' } });
  const [ann, bob, cat] = [await server.join('Ann'), await server.join('Bob'), await server.join('Cat')];
  for (const bot of [ann, bob]) bot.command('spleef');
  await untilPlaying([ann, bob]);
  await cat.changeWorld(() => cat.command('spleef'));
  await cat.changeWorld(() => server.run('drain', /running now: 2/));
  await cat.ask('spleef', /no new game can start/);
  await cat.ask('probe attempt', 'refused: draining');
  await cat.quit();
  for (const bot of [ann, bob]) bot.expectEnd();
  server.send('teleport Bob 0.5 58 0.5');
  await ann.chat.next('1. Ann');
  await ann.chat.next('being moved to another');
});

test('a start that the database refuses reaches the plugin', async (t) => {
  const server = await startQuickly(t);
  const ann = await server.join('Ann');
  const unlock = await lockDatabase(t, server);
  await ann.ask('probe attempt', 'refused: storage');
  await unlock();
});

test('a party only watches a solo match that is under way', async (t) => {
  const server = await startQuickly(t);
  const [ann, bob] = [await server.join('Ann'), await server.join('Bob')];
  await ann.changeWorld(() => ann.command('etd join meadow'));
  await ann.ask('etd start', 'Wave 1 begins');
  await formParty(ann, [bob]);
  await bob.changeWorld(() => bob.command('party follow'));
  await ann.chat.next(/Bob.*watching/);
});

test('a level that a party has only looked at is on nobody\'s list of saves', async (t) => {
  const server = await startQuickly(t);
  const [ann, bob] = [await server.join('Ann'), await server.join('Bob')];
  await formParty(ann, [bob]);
  await bob.changeWorld(() => ann.command('etd join meadow'));
  for (const bot of [ann, bob]) await bot.changeWorld(() => bot.command('hub'));
  for (const bot of [ann, bob]) await bot.ask('etd resume', 'no saved match');
});
