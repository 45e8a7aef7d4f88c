import assert from 'node:assert/strict';
import test from 'node:test';
import { assertSilent, startQuickly } from '../server/helpers.js';
import { offlineUuid, versions } from '../support/index.js';
import { behindBungeeCord, BungeeCord, networkPlugin, skin, TOKEN } from './bungeecord.js';

test('BungeeGuard gives the account, the skin and the address, and nobody sees its token', async (t) => {
  const server = await startQuickly(t, { online: true, properties: behindBungeeCord });
  const proxy = new BungeeCord(t);
  const alice = await server.join('Alice', await proxy.route(server, 'Alice'));
  const account = offlineUuid('account of Alice');
  await server.log.next(`Alice joined from 203.0.113.7 as ${account}`);
  assert.deepEqual(alice.tabList.map(({ uuid, properties }) => [uuid, properties]), [[account, [skin]]]);

  assert.match((await server.refused('Direct')).text, /through its proxy/);
  await server.log.next('not through a proxy with ip_forward and BungeeGuard');
  for (const [token, cause] of [[null, /needs the BungeeGuard plugin/], ['a guess', /token is wrong/]]) {
    assert.match((await server.refused('Alice', await proxy.route(server, 'Alice', { token }))).text, /not verify/);
    await server.log.next(cause);
  }
  await alice.sync();
  assert.deepEqual(server.log.all.filter((line) => line.includes(TOKEN)), []);
  assert.deepEqual(server.sessions.requests.all, []);
});

test('forwarding that is not turned on is named in the log, and not believed', async (t) => {
  const server = await startQuickly(t, { properties: { 'network-compression-threshold': -1 } });
  const alice = await server.join('Alice', await new BungeeCord(t).route(server, 'Alice'));
  await server.log.next(/warning.*BungeeCord's forwarding from 127.0.0.1.*bungeeguard-forwarding/);
  assert.equal(alice.uuid, offlineUuid('Alice'));
  await server.run('connect lobby Alice', 'No proxy forwards');

  // Velocity and Gate hang up when a login succeeds without their forwarding having been asked for.
  const velocity = await server.raw();
  velocity.handshake(versions[0]);
  velocity.loginStart('Bob');
  await velocity.packets.next();
  velocity.end();
  await server.log.next(/Bob .* hung up as a proxy does.*velocity-forwarding/);
});

test('plugins ask the proxy, and reach other servers through it, on every version', async (t) => {
  const options = { properties: behindBungeeCord, files: networkPlugin() };
  const [lobby, arena] = [await startQuickly(t, options), await startQuickly(t, options)];
  const proxy = new BungeeCord(t);
  const bob = await arena.join('Bob', await proxy.route(arena, 'Bob', { name: 'arena' }));
  for (const version of versions) {
    const alice = await lobby.join(`Alice${version}`, { version, ...await proxy.route(lobby, `Alice${version}`) });
    await alice.ask('net count arena', 'proxy: arena has 1');
    alice.command(`net forward arena hello${version}`);
    await bob.chat.next(`proxy: greeting hello${version}`);
  }
  // This is three times what Bob's own client may send at once.
  const sender = await lobby.join('Sender', await proxy.route(lobby, 'Sender'));
  sender.command('net flood arena 100');
  sender.command('net forward arena last');
  await bob.chat.next('proxy: greeting last');
});

test('a command or an NPC sends a player to a server of the proxy', async (t) => {
  const server = await startQuickly(t, {
    properties: behindBungeeCord,
    files: {
      'permissions.yml': { groups: { default: ['rampart.command.connect', 'rampart.connect.arena'] } },
      'plugins/EternalTD/npcs/ferry.yml': { name: 'Ferry', entityType: 'GOAT', offset: '1, 0, 1', server: 'islands' },
    },
  });
  const proxy = new BungeeCord(t);
  const alice = await server.join('Alice', await proxy.route(server, 'Alice'));
  const bia = await server.join('Bia', { locale: 'pt_br', ...await proxy.route(server, 'Bia') });
  await alice.ask('connect staff', 'You may not go to staff');
  await bia.ask('connect staff', 'Você não pode ir para staff');
  alice.command('connect arena Bia');
  await assertSilent(alice, /Asked the proxy/);
  await alice.ask('connect arena', 'Asked the proxy to move 1 player(s) to arena');
  await proxy.requests.next('Alice');
  await server.run(`connect ${'a'.repeat(256)} Bia`, 'at most 255');
  await server.run('connect staff bia', 'Asked the proxy');
  await proxy.requests.next('Bia');
  bia.rightClickEntity(bia.entities('goat')[0]);
  await proxy.requests.next('Bia');
  assert.deepEqual(proxy.requests.all, ['Alice: Connect arena', 'Bia: Connect staff', 'Bia: Connect islands']);
  await server.run('connect all @a', 'move 2');
  await proxy.requests.next('Connect all');
  await proxy.requests.next('Connect all');
});
