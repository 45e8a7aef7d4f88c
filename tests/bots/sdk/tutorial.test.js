// Follows docs/plugins/first-plugin.md outside the checkout. RAMPART_DEB names a package to take the SDK from.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import test from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { contentsOf, give } from '../server/helpers.js';
import { binary, startServer } from '../support/index.js';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const read = (...path) => readFileSync(join(...path), 'utf8');
const run = (program, ...args) => promisify(execFile)(program, args).catch((failure) => {
  throw new Error(`${failure.message}${failure.stdout}`);
});

const exampleFiles = ['CMakeLists.txt', 'example.cpp', 'defaults/lang/en.yml'];
const tutorial = read(root, 'docs/plugins/first-plugin.md');
const listings = [...tutorial.matchAll(/^```\w+\n(.*?)^```$/gms)].map(([, text]) => text);

/** Into one folder, which is then moved, so that no path of the installation can be built in. */
async function installSdk(folder) {
  const [first, moved] = [join(folder, 'first'), join(folder, 'moved')];
  const { RAMPART_DEB: deb } = process.env;
  if (deb) await run('dpkg-deb', '--extract', deb, first);
  else await run('cmake', '--install', resolve(binary, '../..'), '--prefix', join(first, 'usr'));
  renameSync(join(first, 'usr'), moved);
  return moved;
}

test('the tutorial holds the whole example and its test, and the example has under 80 lines', () => {
  const texts = exampleFiles.map((file) => read(root, 'plugins/example', file));
  for (const text of [...texts, read(root, 'tests/sdk/example_test.cpp')]) assert(listings.includes(text), text);
  assert(texts.join('').split('\n').length < 80);
});

test('the example builds against the installed SDK, passes its test, and a bot plays it', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'rampart-sdk-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const prefix = await installSdk(folder);
  for (const game of ['behemoth', 'bunny']) assert(existsSync(join(prefix, `lib/rampart/plugins/${game}.so`)), game);

  const [source, build] = [join(folder, 'example'), join(folder, 'build')];
  cpSync(join(prefix, 'share/rampart/example'), source, { recursive: true });
  cpSync(join(root, 'tests/sdk/example_test.cpp'), join(source, 'example_test.cpp'));
  appendFileSync(join(source, 'CMakeLists.txt'), listings.find((text) => text.includes('rampart_add_plugin_test(')));
  await run('cmake', '-S', source, '-B', build, '-G', 'Ninja', `-DCMAKE_PREFIX_PATH=${prefix}`);
  await run('cmake', '--build', build);
  assert(!read(build, 'build.ninja').includes(root), 'the build reaches into the checkout');
  await run('ctest', '--test-dir', build, '--output-on-failure', '--no-tests=error');

  const files = { 'plugins/example.so': readFileSync(join(build, 'example.so')) };
  const server = await startServer(t, { program: join(prefix, 'bin/rampart'), files });
  const alice = await server.join('Alice');
  await give(server, 'Alice', 'stone', 5);
  await alice.changeWorld(() => alice.command('chase'));
  const hen = await alice.until(() => alice.entities('chicken')[0], 'the hen');
  for (const count of [1, 2, 3]) {
    alice.moveTo({ ...hen.position });
    alice.attack(hen);
    await alice.actionBar.next(`${count} caught`);
  }
  await alice.changeWorld(() => server.send('tick rate 1000'));
  await alice.chat.next('Time is up! Catches: 3');
  await alice.ask('chase top', '1. Alice: 3 caught');
  assert.deepEqual(contentsOf(alice), { 36: '5 stone' });
});
