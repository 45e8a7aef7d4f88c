import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { startQuickly } from '../server/helpers.js';
import { binary, failToStart, offlineUuid, prepareServer, startServer, varint, versions } from '../support/index.js';
import { listIn, offeredTo } from './helpers.js';

const projectFile = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const named = (name, rest) => ({ uuid: offlineUuid(name), name, ...rest });
const ban = (expires) => ({ created: '2024-05-01 10:00:00 +0200', source: 'Olive', expires, reason: 'Spam' });
const pngHeader = (side) =>
  Buffer.from(`89504e470d0a1a0a0000000d49484452${side.toString(16).padStart(8, '0').repeat(2)}0806`, 'hex');

const settings = (bot, enableServerListing) => bot.send('settings', {
  locale: 'en_us', viewDistance: 2, chatFlags: 0, chatColors: true, skinParts: 0, mainHand: 1,
  enableTextFiltering: false, enableServerListing, particleStatus: 'all',
});

test('the files of a vanilla or Paper server work as they are', async (t) => {
  const files = {
    'server.properties': projectFile('tests/bots/admin/fixtures/server.properties'),
    'permissions.yml': '',
    'ops.json': [named('Olive', { level: 3, bypassesPlayerLimit: false })],
    'whitelist.json': ['Alice', 'Bob', 'Carol'].map((name) => named(name)),
    'banned-players.json': [
      named('Alice', ban('2024-06-01 10:00:00 +0200')), named('Bob', ban('2999-01-01 00:00:00 -0500')),
    ],
    'banned-ips.json': [{ ip: '0:0:0:0:0:0:0:1', ...ban('forever') }],
  };
  const server = await startQuickly(t, { files });
  const warnings = server.log.all.filter((line) => /server\.properties/.test(line));
  assert.equal(warnings.length, 2);
  assert.match(warnings[0], /line 39: view-distance is '64'.*using 32/);
  assert.match(warnings[1], /no effect: allow-flight, .*level-type, .*spawn-protection$/);
  assert.equal((await server.status()).description, '§6E=mc²: café 🏰\n§r#2 R&D');

  const alice = await server.join('Alice');
  const pack = await alice.packs.next();
  assert.deepEqual([pack.url, pack.prompt.text, pack.prompt.colorOf('Please!')],
    ['https://packs.invalid/pack.zip?dl=1', 'Please!', 'gold']);
  assert.equal((await server.refused('Bob')).text,
    'You are banned from this server. Reason: Spam\nYour ban ends on 2999-01-01 00:00:00 -0500');
  assert.match((await server.refused('Dave')).text, /whitelist/);
  const offered = offeredTo(await server.join('Olive'));
  assert.deepEqual([offered.includes('ban'), offered.includes('stop')], [true, false]);
  await server.run('pardon-ip ::1', 'Unbanned IP ::1');
  await server.run('ban Carol', 'Banned Carol');
  const others = listIn(server, 'banned-players.json').filter(({ name }) => name !== 'Carol');
  assert.deepEqual(others, files['banned-players.json'].slice(1));
});

test('--check names the keys without effect and offline mode, and counts neither as a fault', async (t) => {
  const { dir } = await prepareServer(t, { properties: { 'allow-flight': true } });
  const report = execFileSync(binary, ['--dir', dir, '--check'], { encoding: 'utf8' });
  assert.match(report, /no effect: allow-flight\n.*anyone can join/);
});

test('a folder takes one server at a time, and a killed one leaves it free', async (t) => {
  const server = await startQuickly(t);
  const { status, stdout } = spawnSync(binary, ['--dir', server.dir], { encoding: 'utf8', input: 'stop\n' });
  assert.match(stdout, /another server is running in/);
  assert.deepEqual([status, readdirSync(join(server.dir, 'logs'))], [1, ['latest.log']]);
  await server.kill();
  await server.start();
});

test('the environment wins over the file and leaves it alone', async (t) => {
  const env = {
    MOTD: 'One\\nTwo §a= é', MAX_PLAYERS: '7', MODE: 'creative', ONLINE_MODE: 'FALSE', ENABLE_WHITELIST: 'false',
    OPS: ` Alice , ${offlineUuid('Bob')}`,
  };
  const server = await startServer(t, { env, online: true, args: ['nogui'], properties: { motd: 'From the file' } });
  const { description, players } = await server.status();
  assert.deepEqual([description, players.max], ['One\nTwo §a= é', 7]);
  for (const name of ['Alice', 'Bob']) {
    const bot = await server.join(name);
    assert.deepEqual([bot.gameMode, offeredTo(bot).includes('stop')], ['creative', true]);
  }
  assert.deepEqual(listIn(server, 'ops.json').map(({ name }) => name).sort(), ['Alice', 'Bob']);
  assert.doesNotMatch(server.read('server.properties'), /One|creative/);
  await server.run('whitelist on', /turned on, but .*ENABLE_WHITELIST turns it off at the next start/);
  await server.run('whitelist off', /turned off$/);
  assert.match((await failToStart(t, { env: { ONLINE_MODE: 'no' } })).lines[0], /variable ONLINE_MODE is 'no'/);
});

test('a server.properties that is not UTF-8 is read as ISO 8859-1, as vanilla does', async (t) => {
  const files = { 'server.properties': Buffer.from('motd=§6Café \\u20ac\\é', 'latin1') };
  assert.equal((await (await startQuickly(t, { files })).status()).description, '§6Café €é');
});

test('the server list shows the icon, hex colours, and the players who allow it', async (t) => {
  const icon = pngHeader(64);
  const properties = { motd: '§lA§x§F§F§8§8§0§0B§rC' };
  const server = await startQuickly(t, { files: { 'server-icon.png': icon }, properties });
  const [alice, bob] = [await server.join('Alice'), await server.join('Bob')];
  settings(alice, true);
  settings(bob, false);
  await Promise.all([alice.sync(), bob.sync()]);
  const { favicon, description, players } = await server.status();
  assert.equal(favicon, `data:image/png;base64,${icon.toString('base64')}`);
  assert.deepEqual(description,
    { text: '§lA', extra: [{ text: 'B', color: '#FF8800' }, { text: 'C', color: 'gray' }] });
  assert.deepEqual(players.sample.sort((a, b) => a.name.localeCompare(b.name)),
    [{ id: alice.uuid, name: 'Alice' }, { id: '00000000-0000-0000-0000-000000000000', name: 'Anonymous Player' }]);

  const env = { HIDE_ONLINE_PLAYERS: 'true' };
  const shy = await startQuickly(t, { files: { 'server-icon.png': pngHeader(128) }, env });
  await shy.log.next(/server-icon\.png: .*64 by 64/);
  await shy.join('Alice');
  const status = await shy.status();
  assert.deepEqual([status.favicon, status.players], [undefined, { max: 1000, online: 1 }]);
});

test('each form of the legacy ping is answered, and a handshake of 254 bytes is not taken for one', async (t) => {
  const server = await startQuickly(t, { properties: { motd: '§aCafé 🏰\\nsecond line', 'max-players': 9 } });
  const answerTo = async (target, hex) => {
    const client = await target.raw();
    client.write(Buffer.from(hex, 'hex'));
    await client.closed();
    const bytes = client.received;
    if (bytes.length > 0) assert.deepEqual([bytes[0], bytes.readUInt16BE(1) * 2], [0xff, bytes.length - 3]);
    return bytes.subarray(3).swap16().toString('utf16le');
  };
  assert.equal(await answerTo(server, 'fe'), 'Café 🏰§0§9');
  for (const hex of ['fe01', 'fe01fa000b004d0043007c00500069006e00670048006f00730074']) {
    const [mark, protocol, , ...rest] = (await answerTo(server, hex)).split('\0');
    assert.deepEqual([mark, protocol, ...rest], ['§1', '127', 'Café 🏰', '0', '9']);
  }
  const client = await server.raw();
  client.sendPacket(0, varint(versions[0]), varint(246), Buffer.alloc(246, 'a'), Buffer.alloc(2), varint(1));
  client.sendPacket(0);
  assert.equal((await client.nextJson()).players.max, 9);

  const hidden = await startQuickly(t, { properties: { 'enable-status': false } });
  assert.deepEqual([await answerTo(hidden, 'fe01'), await answerTo(hidden, '07008706000000010100')], ['', '']);
});

test('Portuguese has every line of the server, with the same placeholders', () => {
  const linesOf = (language) => [...projectFile(`config/server/lang/${language}.yml`).matchAll(/^([\w.]+): (.*)$/gm)]
    .map(([, key, text]) => [key, ...(text.match(/\{\w+\}/g) ?? []).sort()].join(' ')).sort();
  assert.deepEqual(linesOf('pt'), linesOf('en'));
});
