import assert from 'node:assert/strict';
import test from 'node:test';
import { startServer, versions } from '../bots/support/index.js';

/** 1.8, 1.21.11, the next release, a snapshot, and what pinging tools send. */
const OTHER_PROTOCOLS = [47, 774, 778, 0x40000130, -1];

test('the server list answers each served client with its own protocol number', async (t) => {
  const server = await startServer(t);
  for (const version of versions) assert.equal((await server.status(version)).version.protocol, version);
});

test('the server list shows any other client as incompatible, with the releases to pick', async (t) => {
  const server = await startServer(t);
  for (const protocol of OTHER_PROTOCOLS) {
    const { version } = await server.status(protocol);
    assert.ok(versions.includes(version.protocol), `${protocol} was answered with ${version.protocol}`);
    assert.match(version.name, /26\.1.*26\.3/);
  }
});

test('any other client is told at login which releases to pick in the launcher', async (t) => {
  const server = await startServer(t, { online: true });
  for (const protocol of OTHER_PROTOCOLS) {
    const client = await server.raw();
    client.handshake(protocol);
    client.loginStart('Alice');
    const reason = JSON.stringify(await client.nextJson());
    for (const word of ['26.1', '26.2', '26.3', 'launcher']) assert.ok(reason.includes(word), `${protocol}: ${reason}`);
    await client.closed();
  }
});
