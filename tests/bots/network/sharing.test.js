// What one server changes shows on the others.
import assert from 'node:assert/strict';
import test from 'node:test';
import { offlineUuid } from '../support/index.js';
import { startNetwork } from '../support/network.js';
import { consoleSays, untilHeard } from './helpers.js';

test('bans, operators and the whitelist hold on every server', async (t) => {
  const properties = { 'white-list': true };
  const { servers: [one, two], prepare } = await startNetwork(t, ['one', 'two'], { properties });
  for (const name of ['Ann', 'Ben']) await one.run(`whitelist add ${name}`, /Added/);
  await consoleSays(two, 'whitelist list', /whitelisted/, /Ann.*Ben|Ben.*Ann/);
  const [ann, ben] = [await two.join('Ann'), await two.join('Ben')];
  await one.run('op Ben', /Made Ben/);
  await one.run('ban Ann cheating', /Banned/);
  assert.match(String(await ann.kicked()), /cheating/);
  const three = await (await prepare('three')).start();
  assert.match(String(await three.refused('Ann')), /cheating/);
  await ben.ask('pardon Ann', /Unbanned/);
  await consoleSays(one, 'banlist', /ban/, / 0 /);
  await one.join('Ann');
  assert(!one.exists('banned-players.json'));
});

test('a score shows in the lists of the other servers, until its player is banned', async (t) => {
  const { servers: [one, two] } = await startNetwork(t, ['one', 'two']);
  const ann = await one.join('Ann');
  await ann.ask('vault score', 'points 1');
  await consoleSays(two, 'vault top', /top/, /Ann=1/);
  await ann.quit();
  await one.run('ban Ann', /Banned/);
  await consoleSays(two, 'vault top', /top/, /top$/);
});

test('/list, /msg and /kick span the network', async (t) => {
  const { servers: [one, two] } = await startNetwork(t, ['one', 'two']);
  const [ann, ben] = [await one.join('Ann'), await two.join('Ben', { locale: 'pt_br' })];
  const cat = await two.join('Cat', { chat: 'commands_only' });
  await consoleSays(one, 'list', /all 2 servers/, /There are 3 on all 2 servers, and on the others: Ben, Cat$/);
  await ann.ask('msg ben "hi" &c{sender}', 'You whisper to Ben');
  await ben.chat.next('Ann sussurra para você: "hi" &c{sender}');
  await ann.ask('msg Cat hello', 'Cat has chat turned off');
  await one.run(`msg Ben ${'\\'.repeat(4000)}`, /too long/);
  await one.run('kick Cat enough', /Kicked Cat/);
  assert.equal(String(await cat.kicked()), 'enough');
  await consoleSays(one, 'list', /all 2 servers/, /others: Ben$/);
  await two.stop();
  await consoleSays(one, 'msg Ben hi', /Ben/, /not online/);
});

test('servers of one name say so, but not one that has only been killed and started again', async (t) => {
  const properties = { 'network-name': null, 'database-lease-seconds': 60 };
  const { servers: [first], prepare } = await startNetwork(t, ['first'], { properties });
  await first.kill();
  await first.start();
  assert.doesNotMatch(first.log.all.join('\n'), /network-name of its own/);
  const second = await (await prepare('second')).start();
  for (const server of [first, second]) await server.log.next(/is called \S+ too.*network-name of its own/);
  await first.run('backup', /Saved a backup in \S+\d\. The folder has/);
});

test('a plugin\'s command takes a UUID or @a for a player, and is given names', async (t) => {
  const { servers: [one, two] } = await startNetwork(t, ['one', 'two']);
  const [ann, ben, cat] = [await one.join('Ann'), await one.join('Ben'), await two.join('Cat')];
  const dan = await one.join('Dan');
  await dan.quit();
  await untilHeard(ann, cat);
  await ann.ask(`vault pair ${cat.uuid} ${dan.uuid}`, 'Ann pairs Cat with Dan');
  await one.run(`vault pair ${dan.uuid} Eve`, 'Server pairs Dan with Eve');
  await one.run(`vault pair ${offlineUuid('Eve')} Ann`, /No name is known for/);
  await one.run('vault pair @a @a', /Name one player/);
  await ann.ask('vault pair @a Eve', 'is not a player name');

  const pairs = (lines) => lines.flatMap((line) => /pairs (\w+) with Fay/.exec(line)?.[1] ?? []).sort();
  await one.run('op Ann', /Made Ann/);
  await one.run(`vanish on ${ben.uuid}`, /Ben/);
  one.send('vault pair @a Fay');
  await ann.sync();
  await ann.ask('vault pair @a Fay', 'Fay');
  await ann.ask(`vault pair ${ann.uuid} Gus`, 'Gus');
  await one.run('vault pair Ann Gus', 'Gus');
  assert.deepEqual([pairs(one.log.all), pairs(ann.chat.all.map(String))], [['Ann', 'Ben'], ['Ann']]);
});
