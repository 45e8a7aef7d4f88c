import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import test from 'node:test';
import { Rcon } from 'rcon-client';
import { LOOPBACK } from '../support/loopback.js';
import { listIn } from '../support/stored.js';
import { portOf, startAwkward } from './helpers.js';

const PASSWORD = 'open sesame';
const [ANSWER, COMMAND, LOGIN] = [0, 2, 3];
const properties = { 'enable-rcon': true, 'rcon.port': 0, 'rcon.password': PASSWORD };

const logIn = (server, password = PASSWORD) =>
  Rcon.connect({ host: LOOPBACK, port: portOf(server, 'RCON'), password, timeout: 20_000 });

function packet(id, type, body = '') {
  const bytes = Buffer.concat([Buffer.alloc(12), Buffer.from(`${body}\0\0`)]);
  [bytes.length - 4, id, type].forEach((number, index) => bytes.writeInt32LE(number, 4 * index));
  return bytes;
}

/** Sends all at once, and returns the packets that came before the server hung up. */
async function exchange(server, ...packets) {
  const socket = connect(portOf(server, 'RCON'), LOOPBACK).end(Buffer.concat(packets));
  const chunks = [];
  await once(socket.on('data', (chunk) => chunks.push(chunk)), 'close');
  const answers = [];
  for (let rest = Buffer.concat(chunks); rest.length > 0; rest = rest.subarray(4 + rest.readInt32LE(0))) {
    const body = rest.subarray(12, rest.readInt32LE(0) + 2);
    answers.push({ id: rest.readInt32LE(4), type: rest.readInt32LE(8), body });
  }
  return answers;
}

test('every command is answered: late output, none, an error, one that never ends, and stop', async (t) => {
  const server = await startAwkward(t, { properties });
  const [rcon, patient] = [await logIn(server), await logIn(server)];
  const lingering = patient.send('awkward linger');
  const alice = await server.join('Alice');
  assert.match(await rcon.send('list'), /^There are 1 of .*: Alice$/);
  assert.equal(await rcon.send('/give Alice stone 2'), 'Gave 2 stone to Alice');
  assert.match(await rcon.send('tps'), /^Worker \d: .*\nWorker \d: .*$/);
  assert.equal(await rcon.send('reload probe'), 'Reloaded Probe');
  assert.match(await rcon.send('backup'), /^Saved a backup in backups\//);
  assert.equal(await rcon.send('awkward silence'), '');
  assert.equal(await rcon.send(''), '');
  assert.match(await rcon.send('frobnicate'), /^Unknown command/);
  assert.match(await rcon.send('probe throw'), /^The command failed/);
  await rcon.send('say olá 🏰');
  await alice.chat.next('[Rcon] olá 🏰');
  await rcon.send('ban Mallory');
  assert.equal(listIn(server, 'banned-players.json')[0].source, 'Rcon');
  assert.equal(await lingering, 'lingering');

  const exit = server.expectExit();
  assert.equal(await rcon.send('stop'), '');
  assert.equal((await exit).code, 0);
  assert(!server.log.all.join().includes(PASSWORD));
});

test('a long answer is split between characters, and requests are answered in order', async (t) => {
  const server = await startAwkward(t, { properties });
  const answers = await exchange(server, packet(1, LOGIN, PASSWORD), packet(2, COMMAND, 'awkward repeat 4000 €'),
    packet(3, 100), packet(4, COMMAND, 'list'));
  assert.deepEqual(answers.map(({ id }) => id), [1, 2, 2, 2, 3, 4]);
  const parts = answers.filter(({ id }) => id === 2);
  assert(parts.every(({ type, body }) => type === ANSWER && body.length <= 4096));
  assert.equal(parts.map(({ body }) => body.toString()).join(''), '€'.repeat(4000));
});

test('nothing runs without the password, and five wrong ones shut the address out', async (t) => {
  const server = await startAwkward(t, { properties });
  const early = await logIn(server);
  for (const bytes of [packet(7, COMMAND, 'op Mallory'), Buffer.from('ffffff7f', 'hex'), Buffer.alloc(4)]) {
    assert.deepEqual((await exchange(server, bytes)).map(({ id }) => id), [-1]);
  }
  assert.deepEqual(listIn(server, 'ops.json'), []);
  for (const guess of ['', 'open', `${PASSWORD} `, 'OPEN SESAME']) {
    await assert.rejects(logIn(server, guess), /Authentication failed/);
  }
  await (await logIn(server)).end();
  await assert.rejects(logIn(server, 'fifth'), /Authentication failed/);
  await server.log.next(/shut out for a minute/);
  await assert.rejects(logIn(server), /Authentication failed/);
  assert.match(await early.send('version'), /Rampart \d/);
  await early.end();
});

test('RCON stays off with an empty password, and takes one from RCON_PASSWORD_FILE', async (t) => {
  const empty = { ...properties, 'rcon.password': '' };
  const off = await startAwkward(t, { properties: empty });
  await off.log.next(/RCON stays off, since rcon.password is empty/);
  assert.doesNotMatch(off.log.all.join('\n'), /RCON on/);

  const env = { RCON_PASSWORD_FILE: 'secret' };
  const on = await startAwkward(t, { properties, files: { secret: 'from a file\n' }, env });
  await assert.rejects(logIn(on), /Authentication failed/);
  await (await logIn(on, 'from a file')).end();
});

test('a client has 10 s to log in, and may then stay', { timeout: 60_000 }, async (t) => {
  const server = await startAwkward(t, { properties });
  const admitted = await logIn(server);
  const began = performance.now();
  const [silent, halfway] = [0, 1].map(() => connect(portOf(server, 'RCON'), LOOPBACK).resume());
  halfway.write(packet(1, LOGIN, PASSWORD).subarray(0, -1));
  await Promise.all([once(silent, 'close'), once(halfway, 'close')]);
  assert(performance.now() - began >= 10_000);
  assert.match(await admitted.send('version'), /Rampart/);
});
