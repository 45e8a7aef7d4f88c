import assert from 'node:assert/strict';
import test from 'node:test';
import { failToStart, offlineUuid, startServer } from '../support/index.js';
import { jsonListTest } from '../support/stored.js';

const MIB = 1 << 20;
const lines = (count, line) => Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const chainOfGroups = (count) => `groups:\n${lines(count, (index) => `  g${index}: [group.g${(index + 1) % count}]`)}`;

test('a list or permissions.yml past a limit stops the start, with the file and the cause', async (t) => {
  for (const [name, content, cause] of [
    ['whitelist.json', ' '.repeat(32 * MIB + 1), /is over 32 MiB/],
    ['ops.json', nested(MIB), /entry 1: has over 100 values/],
    ['banned-ips.json', [{ ip: '::2' }, { ip: '::3', notes: Array(99).fill(0) }], /entry 2: has over 100 values/],
    ['banned-players.json', {}, /must be a list/],
    ['permissions.yml', '#'.repeat(MIB + 1), /is over 1 MiB/],
    ['permissions.yml', `notes: ${nested(9)}`, /line 1: lists and maps are nested more than 8 deep/],
    ['permissions.yml', nested(10_000), /nested more than 8 deep/],
    ['permissions.yml', '# As in JSON\n{ groups: {} },', /line 2: a comma stands outside/],
    ['permissions.yml', 'notes: &self [*self]', /line 1: an alias stands inside its anchor/],
    ['permissions.yml', `groups:\n  all: [&long ${'a'.repeat(100_000)}${', *long'.repeat(50)}]`, /aliases repeat/],
    ['permissions.yml', chainOfGroups(1001), /there may be 1000 groups/],
  ]) {
    const said = (await failToStart(t, { database: null, files: { [name]: content } })).lines.join('\n');
    assert.match(said, cause);
    assert(said.includes(name), said);
  }
});

test('files at their limits are read, and a language file past one is skipped', async (t) => {
  const files = {
    'permissions.yml': `notes: ${nested(8)}\nplayers:\n  Alice: [group.g0]\n${chainOfGroups(1000)}`.padEnd(MIB, '#'),
    'banned-ips.json': [{ ip: '::3', notes: Array(98).fill(0) }],
    'lang/de.yml': '#'.repeat(MIB + 1),
    'lang/fr.yml': `first: &long "${'a'.repeat(100_000)}"\n${lines(50, (index) => `key${index}: *long`)}`,
  };
  const server = await startServer(t, { files });
  await server.join('Alice');
  for (const cause of [/Skipped .*de\.yml is over 1 MiB/, /Skipped .*fr\.yml: line \d+: aliases repeat/]) {
    assert(server.log.all.some((line) => cause.test(line)), String(cause));
  }
});

jsonListTest('a list is not written past the size at which it could be read again', async (t) => {
  const text = JSON.stringify([{ uuid: offlineUuid('Bob'), name: 'Bob', reason: 'a'.repeat(32 * MIB - 200) }]);
  const server = await startServer(t, { files: { 'banned-players.json': text } });
  await server.run('ban Mallory', /banned-players\.json would be over 32 MiB/);
  assert(server.read('banned-players.json') === text);
});

test('a server.properties over 1 MiB is not edited, and stops the start', async (t) => {
  const server = await startServer(t);
  server.write('server.properties', server.read('server.properties').padEnd(MIB + 1, '#'));
  await server.run('whitelist on', /server\.properties is over 1 MiB/);
  await server.stop();
  assert.match((await server.failToStart()).lines.join('\n'), /server\.properties is over 1 MiB/);
});

test('a secret\'s file over 1 MiB stops the start', async (t) => {
  const properties = { 'enable-rcon': true, 'rcon.password-file': 'secret' };
  const { lines: said } = await failToStart(t, { properties, files: { secret: 'a'.repeat(MIB + 1) } });
  assert.match(said.join('\n'), /secret is over 1 MiB/);
});
