// What one server changes shows on the others.
import assert from 'node:assert/strict';
import test from 'node:test';
import { startNetwork } from '../support/network.js';
import { consoleSays } from './helpers.js';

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
