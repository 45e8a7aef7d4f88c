// What staff do on one server holds on the others.
import assert from 'node:assert/strict';
import test from 'node:test';
import { consoleSays } from '../network/helpers.js';
import { assertSilent, listedFor } from '../server/helpers.js';
import { LOOPBACK } from '../support/loopback.js';
import { startNetwork } from '../support/network.js';
import { erase, makeVip, teamOf } from './helpers.js';

test('ranks, mutes, ignoring, reports, vanishing, watching, bans and erasure span a network', async (t) => {
  const properties = { 'network-address': `${LOOPBACK}:1`, 'accepts-transfers': true };
  const { servers: [one, two] } = await startNetwork(t, ['one', 'two'], { properties });
  const [olga, ann, ben] = [await one.join('Olga'), await two.join('Ann'), await two.join('Ben')];
  await one.run('op Olga', 'Made Olga');
  await makeVip(one);
  await consoleSays(one, 'msg Ben hi', /Ben/, /whisper/);

  await ann.ask('ignore Olga', 'no longer read');
  await olga.ask('msg Ann noise', 'You whisper');
  await olga.ask('msg Ben last', 'You whisper');
  await ben.chat.next('last');
  await assertSilent(ann, /noise/);

  await one.run('mute Ann 1h spam', 'Muted Ann');
  await one.run('rank grant Ann vip 7d', 'Granted');
  await ben.until(() => teamOf('Ann', ben));
  await consoleSays(two, 'mutelist', /mute\(s\)/, /are 1/);
  await ann.ask('msg Olga hi', /You are muted until .*: spam/);

  await ben.ask('report Ann spam', 'Thank you');
  await olga.chat.next('Ben about Ann: spam');
  await olga.changeWorld(() => olga.command('vanish'));
  await consoleSays(two, 'vanish list', /vanished/, /Olga/);
  await ben.ask('msg Olga hi', 'Olga is not online');

  const transfers = olga.record('transfer');
  olga.command('watch Ann');
  await transfers.next();
  await olga.quit();
  const watcher = two.connect('Olga');
  await watcher.chat.next('You are watching Ann');
  assert.deepEqual(listedFor(ben), ['Ann', 'Ben']);

  await one.run('playerdata erase Ann confirm', 'Ann is online');
  await one.run('tempban ann 1d enough', 'Banned Ann until');
  assert.match(String(await ann.kicked()), /enough/);
  await consoleSays(two, 'history Ann', /entries/, /entries: 4/);
  await erase(one, 'Ann');
  await one.log.next('Left: their ban');
  await consoleSays(two, 'reports', /open report/, /are 0/);
  await one.run('pardon Ann', 'Unbanned');
  await consoleSays(two, 'banlist', /ban\(s\)/, /are 0/);
  await (await two.join('Ann')).ask('ignore', 'ignoring nobody');
});
