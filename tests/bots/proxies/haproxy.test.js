import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import test from 'node:test';
import { startQuickly } from '../server/helpers.js';
import { binary, versions } from '../support/index.js';
import { LOOPBACK } from '../support/loopback.js';
import { scopeOf } from '../support/scope.js';

const trusting = { 'proxy-protocol-addresses': LOOPBACK };

/** Starts HAProxy before `server`. It takes every client to come from `source`. Returns the options to join with. */
async function startHaproxy(t, server, serverOptions, source = 'ipv4(203.0.113.7)') {
  // HAProxy inherits a socket that listens already, so there is no port to guess and no start to wait for.
  const listener = createServer();
  await once(listener.listen(0, LOOPBACK), 'listening');
  const { port } = listener.address();
  server.write(`haproxy-${port}.cfg`, `global
    nbthread 1
    maxconn 16
  listen minecraft
    mode tcp
    bind fd@3
    timeout connect 1m
    timeout client 1m
    timeout server 1m
    tcp-request connection set-src ${source}
    server rampart ${LOOPBACK}:${server.port} ${serverOptions}\n`);
  const haproxy = spawn('/usr/sbin/haproxy', ['-db', '-f', join(server.dir, `haproxy-${port}.cfg`)],
    { stdio: ['ignore', 'ignore', 'inherit', listener._handle.fd] });
  listener.close();
  await once(haproxy, 'spawn');
  scopeOf(t).defer(() => haproxy.kill('SIGKILL'));
  return { port };
}

test('HAProxy names the player\'s address in both versions, for bans and limits too', async (t) => {
  const server = await startQuickly(t, { online: true, properties: { ...trusting, 'max-connections-per-address': 1 } });
  const text = await startHaproxy(t, server, 'send-proxy check');
  const binaryV6 = await startHaproxy(t, server, 'send-proxy-v2 proxy-v2-options crc32c check', 'ipv6(2001:db8::7)');
  await server.join('Alice', text);
  await server.log.next(/Alice joined from 203\.0\.113\.7:\d+/);
  const bob = await server.join('Bob', binaryV6);
  await server.log.next(/Bob joined from \[2001:db8::7\]:\d+/);
  assert.match((await server.refused('Carol', text)).text, /from your address/);
  const kicked = bob.kicked();
  await server.run('ban-ip Bob', 'Banned IP 2001:db8::7');
  await kicked;
  assert.match((await server.refused('Dave', binaryV6)).text, /IP address is banned/);

  assert.match(await (await fetch(`http://${LOOPBACK}:${text.port}/pack.zip`)).text(), /no such file/);
  const env = { ...process.env, SERVER_PORT: server.port };
  assert.equal(spawnSync(binary, ['--dir', server.dir, '--ping'], { env }).status, 0);
  assert.deepEqual(server.log.all.filter((line) => line.includes('Dropped')), []);
});

test('a header may come byte by byte, but a load balancer must send one', async (t) => {
  const server = await startQuickly(t, { properties: trusting });
  const slow = await server.raw();
  for (const byte of Buffer.from('PROXY TCP4 203.0.113.7 127.0.0.1 1 2\r\n')) {
    slow.write(Buffer.of(byte));
    await server.run('list', 'players online');
  }
  assert.equal((await slow.status(versions[0])).players.online, 0);

  await server.refused('Alice', await startHaproxy(t, server, ''));
  await server.log.next(/warning.*in proxy-protocol-addresses: it began with no PROXY header/);
});

test('a header from any other address is not believed, and the log says what to set', async (t) => {
  const server = await startQuickly(t, { properties: { 'proxy-protocol-addresses': '192.0.2.0/24' } });
  for (const option of ['send-proxy', 'send-proxy-v2']) {
    await server.refused('Alice', await startHaproxy(t, server, option));
    await server.log.next(/warning.*from 127\.0\.0\.1:\d+ for its PROXY header.*proxy-protocol-addresses/);
  }
  await server.join('Bob');
});
