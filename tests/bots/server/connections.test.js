import assert from 'node:assert/strict';
import test from 'node:test';
import { frame, string, varint, versions } from '../support/index.js';
import { contentsOf, enter, give, listedFor, spawnPoint, startQuickly } from './helpers.js';

const [version] = versions;
const [STATUS, LOGIN] = [1, 2];
const [LOGIN_FINISHED, ACKNOWLEDGE] = [2, 3];
const bytes = (...values) => Buffer.from(values);

const badFrames = {
  'an endless length': bytes(0xff, 0xff, 0xff, 0xff, 0xff, 0xff),
  'a length over the limit': varint(2_000_000),
  'an unknown id': frame(varint(0x7e)),
  'an endless id': frame(bytes(0xff, 0xff, 0xff, 0xff, 0xff, 0xff)),
  'a body cut short or left over': frame(bytes(0, 0x80)),
};

async function logIn(client) {
  client.handshake(version);
  client.loginStart('Mallory');
  await client.packets.next(({ id }) => id === LOGIN_FINISHED);
}

const reach = {
  handshake: () => {},
  status: (client) => client.handshake(version, STATUS),
  login: (client) => client.handshake(version, LOGIN),
  'the end of the login': logIn,
  configuration: (client) => logIn(client).then(() => client.sendPacket(ACKNOWLEDGE)),
};

/** Each is a state and what is sent in it. */
const badSequences = {
  'an unknown intent': ['handshake', (client) => client.handshake(version, 9)],
  'two status requests': ['status', (client) => client.write(bytes(1, 0, 1, 0))],
  'a name with a line break': ['login', (client) => client.loginStart('a\nb')],
  'a name of 17 letters': ['login', (client) => client.loginStart('a'.repeat(17))],
  'an empty name': ['login', (client) => client.loginStart('')],
  'an acknowledgement in place of a name': ['login', (client) => client.sendPacket(ACKNOWLEDGE)],
  'a key that nobody asked for': ['login', (client) => client.sendPacket(1, string('a'), string('b'))],
  'a second name': ['the end of the login', (client) => client.loginStart('Alice')],
  'a configuration that skips to its end': ['configuration', (client) => client.sendPacket(ACKNOWLEDGE)],
};
for (const state of Object.keys(reach)) {
  for (const [name, sent] of Object.entries(badFrames)) {
    badSequences[`${name} in ${state}`] = [state, (client) => client.write(sent)];
  }
}

test('a malformed packet before play closes that connection alone', async (t) => {
  const server = await startQuickly(t, { properties: { 'network-compression-threshold': -1 } });
  const alice = await server.join('Alice');
  for (const [name, [state, send]] of Object.entries(badSequences)) {
    const client = await server.raw();
    await reach[state](client);
    send(client);
    await assert.doesNotReject(client.closed(), name);
  }
  await alice.sync();
  assert.deepEqual(listedFor(alice), ['Alice']);
  await server.join('Mallory');
});

/** Each is a packet's name and its body. */
const badPlayPackets = {
  'a body cut short': ['position', bytes(1, 2, 3)],
  'a spare byte': ['held_item_slot', bytes(0, 1, 0)],
  'a hotbar slot past the last': ['held_item_slot', bytes(0, 9)],
  'a negative hotbar slot': ['held_item_slot', bytes(0xff, 0xff)],
  'a yaw that is not a number': ['look', bytes(0x7f, 0xc0, 0, 0, 0, 0, 0, 0, 0)],
  'an infinite aim': ['use_item', bytes(0, 1, 0x7f, 0x80, 0, 0, 0, 0, 0, 0)],
  'an unknown click mode': ['window_click', bytes(0, 0, 0, 36, 0, 7, 0, 0)],
  'a string longer than its packet': ['chat_command', bytes(100, 65)],
  'a command with a line break': ['chat_command', string('help\n[00:00:00 info] forged')],
  'a command with a colour code': ['chat_command', string('§chelp')],
};

test('a malformed packet in play disconnects its sender alone, who keeps their items', async (t) => {
  const server = await startQuickly(t);
  const alice = await server.join('Alice');
  let mallory = await server.join('Mallory');
  await give(server, 'Mallory', 'stone', 5);
  for (const [index, [name, [packet, body]]] of Object.entries(badPlayPackets).entries()) {
    if (index % 2 === 1) await enter(mallory);
    mallory.sendRaw(Buffer.concat([varint(mallory.packetId(packet)), body]));
    assert.match((await mallory.kicked()).text, /Bad packet|Illegal characters/, name);
    mallory = await server.join('Mallory');
    assert.deepEqual([contentsOf(mallory), mallory.position], [{ 36: '5 stone' }, spawnPoint], name);
  }
  mallory.sendRaw(varint(0x7fff));
  assert.match((await mallory.kicked()).text, /Bad packet/);
  await alice.sync();
  assert.deepEqual(server.log.all.filter((line) => /error\]|forged/.test(line)), []);
});

test('a flood of chat disconnects its sender alone', async (t) => {
  const server = await startQuickly(t);
  const [alice, mallory] = [await server.join('Alice'), await server.join('Mallory')];
  for (let line = 0; line < 500; line++) mallory.say('flood');
  assert.match((await mallory.kicked()).text, /spam/i);
  await alice.chat.next('Mallory left the game');
  assert(alice.chat.all.length < 200);
});

test('a client that stops answering is dropped, and one that answers stays', async (t) => {
  const server = await startQuickly(t, { properties: { 'tick-rate': 20 } });
  const alice = await server.join('Alice');
  const challenges = alice.record('keep_alive');
  const [silent, halfway] = [await server.raw(), await server.raw()];
  halfway.handshake(version);
  const mute = await server.join('Mute', { answerKeepAlive: false });

  const timeout = 45_000;
  assert.equal((await mute.kicked({ timeout })).text, 'Timed out');
  await Promise.all([silent.closed(), halfway.closed()]);
  await alice.chat.next('Mute left the game');
  assert(challenges.all.length >= 2, 'a vanilla client gives up after 30 seconds of silence');
});
