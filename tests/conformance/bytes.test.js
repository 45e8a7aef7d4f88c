// Faults of framing and of strings that users reported against other servers.
import assert from 'node:assert/strict';
import test from 'node:test';
import { startServer, versions } from '../bots/support/index.js';

const NETWORKS = { split: { split: 23 }, merged: { merge: 20 }, 'merged, then split': { merge: 10, split: 1400 } };

for (const version of versions) {
  for (const [name, network] of Object.entries(NETWORKS)) {
    test(`compressed and encrypted frames survive being ${name} on ${version}`, async (t) => {
      const properties = { 'network-compression-threshold': 64, 'tick-rate': 200 };
      const server = await startServer(t, { online: true, probe: true, properties });
      const { port } = await server.proxy(network);

      // In both directions, these packets lie on both sides of the threshold, and at it. One login may send 30 at once.
      for (const shortest of [1, 31]) {
        const bot = await server.join('Alice', { version, port });
        const messages = Array.from({ length: 30 }, (_, index) => 'x'.repeat(shortest + index));
        bot.chat.skip();
        for (const message of messages) {
          bot.say(message);
          if (message.length % 10 === 0) await bot.sync();
        }
        assert.deepEqual(bot.chat.unread.map(String), messages.map((message) => `<Alice> ${message}`));
        await bot.changeWorld(() => bot.command('probe enter room'));
        await bot.quit();
      }
    });
  }

  test(`an emoji in chat disconnects nobody on ${version}`, async (t) => {
    const server = await startServer(t);
    const bots = [await server.join('Alice', { version }), await server.join('Bob', { version })];
    const message = 'é € 😀 👩‍👩‍👧 𝕏';
    bots[0].say(message);
    for (const bot of bots) assert.equal((await bot.chat.next('<Alice>')).text, `<Alice> ${message}`);
  });
}

for (const threshold of [-1, 0, 1, 100_000]) {
  test(`a compression threshold of ${threshold} holds for every packet`, async (t) => {
    const server = await startServer(t, { properties: { 'network-compression-threshold': threshold } });
    const bot = await server.join('Alice', { knownPacks: false });
    await bot.changeWorld(() => bot.command('etd join meadow'));
    assert.equal(bot.model.frames.threshold, threshold);
  });
}

test('packets that a real client sends and the server has no use for are accepted', async (t) => {
  const server = await startServer(t);
  for (const version of versions) {
    const bot = await server.join(`On${version}`, { version });
    const unsigned = { timestamp: 0n, salt: 0n, acknowledged: Buffer.alloc(3), checksum: 1 };
    bot.send('custom_payload', { channel: 'some:mod', data: Buffer.from('hello') });
    bot.send('player_input', { inputs: { forward: true } });
    bot.send('message_acknowledgement', { count: 0 });
    bot.send('chat_session_update',
      { sessionUUID: bot.uuid, expireTime: 0n, publicKey: Buffer.alloc(294), signature: Buffer.alloc(512) });
    bot.send('chat_message', { message: 'signed', signature: Buffer.alloc(256), offset: 0, ...unsigned });
    await bot.chat.next(`<On${version}> signed`);
    bot.send('chat_command_signed', { command: 'list', argumentSignatures: [], messageCount: 0, ...unsigned });
    await bot.chat.next('players online');
  }
});
