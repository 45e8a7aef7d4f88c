import assert from 'node:assert/strict';
import test from 'node:test';
import { assertSilent, enter, startQuickly } from '../server/helpers.js';
import { versions } from '../support/index.js';
import { behindBungeeCord, BungeeCord, CHANNEL, networkPlugin, TRANSFER, utf } from './bungeecord.js';

test('plugin messages, cookies and transfers reach the client and come back, on every version', async (t) => {
  const server = await startQuickly(t, { files: networkPlugin() });
  for (const version of versions) {
    const bot = await server.join(`Alice${version}`, { version });
    const [messages, stored, requests, transfers] =
      ['custom_payload', 'store_cookie', 'cookie_request', 'transfer'].map((name) => bot.record(name));
    bot.command('net send my:channel 3');
    assert.deepEqual(await messages.next(), { channel: 'my:channel', data: Buffer.from('xxx') });
    bot.send('custom_payload', { channel: 'my:channel', data: Buffer.from('back') });
    await bot.chat.next('message on my:channel: back');

    bot.command('net store my:ticket 5120');
    assert.deepEqual(await stored.next(), { key: 'my:ticket', value: Buffer.alloc(5120, 'x') });
    bot.command('net request my:ticket');
    bot.command('net request bare');
    assert.deepEqual([await requests.next(), await requests.next()], [{ cookie: 'my:ticket' }, { cookie: 'bare' }]);
    await enter(bot);
    bot.send('cookie_response', { key: 'my:ticket', value: Buffer.from('one') });
    bot.send('cookie_response', { key: 'minecraft:bare' });
    await bot.chat.next('cookie my:ticket: one');
    await bot.chat.next('cookie minecraft:bare: none');

    bot.command('net transfer next.invalid 7');
    assert.deepEqual(await transfers.next(), { host: 'next.invalid', port: 7 });
    await bot.ask('net about', 'transferred: false, groups: ["default"]');
  }
});

test('a plugin can tell who has come by a transfer', async (t) => {
  const properties = { ...behindBungeeCord, 'accepts-transfers': true };
  const server = await startQuickly(t, { properties, files: networkPlugin() });
  const alice = await server.join('Alice', await new BungeeCord(t).route(server, 'Alice', { intent: TRANSFER }));
  await alice.ask('net about', 'transferred: true');
});

test('no plugin hears a cookie that was not asked for or a forged proxy, or can disconnect a client', async (t) => {
  const server = await startQuickly(t, { files: networkPlugin() });
  const bot = await server.join('Alice');
  bot.send('cookie_response', { key: 'my:ticket', value: Buffer.from('forged') });
  bot.send('custom_payload', { channel: CHANNEL, data: Buffer.concat([utf('greeting'), utf('forged')]) });
  await assertSilent(bot, /forged/);
  const mistakes = {
    'store my:ticket 5121': /5,120 bytes/, 'send my:channel 1048577': /1 MiB/, 'send BungeeCord 1': /identifier/,
    'request Ticket': /identifier/, 'transfer next.invalid 65536': /a port to 65535/,
  };
  for (const [command, cause] of Object.entries(mistakes)) {
    bot.command(`net ${command}`);
    await server.log.next(cause);
  }
  bot.send('cookie_response', { key: 'my:ticket', value: Buffer.alloc(5121) });
  assert.match((await bot.kicked()).text, /5,120 bytes/);
});

test('an order in the tab list lasts for one world, and a restyled line of chat is still logged', async (t) => {
  const server = await startQuickly(t, { files: networkPlugin() });
  const orderOfAlice = (bot) => bot.tabList.find(({ name }) => name === 'Alice').listPriority;
  const alice = await server.join('Alice');
  alice.command('net order 300');
  await alice.until(() => orderOfAlice(alice) === 300);
  const bob = await server.join('Bob', { version: versions.at(-1) });
  assert.equal(orderOfAlice(bob), 300);
  alice.say('!hi');
  await bob.chat.next('shouted !hi');
  await server.log.next('<Alice> !hi');
  await enter(alice);
  assert.equal(orderOfAlice(alice), 0);
});
