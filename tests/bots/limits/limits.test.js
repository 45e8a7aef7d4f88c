import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { constants, publicEncrypt, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'node:test';
import { Rcon } from 'rcon-client';
import { bomb, padded } from '../../stress/flood/frames.js';
import { descriptors } from '../../stress/support/gauges.js';
import { LightClient } from '../../stress/support/light-client.js';
import { get, portOf, scrape, withMetrics } from '../admin/helpers.js';
import { enter, goHome, startQuickly } from '../server/helpers.js';
import { binary, frame, startServer, varint, versions } from '../support/index.js';
import { LOOPBACK } from '../support/loopback.js';
import { Reader } from '../support/wire/bytes.js';

const KIB = 1024;
const ELSEWHERE = '127.0.1.1';
const PATIENCE = { timeout: 25_000 };
const linesOf = (server, pattern) => server.log.all.filter((line) => pattern.test(line));

/** A client that has got as far as `goal`, or has been refused. */
async function arrive(t, server, name, { goal = 'playing', from } = {}) {
  const client = new LightClient(server.port, name, { goal, from });
  t.after(() => client.socket.destroy());
  await client.reaches(goal);
  return client;
}

async function reasonOf(client) {
  await client.reaches('closed');
  return client.reason;
}

/** Opens sockets in turn that send `bytes` and no more. Each has a promise `ended`. */
async function stall(t, port, count, { bytes = '', from = ELSEWHERE, allowHalfOpen } = {}) {
  const sockets = [];
  while (sockets.length < count) {
    const socket = connect({ port, host: LOOPBACK, localAddress: from, allowHalfOpen });
    socket.on('error', () => socket.destroy()).resume();
    t.after(() => socket.destroy());
    sockets.push(Object.assign(socket, { ended: new Promise((resolve) => socket.on('close', resolve)) }));
    await once(socket, 'connect');
    socket.write(bytes);
  }
  return sockets;
}

test('a full table of pending logins loses the oldest of the busiest address', PATIENCE, async (t) => {
  const server = await startQuickly(t, { properties: { 'max-pending-logins': 4 } });
  const slow = await arrive(t, server, 'Slow', { goal: 'greeted' });
  const named = await arrive(t, server, 'Named', { goal: 'configuring', from: ELSEWHERE });
  const first = await arrive(t, server, 'First', { goal: 'greeted', from: ELSEWHERE });
  await server.status();
  const silent = await stall(t, server.port, 50);
  assert.match(await reasonOf(first), /Too many logins are in progress/);
  await Promise.all(silent.slice(0, 47).map(({ ended }) => ended));
  await server.join('Alice');
  assert.deepEqual([slow.closed, named.closed, silent.at(-1).destroyed], [false, false, false]);
  assert.equal(linesOf(server, /pending logins/).length, 1);
});

test('one address has a limited number of players, pending logins and attempts', PATIENCE, async (t) => {
  const properties = { ...withMetrics, 'max-connections-per-address': 3, 'shared-addresses': LOOPBACK };
  const server = await startQuickly(t, { properties });
  const from = (name, address = ELSEWHERE) => arrive(t, server, name, { from: address });
  const [ann] = [await from('Ann'), await from('Ben'), await from('Cy')];
  assert.match(await reasonOf(await from('Dee')), /Too many players are connected from your address/);
  assert.equal((await from('Ben')).stage, 'playing', 'a player may replace themselves');
  assert.equal((await from('Eve', '127.0.1.2')).stage, 'playing');
  ann.socket.end();
  await ann.reaches('closed');
  while ((await scrape(server)).players > 3);
  assert.equal((await from('Dee')).stage, 'playing');

  while (!/too often/.test(await reasonOf(await from('Fay'))));
  assert.equal((await scrape(server))['logins_total{outcome="too_often"}'], 1);

  const silent = await stall(t, server.port, 4);
  await silent[0].ended;
  for (let count = 0; count < 8; count++) assert.equal((await from(`Shared${count}`, LOOPBACK)).stage, 'playing');
  assert(!silent[1].destroyed);
});

/** A program that is the server, with a hard limit on its descriptors. */
function withDescriptors(t, count) {
  const folder = mkdtempSync(join(tmpdir(), 'rampart-'));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'run'), `#!/bin/sh\nulimit -n ${count}\nexec '${binary}' "$@"\n`, { mode: 0o700 });
  return join(folder, 'run');
}

/** Gets as far as the server's question to the session server. */
async function answerChallenge(server) {
  const client = await server.raw();
  client.handshake(versions[0]);
  client.loginStart('Mallory');
  const request = new Reader((await client.packets.next()).body);
  const [, key, challenge] = [0, 1, 2].map(() => request.bytes(request.count()));
  const seal = (bytes) =>
    frame(publicEncrypt({ key, format: 'der', type: 'spki', padding: constants.RSA_PKCS1_PADDING }, bytes));
  client.sendPacket(1, seal(randomBytes(16)), seal(challenge));
  return client;
}

test('account checks that hang end with their logins, and keep no player out', PATIENCE, async (t) => {
  const server = await startServer(t, { online: true, properties: { 'max-pending-logins': 8 } });
  await server.join('Alice');
  const atRest = descriptors(server);
  server.sessions.answerWith('hang');
  for (let count = 0; count < 40; count++) {
    const client = await answerChallenge(server);
    await server.sessions.requests.next(({ username }) => username === 'Mallory');
    client.end();
  }
  server.sessions.answerWith(null);
  await server.join('Bob');
  assert(descriptors(server) <= atRest + 8, `${descriptors(server) - atRest} more descriptors`);
});

test('with few descriptors, no kind of stranger takes more than a quarter of them', PATIENCE, async (t) => {
  const server = await startServer(t, { program: withDescriptors(t, 256) });
  const quarter = 256 / 4;
  const atRest = descriptors(server);
  // These are refused at once, and never hang up.
  const lingering = await stall(t, server.port, 2 * quarter, { bytes: Buffer.of(0), allowHalfOpen: true });
  await Promise.all(lingering.map((socket) => socket.readableEnded || once(socket, 'end')));
  const filesOpenedSince = 8;
  assert(descriptors(server) <= atRest + quarter + filesOpenedSince);
  for (const bytes of ['GET /', '']) {
    const sockets = await stall(t, server.port, quarter + 1, { bytes });
    await Promise.race(sockets.map(({ ended }) => ended));
  }
  await server.join('Alice');
  assert.deepEqual(linesOf(server, /Accepting no/), []);
});

test('only 60 refusals a minute are logged, and all are counted', PATIENCE, async (t) => {
  const server = await startQuickly(t, { properties: { ...withMetrics, 'max-players': 0 } });
  for (let count = 0; count < 100; count++) await arrive(t, server, 'Mallory');
  await server.run('list', /players online/);
  assert.equal(linesOf(server, /Refused Mallory/).length, 60);
  assert.equal((await scrape(server))['logins_total{outcome="full"}'], 100);
});

test('a frame is refused by its length, and a compressed packet by its inflated size', PATIENCE, async (t) => {
  const server = await startQuickly(t);
  const answerTo = async (goal, bytesFor) => {
    const client = await arrive(t, server, 'Mallory', { goal });
    client.write(bytesFor(client.state));
    return reasonOf(client);
  };
  for (const [goal, limit] of [['greeted', 8 * KIB], ['configuring', 64 * KIB], ['playing', 512 * KIB]]) {
    const over = new RegExp(`${limit + 1} bytes is over the limit of ${limit}`);
    assert.match(await answerTo(goal, () => varint(limit + 1)), over);
    if (goal === 'greeted') continue;
    assert.match(await answerTo(goal, (state) => bomb(state, limit + 1)), over);
    assert.match(await answerTo(goal, (state) => bomb(state, 8192 * KIB, KIB)), /not of its stated size/);
    assert.match(await answerTo(goal, (state) => padded(state, KIB, 6)), /too many blocks/);
  }
  for (const [count, size] of [[9, 64 * KIB], [1025, 256]]) {
    const bombs = (state) => Buffer.concat(Array(count).fill(bomb(state, size)));
    assert.match(await answerTo('configuring', bombs), /a login may send 1024 packets and 524288 bytes/);
  }
});

test('past the total of unsent bytes, those who do not read are dropped and the others stay', PATIENCE, async (t) => {
  const properties = { 'max-unsent-megabytes': 1, 'network-compression-threshold': -1 };
  const server = await startQuickly(t, { properties });
  const [reader, deaf] = [await arrive(t, server, 'Reader'), await arrive(t, server, 'Deaf')];
  deaf.socket.pause();
  const line = `say ${randomBytes(8 * KIB).toString('hex')}`;
  let sent = 0;
  for (; linesOf(server, /Deaf left/).length === 0; sent += line.length) {
    await Promise.all([server.run(line, /./), once(reader.socket, 'data')]);
  }
  assert.match(linesOf(server, /Deaf left/)[0], /could not keep up/);
  assert(sent < 8192 * KIB, `it took ${sent} bytes, so the limit for one client may have done it`);
  assert.deepEqual(linesOf(server, /Reader left/), []);
});

test('only 256 messages wait for a player who is still logging in', PATIENCE, async (t) => {
  const server = await startQuickly(t);
  const slow = server.connect('Slow', { knownPacks: 'manual' });
  await slow.until(() => slow.state === 'configuration', 'the configuration');
  for (let count = 1; count <= 256; count++) await server.run(`msg Slow note ${count}`, /You whisper/);
  await server.run('msg Slow one too many', /Slow has too many messages waiting/);
  await server.run('etd status Slow', /Slow has too many messages waiting/);
  slow.answerKnownPacks(true);
  await slow.chat.next(/note 256/);
  await server.run('msg Slow again', /You whisper/);
});

test('only 20 errors of plugins in the hub are logged a minute', PATIENCE, async (t) => {
  const server = await startQuickly(t);
  const alice = await server.join('Alice');
  for (let count = 0; count < 30; count++) alice.command('probe throw');
  await alice.sync();
  await server.run('list', /players online/);
  assert.equal(linesOf(server, /thrown on purpose/).length, 20);
});

for (const version of versions) {
  test(`a newcomer to a full hub is told of all, in packets of at most 64, on ${version}`, PATIENCE, async (t) => {
    const server = await startQuickly(t, { properties: { 'tick-rate': 20 } });
    await Promise.all(Array.from({ length: 99 }, (_, index) => arrive(t, server, `Guest${index}`)));
    const alice = server.connect('Alice', { version });
    const lists = alice.record('player_info');
    await alice.untilLoaded();
    assert.equal(alice.tabList.length, 100);
    assert.equal(Math.max(...lists.all.map(({ data }) => data.length)), 64);
  });
}

test('a match past max-matches does not start, and can once another has ended', async (t) => {
  const server = await startQuickly(t, { properties: { 'max-matches': 1 } });
  const [alice, bob] = [await server.join('Alice'), await server.join('Bob')];
  await enter(alice);
  await enter(bob);
  await bob.chat.next(/as many games as it can/);
  await goHome(alice);
  await enter(bob);
  await server.log.next(/Opened .* for Bob/);
});

test('a game goes to a worker that has time for it, and is refused and counted once none has', async (t) => {
  // A new game counts as 0.1% of a worker, so each has room for 10 at the most.
  const properties = { workers: 2, 'max-worker-load': 1, ...withMetrics };
  const server = await startQuickly(t, { properties });
  const bots = await Promise.all(Array.from({ length: 21 }, (_, index) => server.join(`Bot${index}`)));
  for (const bot of bots) await enter(bot);
  await Promise.any(bots.map((bot) => bot.chat.next(/as many games as it can/)));
  const metrics = await scrape(server);
  const matches = [0, 1].map((worker) => metrics[`matches{worker="${worker}"}`]);
  assert.ok(matches.every((count) => count >= 1 && count <= 10), matches.join());
  assert.equal(metrics.matches_refused_total, 21 - matches[0] - matches[1]);
});

test('running out of descriptors pauses accepting, and the players play on', PATIENCE, async (t) => {
  if (process.env.RAMPART_SANITIZED) return t.skip('UBSan needs descriptors of its own to check a pointer');
  const server = await startQuickly(t);
  const alice = await server.join('Alice');
  execFileSync('prlimit', [`--pid=${server.pid}`, `--nofile=${descriptors(server) + 5}:`]);
  const silent = await stall(t, server.port, 10);
  await server.log.next(/Accepting no connections for a moment: Too many open files/);
  await alice.sync();
  for (const socket of silent) socket.destroy();
  await server.join('Bob');
  assert.equal(linesOf(server, /Accepting no/).length, 1);
});

test('stalled requests cannot close the metrics port, and a long one is refused', PATIENCE, async (t) => {
  const server = await startQuickly(t, { properties: withMetrics });
  const port = portOf(server, 'Metrics');
  const stalled = await stall(t, port, 70, { bytes: 'GET /met' });
  await Promise.all(stalled.slice(0, 70 - 64).map(({ ended }) => ended));
  assert.equal((await get(server, '/healthz')).status, 200);
  for (const each of [port, server.port]) {
    const [socket] = await stall(t, each, 1, { bytes: `GET / HTTP/1.1\r\nLong: ${'a'.repeat(16 * KIB)}` });
    await socket.ended;
  }
});

test('silent connections cannot close the RCON port, and 128 clients may be logged in', PATIENCE, async (t) => {
  const password = 'open sesame';
  const properties = { 'enable-rcon': true, 'rcon.port': 0, 'rcon.password': password };
  const server = await startQuickly(t, { properties });
  const port = portOf(server, 'RCON');
  const logIn = () => Rcon.connect({ host: LOOPBACK, port, password, timeout: 20_000 });
  const early = await logIn();
  for (let host = 1; host <= 5; host++) {
    const [oldest] = await stall(t, port, 33, { from: `127.0.1.${host}` });
    await oldest.ended;
  }
  assert.match(await early.send('version'), /Rampart/);
  for (let count = 1; count < 128; count++) await logIn();
  await assert.rejects(logIn(), /Authentication failed/);
});

test('only 20 wrong RCON passwords a minute are logged', PATIENCE, async (t) => {
  const server = await startQuickly(t, { properties: { 'enable-rcon': true, 'rcon.port': 0, 'rcon.password': 'a' } });
  // The size, an id, the type of a login, and an empty password.
  const bytes = Buffer.from('0a000000 01000000 03000000 0000'.replaceAll(' ', ''), 'hex');
  for (let host = 1; host <= 25; host++) {
    const [guesser] = await stall(t, portOf(server, 'RCON'), 1, { bytes, from: `127.0.1.${host}` });
    await guesser.ended;
  }
  await server.run('list', /players online/);
  assert.equal(linesOf(server, /wrong password/).length, 20);
});
