import assert from 'node:assert/strict';
import test from 'node:test';
import { get, withMetrics } from '../admin/helpers.js';
import { Player, startBunny } from '../bunny/player.js';
import { arrive, chatButton } from '../eternaltd/company.js';
import { Defender, startYard } from '../eternaltd/match.js';
import { enter, startQuickly } from '../server/helpers.js';
import { behindBungeeCord, BungeeCord, networkPlugin } from './bungeecord.js';

test('a drain refuses logins, empties the hub, tells players and plugins, and can be cancelled', async (t) => {
  const server = await startQuickly(t, { properties: withMetrics, files: networkPlugin() });
  const [alice, bia] = [await server.join('Alice'), await server.join('Bia', { locale: 'pt_br' })];
  const idler = await server.join('Idler', { locale: 'pt_br' });
  await Promise.all([enter(alice), enter(bia)]);
  await server.run('drain cancel', 'not draining');
  const kicked = idler.kicked();
  await server.run('drain', /or in 25 min; running now: 2/);
  assert.match((await kicked).text, /vai parar em breve/);
  await alice.chat.next('stops in 25 min at the latest');
  await bia.chat.next('vai parar em no máximo 25 min');
  assert.match((await server.refused('Late')).text, /about to stop, and takes no more players/);

  await server.run('drain 100', /or in 100 s/);
  await alice.chat.next('stops in 100 s');
  await server.run('drain cancel', 'Cancelled the drain');
  await alice.chat.next('will not stop after all');
  await bia.chat.next('não vai mais parar');
  assert.equal((await get(server, '/readyz')).status, 200);
  await enter(await server.join('Late'));
  const heard = (what) => server.log.all.filter((line) => line.endsWith(`heard: draining ${what}`)).length;
  assert.deepEqual(['true, 1500 s', 'true, 100 s', 'false, 0 s'].map(heard), [3, 2, 2]);
});

test('at the deadline an idle match is saved, its player is transferred, and the server stops', async (t) => {
  const server = await startYard(t, { server: { env: { DRAIN_TO_ADDRESS: 'next.invalid:7', DRAIN_TIMEOUT: '1' } } });
  let alice = new Defender(await server.join('Alice'));
  await alice.enter('yard');
  await alice.build('basic', [1, 1]);
  const before = await alice.status();
  const transfers = alice.bot.record('transfer');
  const exit = server.expectExit();
  server.send('drain');
  await alice.bot.chat.next('this server must stop now');
  assert.deepEqual(await transfers.next(), { host: 'next.invalid', port: 7 });
  await alice.bot.quit();
  assert.equal((await exit).code, 0);

  await server.start();
  alice = new Defender(await server.join('Alice'));
  await arrive(alice, await chatButton(alice.bot, '[Resume]'));
  assert.deepEqual(await alice.status(), before);
});

test('the proxy is asked once for each player, and is made to fall back with whoever it leaves here', async (t) => {
  const server = await startQuickly(t, { properties: { ...behindBungeeCord, 'drain-to-server': 'other' } });
  const proxy = new BungeeCord(t);
  const alice = await server.join('Alice', await proxy.route(server, 'Alice'));
  const bob = await server.join('Bob', await proxy.route(server, 'Bob'));
  await enter(bob);
  const exit = server.expectExit({ timeout: 60_000 });
  await server.run('drain', 'running now: 1');
  await alice.chat.next('being moved to another');
  await server.run('drain 600', 'or in 10 min');
  // BungeeCord falls back from a refusal with this word, and from a connection that ends without a reason.
  assert.match((await server.refused('Late', await proxy.route(server, 'Late'))).text, /about to stop.*outdated/);
  bob.command('probe home');
  for (const bot of [alice, bob]) {
    assert.equal(await bot.kicked({ timeout: 60_000 }), null);
    await bot.chat.next('Join again in a moment');
  }
  assert.deepEqual(proxy.requests.all, ['Alice: Connect other', 'Bob: Connect other']);
  assert.equal((await exit).code, 0);
});

test('Bunny finishes its run in a drain, and starts no other', async (t) => {
  const server = await startBunny(t, { tickRate: 100, seed: 2 });
  const [runner, waiter] = [new Player(await server.join('Runner')), new Player(await server.join('Waiter'))];
  await Promise.all([runner.enter(() => runner.bot.command('bunny endless'), 'Endless'), waiter.enter()]);
  await server.run('tick rate 10', '10');
  await runner.start();
  const exit = server.expectExit({ timeout: 60_000 });
  server.send('drain');
  assert.match((await waiter.bot.kicked()).text, /about to stop/);
  assert(runner.isRunning);
  server.send('tick rate 200');
  await runner.sees(/Game over/);
  assert.match((await runner.bot.kicked()).text, /about to stop/);
  assert.equal((await exit).code, 0);
});
