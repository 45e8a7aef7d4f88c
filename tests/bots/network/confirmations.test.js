// What staff are told has happened is stored.
import assert from 'node:assert/strict';
import test from 'node:test';
import { Rcon } from 'rcon-client';
import { get, portOf, withMetrics } from '../admin/helpers.js';
import { startQuickly } from '../server/helpers.js';
import { LOOPBACK } from '../support/loopback.js';
import { prepareNetwork, startNetwork } from '../support/network.js';
import { postgres } from '../support/postgres.js';
import { startProxy } from '../support/proxy.js';
import { scopeOf } from '../support/scope.js';
import { listIn, refuse } from '../support/stored.js';
import { consoleSays } from './helpers.js';

const withRcon = { 'enable-rcon': true, 'rcon.port': 0, 'rcon.password': 'open sesame' };
const UNSAVED = /^Not saved yet: the database has not confirmed this/;

async function rconOf(server) {
  const port = portOf(server, 'RCON');
  const rcon = await Rcon.connect({ host: LOOPBACK, port, password: withRcon['rcon.password'], timeout: 20_000 });
  return (command) => rcon.send(command);
}

test('while the database is away a sanction holds here, is called unsaved, and is stored later', async (t) => {
  const { servers: [one] } = await startNetwork(t, ['one'], { properties: { ...withRcon, ...withMetrics } });
  const ask = await rconOf(one);
  const [ann, ben] = [await one.join('Ann', { locale: 'pt_br' }), await one.join('Ben'), await one.join('Cat')];
  for (const command of ['op Ann', 'op Cat', 'rank create vip']) assert.doesNotMatch(await ask(command), UNSAVED);
  await (await postgres()).stop({ crash: true });
  const kicked = ben.kicked();
  const commands = ['deop Ben', 'ban Ben', 'ban Ben', 'ban-ip 203.0.113.9', 'deop Cat', 'whitelist add Cat',
    'mute Cat 1h', 'rank grant Cat vip', 'rank weight vip 5', 'vanish on Cat'];
  for (const command of commands) assert.match(await ask(command), UNSAVED, command);
  assert.match(String(await kicked), /banned/);
  await ann.ask('tempban Dan 1d', /^Ainda não foi salvo.*Dan foi banido/);
  await one.log.next(/The shared database is away/);
  assert.deepEqual([(await get(one, '/readyz')).status, (await get(one, '/healthz')).status], [503, 200]);

  await (await postgres()).start();
  await one.log.next(/The shared database is back/);
  await consoleSays(one, 'ban Ben', /banned already/, /] Ben is banned already$/);
  assert.equal((await get(one, '/readyz')).status, 200);
  await one.kill();
  await one.start();
  assert.match(String(await one.refused('Ben')), /banned/);
  await one.run('mutelist', /Cat/);
  await one.run('history Ben', /entries: 1/);
  assert.deepEqual(listIn(one, 'ops.json').map(({ name }) => name), ['Ann']);
});

test('a server that is cut off confirms nothing before it notices, and undoes no other\'s ban later', async (t) => {
  const { database, prepare } = await prepareNetwork(t, [], { properties: { 'database-lease-seconds': 60 } });
  const link = await startProxy(scopeOf(t), (await postgres()).port, {});
  const one = await (await prepare('one', { ...withRcon, 'database-url': database.urlAt(link.port) })).start();
  const two = await (await prepare('two')).start();
  const ask = await rconOf(one);
  await one.join('Eve');
  link.stall();
  const late = (await rconOf(one))('op Eve');
  assert.match(await ask('tempban Dan 1h first'), UNSAVED);
  assert.match(await late, UNSAVED);
  await two.run('ban Dan second', /] Banned Dan/);
  for (const command of ['op Eve', 'deop Eve']) await two.run(command, /] Made Eve/);
  link.recover();
  for (const list of ['banned-players', 'ops']) {
    const isDropped = (line) => line.includes(`list:${list} that had waited, since another server's is newer`);
    while (!one.log.all.some(isDropped)) await one.log.next(/Dropped a change/);
  }
  assert.deepEqual(listIn(two, 'ops.json'), []);
  await consoleSays(one, 'banlist', /Dan/, /second/);
  assert.deepEqual(listIn(two, 'banned-players.json').map(({ reason }) => reason), ['second']);
});

test('a drain during an outage ends only once the database has taken what waited', async (t) => {
  const { servers: [one] } = await startNetwork(t, ['one']);
  const ann = await one.join('Ann');
  await (await postgres()).stop({ crash: true });
  await one.run('mute Ann', /Not saved yet/);
  const kicked = ann.kicked();
  await one.run('drain 0', /The drain waits up to/);
  await kicked;
  await (await postgres()).start();
  await one.log.next(/Stopped/);
  await one.stop();
  await one.start();
  await one.run('mutelist', /Ann/);
});

test('two servers that ban at once lose neither ban', async (t) => {
  const { servers } = await startNetwork(t, ['one', 'two']);
  const names = servers.map((_, side) => Array.from({ length: 20 }, (_unused, number) => `Cheat${side}x${number}`));
  await Promise.all(servers.map(async (server, side) => {
    for (const name of names[side]) await server.run(`ban ${name}`, new RegExp(`] Banned ${name}$`));
  }));
  assert.deepEqual(listIn(servers[0], 'banned-players.json').map(({ name }) => name).sort(), names.flat().sort());
  for (const server of servers) await consoleSays(server, 'banlist', /There are/, /There are 40 /);
});

test('a full disk is not hidden from whoever mutes, and a shorter ban names the one that stands', async (t) => {
  const server = await startQuickly(t);
  await server.join('Ann');
  const mend = refuse(server, 'INSERT', 'plugin_data');
  await server.run('mute Ann', /Not saved yet.*Muted Ann/);
  mend();
  await server.run('mute Ann', /] Muted Ann/);
  await server.run('tempban Ben 7d', /Banned Ben until/);
  await server.run('tempban Ben 1d', /Ben is banned already, until \d{4}-.*pardon them first/);
});
