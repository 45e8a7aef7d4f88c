import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import test from 'node:test';
import { binary, failToStart, prepareServer, startServer } from '../support/index.js';
import { jsonListTest, listIn, query, setList, sqliteTest } from '../support/stored.js';
import { contentsOf, give, joinMeadow, startQuickly } from './helpers.js';

const bytesOf = (server, path) => readFileSync(join(server.dir, path));

function assertOneClearLine({ lines }, cause) {
  assert.equal(lines.length, 1, lines.join('\n'));
  assert.match(lines[0], /Cannot start: /);
  assert.match(lines[0], cause);
}

test('a first start writes safe settings', async (t) => {
  // The broken list ends this start before it listens on the default port of every address.
  const server = await prepareServer(t, { database: null, files: { 'ops.json': '[' } });
  rmSync(join(server.dir, 'server.properties'));
  await server.failToStart();
  for (const line of [/^online-mode=true$/m, /^server-port=25565$/m, /^session-server=https:/m]) {
    assert.match(server.read('server.properties'), line);
  }
});

test('a first start writes the plugins\' files, and a later one keeps the operator\'s edits', async (t) => {
  const server = await startServer(t);
  const config = 'plugins/EternalTD/config.yml';
  assert.equal(server.exists('rampart.db'), !server.database);
  for (const path of [config, 'plugins/EternalTD/levels/meadow.yml']) assert(server.exists(path), path);
  server.write(config, `# Mine\n${server.read(config)}`);
  const before = [server.read(config), server.read('server.properties')];
  await server.restart();
  assert.deepEqual([server.read(config), server.read('server.properties')], before);
});

test('the server list shows the message and the players, and a full server refuses all but the exempt', async (t) => {
  const server = await startQuickly(t, { properties: { motd: '\\u00A7aCaf\\u00E9 "🏰"', 'max-players': 1 } });
  const { description, players } = await server.status();
  assert.deepEqual([description, players.online, players.max], ['§aCafé "🏰"', 0, 1]);
  await server.join('Alice');
  assert.equal((await server.status()).players.online, 1);
  assert.match((await server.refused('Bob')).text, /full/);

  await server.run('op Bob', /Made Bob/);
  await server.stop();
  setList(server, 'ops.json', listIn(server, 'ops.json').map((op) => ({ ...op, bypassesPlayerLimit: true })));
  await server.start();
  await server.join('Alice');
  await server.join('Bob');
  await server.run('list', /2 of a max of 1 players online: Alice, Bob/);
});

test('a port in use stops the start with one line', async (t) => {
  const { port } = await startServer(t);
  assertOneClearLine(await failToStart(t, { properties: { 'server-port': port } }), new RegExp(`${port}.*in use`));
});

test('a bad setting stops the start with its file, line and value', async (t) => {
  for (const [key, value] of [['online-mode', 'ture'], ['white-list', 'maybe'], ['tick-rate', '0']]) {
    const files = { 'server.properties': `# Settings\n${key}=${value}` };
    const server = await prepareServer(t, { files, properties: { [key]: null } });
    const before = server.read('server.properties');
    assertOneClearLine(await server.failToStart(), new RegExp(`server.properties: line 2: ${key} is '${value}'`));
    assert.equal(server.read('server.properties'), before);
  }
});

jsonListTest('a broken ops.json stops the start and is left as it is', async (t) => {
  for (const text of ['[{"uuid": ', '{}', '[{"level": 4}]', '[{"uuid": "Alice", "name": "Alice"}]']) {
    const server = await prepareServer(t, { files: { 'ops.json': text } });
    assertOneClearLine(await server.failToStart(), /ops\.json: /);
    assert.equal(server.read('ops.json'), text);
  }
});

sqliteTest('a newer or corrupt database stops the start and is left as it is', async (t) => {
  const server = await startServer(t);
  await server.stop();
  const sound = bytesOf(server, 'rampart.db');
  const assertRefused = async (cause) => {
    const before = bytesOf(server, 'rampart.db');
    assertOneClearLine(await server.failToStart(), cause);
    assert(bytesOf(server, 'rampart.db').equals(before), 'the file was changed');
  };
  query(server, 'PRAGMA user_version = 999');
  await assertRefused(/rampart\.db.*999.*newer/);
  server.write('rampart.db', 'These are not the bytes of a database. '.repeat(100));
  await assertRefused(/rampart\.db.*not a database/);
  server.write('rampart.db', sound.subarray(0, sound.length / 2));
  await assertRefused(/rampart\.db.*malformed/);
});

test('a module of another API version or a junk file is skipped unrun, and the rest loads', async (t) => {
  const outdated = readFileSync(join(dirname(binary), '../test-plugins/outdated.so'));
  const files = {
    'plugins/outdated.so': outdated, 'plugins/cut.so': outdated.subarray(0, 200), 'plugins/empty.so': '',
    'plugins/junk.so': 'junk'.repeat(100), 'plugins/Java.jar': 'PK',
  };
  const server = await startQuickly(t, { files });
  const log = server.log.all.join('\n');
  assert.match(log, /outdated\.so: .*API 0.*rebuild/);
  for (const name of ['cut', 'empty', 'junk']) assert.match(log, new RegExp(`${name}\\.so: .*not a Rampart plugin`));
  assert.match(log, /Java\.jar: .*native plugins/);
  assert.match(log, /Loaded Probe/);
  await joinMeadow(await server.join('Alice'));
});

const stops = {
  'the console\'s stop': (server) => server.stop(),
  'an operator\'s /stop': (server, operator) => {
    const exit = server.expectExit();
    operator.command('stop');
    return exit;
  },
  SIGINT: (server) => server.signal('SIGINT'),
  'SIGTERM, after the console has closed,': async (server, operator) => {
    server.closeStdin();
    await operator.ticks(10);
    return server.signal('SIGTERM');
  },
};

for (const [name, stop] of Object.entries(stops)) {
  test(`${name} tells and saves everyone, in the hub and in games, and exits with 0`, async (t) => {
    const server = await startQuickly(t, { ops: ['Alice'] });
    const [alice, bob] = [await server.join('Alice'), await server.join('Bob')];
    const halfway = await server.raw();
    halfway.handshake(alice.version);
    await give(server, 'Bob', 'apple', 2);
    await joinMeadow(bob);
    await give(server, 'Alice', 'stone', 5);

    assert.deepEqual(await stop(server, alice), { code: 0, signal: null });
    for (const bot of [alice, bob]) assert.equal((await bot.kicked()).text, 'Server closed');
    assert.match(JSON.stringify(await halfway.nextJson()), /Server closed/);
    await server.start();
    assert.deepEqual(contentsOf(await server.join('Alice')), { 36: '5 stone' });
    assert.deepEqual(contentsOf(await server.join('Bob')), { 36: '2 apple' });
  });
}
