import assert from 'node:assert/strict';
import test from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { Flood, greedy, rude } from '../../stress/flood/flood.js';
import { playYard } from '../eternaltd/match.js';

const PATIENCE = { timeout: 60_000 };

test('during a flood a match goes on and an honest player gets in', PATIENCE, async (t) => {
  const { server, bot } = await playYard(t, { server: { properties: { 'tick-rate': 100, 'max-pending-logins': 20 } } });
  const flood = new Flood(server, 160, { kinds: { ...rude, ...greedy }, beat: 250 });
  t.after(() => flood.stop());
  // The others end only when their time is up.
  const isUnderWay = ([kind, { began, ended }]) => (/oversized|bombs/.test(kind) ? ended >= 10 : began > 0);
  while (!Object.entries(flood.tally).every(isUnderWay)) await setTimeout(50, null, { signal: t.signal });
  await server.log.next(/Too many pending logins/);

  bot.command('etd start');
  await bot.until(() => bot.entities('zombie').length > 0, 'an enemy', PATIENCE);
  await bot.until(() => bot.entities('zombie').length === 0, 'the enemy to cross the yard', PATIENCE);
  const bob = await server.join('Bob');
  await bob.changeWorld(() => bob.command('etd join yard'), PATIENCE);
  assert.deepEqual(server.log.all.filter((line) => line.includes(' error]')), []);
});
