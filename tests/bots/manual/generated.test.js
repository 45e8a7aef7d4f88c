// Holds the parts of the manual that mirror the code to the real server.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'node:test';
import { fileURLToPath } from 'node:url';
import { offeredTo } from '../admin/helpers.js';
import { binary, offlineUuid, startServer } from '../support/index.js';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const reference = readFileSync(join(root, 'docs/operators/reference.md'), 'utf8');
const commands = [...reference.matchAll(/^\| `([\w-]+)`.* \| `(\w+\.command\.[\w.-]+)` \| (\d) \|$/gm)]
  .map(([, name, node, level]) => ({ name, node, level: Number(level) }));

const generate = (...args) => spawnSync('python3',
  [join(root, 'tools/generate_manual.py'), '--server', binary, ...args], { encoding: 'utf8' });

test('the generated parts of the manual are up to date', () => {
  const { status, stderr } = generate('--check');
  assert.equal(status, 0, stderr);
});

test('a page that is out of date fails the check, and the tool mends it', (t) => {
  const docs = mkdtempSync(join(tmpdir(), 'manual-'));
  t.after(() => rmSync(docs, { recursive: true }));
  cpSync(join(root, 'docs'), docs, { recursive: true });
  const page = join(docs, 'operators/reference.md');
  writeFileSync(page, reference.replace('`server-port=25565`', '`server-port=1`'));

  const { status, stderr } = generate('--docs', docs, '--check');
  assert.equal(status, 1);
  assert.match(stderr, /^\+\| `server-port=25565`/m);
  assert.equal(generate('--docs', docs).status, 0);
  assert.equal(readFileSync(page, 'utf8'), reference);
});

test('each command of the reference is granted by its node, and from its level on', async (t) => {
  assert(commands.length > 40);
  const levels = [0, 1, 2, 3, 4].map((level) => ({ uuid: offlineUuid(`Op${level}`), name: `Op${level}`, level }));
  const grants = commands.map(({ node }, index) => `  Holder${index}: ["-*", ${node}]\n`);
  const files = { 'ops.json': levels, 'permissions.yml': `players:\n${grants.join('')}` };
  const server = await startServer(t, { files, properties: { 'view-distance': 2, 'tick-rate': 200 } });
  const offered = async (player) => {
    const bot = await server.join(player);
    const names = offeredTo(bot);
    await bot.quit();
    return commands.filter(({ name }) => names.includes(name));
  };

  for (const { name, level } of levels) {
    assert.deepEqual(await offered(name), commands.filter((command) => command.level <= level));
  }
  for (const [index, { node }] of commands.entries()) {
    assert.deepEqual(await offered(`Holder${index}`), commands.filter((command) => command.node === node));
  }
});
