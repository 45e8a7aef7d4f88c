import assert from 'node:assert/strict';
import test from 'node:test';
import { frame, versions } from '../support/index.js';
import { listIn } from '../support/stored.js';
import { avatarOf, contentsOf, give, joinMeadow, listedFor, startQuickly } from './helpers.js';

test('a verified player has their account\'s UUID, spelling and skin, and the others see it', async (t) => {
  const server = await startQuickly(t, { online: true, https: true });
  const account = server.sessions.profile('Alice');
  const alice = await server.join('aLICE');
  assert.equal(alice.uuid, account.id);
  for (const version of versions) {
    const viewer = await server.join(`Viewer${version}`, { version });
    for (const bot of [alice, viewer]) {
      const { name, properties } = bot.tabList.find(({ uuid }) => uuid === account.id);
      assert.deepEqual([name, properties], ['Alice', account.properties]);
    }
    assert.equal((await avatarOf(alice, viewer)).metadata.player_mode_customisation, 0x7f);
  }
});

test('a session server with an untrusted certificate is not asked', async (t) => {
  const server = await startQuickly(t, { online: true, https: 'untrusted' });
  assert.match((await server.refused('Alice')).text, /unavailable/);
  await server.log.next(/Refused Alice.*certificate/);
  assert.deepEqual(server.sessions.requests.all, []);
});

test('every answer but a profile refuses the login with its reason, and evicts nobody', async (t) => {
  const server = await startQuickly(t, { online: true });
  const alice = await server.join('Alice');
  assert.match((await server.refused('Alice', { authenticate: false })).text, /Could not verify/);
  const answers = [
    [204, /Could not verify/], [429, /busy/], [500, /unavailable/], [503, /unavailable/],
    [{ status: 200, body: '<html>' }, /unavailable/],
    [{ status: 200, body: server.sessions.profile('Mallory') }, /Could not verify/],
  ];
  for (const [answer, reason] of answers) {
    server.sessions.answerWith(answer);
    assert.match((await server.refused('Alice')).text, reason);
  }
  await alice.sync();
  assert.deepEqual(listedFor(alice), ['Alice']);
});

test('a session server that hangs times out, and holds up neither ticks nor other logins', async (t) => {
  const server = await startQuickly(t, { online: true });
  const alice = await server.join('Alice');
  server.sessions.answerWith('hang');
  const stuck = server.connect('Stuck');
  stuck.expectEnd();
  await server.sessions.requests.next(({ username }) => username === 'Stuck');
  server.sessions.answerWith(null);
  await alice.ticks(20);
  await server.join('Bob');
  assert(stuck.connected, 'the others had to wait for the time-out');
  assert.match((await stuck.kicked({ timeout: 20_000 })).text, /unavailable/);
});

test('a login that fails the encryption challenge never reaches the session server', async (t) => {
  const server = await startQuickly(t, { online: true });
  const client = await server.raw();
  client.handshake(versions[0]);
  client.loginStart('Alice');
  assert.equal((await client.packets.next()).id, 1);
  client.sendPacket(1, frame(Buffer.alloc(128, 1)), frame(Buffer.alloc(128, 2)));
  assert.match(JSON.stringify(await client.nextJson()), /challenge/);
  await client.closed();
  assert.deepEqual(server.sessions.requests.all, []);
});

test('online, op takes the UUID of an account that has joined', async (t) => {
  const server = await startQuickly(t, { online: true });
  await (await server.join('Alice')).quit();
  await server.run('op Stranger', /never joined/);
  await server.run('op alice', /Made Alice a server operator/);
  assert.deepEqual(listIn(server, 'ops.json').map(({ uuid }) => uuid), [server.sessions.profile('Alice').id]);
});

test('offline, a player has vanilla\'s UUID for their name and nobody is asked', async (t) => {
  const server = await startQuickly(t);
  assert.equal((await server.join('Notch')).uuid, 'b50ad385-829d-3141-a216-7e7d7539ba7f');
  assert.deepEqual(server.sessions.requests.all, []);
});

for (const online of [true, false]) {
  test(`${online ? 'online' : 'offline'}, a second login replaces the first and loses nothing`, async (t) => {
    const server = await startQuickly(t, { online });
    const bob = await server.join('Bob');
    let alice = await server.join('Alice');
    for (const [round, goOn] of [() => {}, joinMeadow, (bot) => bot.click(36)].entries()) {
      await give(server, 'Alice', 'stone');
      await goOn(alice);
      await alice.sync();
      const reason = alice.kicked();
      alice = await server.join('Alice');
      assert.match((await reason).text, /another location/);
      assert.deepEqual(contentsOf(alice), { 36: `${round + 1} stone` });
    }
    await bob.sync();
    assert.deepEqual([listedFor(bob), bob.entities('player').length], [['Alice', 'Bob'], 1]);
  });
}
