import assert from 'node:assert/strict';
import {
  chmodSync, copyFileSync, lstatSync, mkdirSync, readdirSync, readFileSync, readlinkSync, renameSync, rmSync, statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { states } from '../packages/fixtures.js';
import { give, startQuickly } from '../server/helpers.js';
import { query, sqliteTest as test } from '../support/stored.js';
import { prepareOnDisk, withoutMounts } from './disk.js';
import { assertDiamonds, assertRefused, leaveDiamonds, stopWithLosses } from './helpers.js';

const inside = (server) => (path) => join(server.dir, path);
const playersIn = (dir) => query({ dir }, 'SELECT name FROM players ORDER BY name').flat();
const visit = async (server, name) => (await server.join(name)).quit();

async function backUp(server) {
  const line = await server.run('backup', /Saved a backup|backup failed/);
  assert.match(line, /Saved a backup in \S+$/);
  return join(server.dir, line.split(' ').at(-1));
}

const mishaps = {
  'moved away': (at) => renameSync(at('rampart.db'), at('../moved.db')),
  'deleted with its log': (at) => ['', '-wal', '-shm'].forEach((end) => rmSync(at(`rampart.db${end}`))),
  'robbed of its log': (at) => rmSync(at('rampart.db-wal')),
  'replaced by a backup': (at, backup) => renameSync(join(backup, 'rampart.db'), at('rampart.db')),
};

for (const [name, happen] of Object.entries(mishaps)) {
  test(`a database that is ${name} while the server runs loses no save, in a backup or a crash`, async (t) => {
    const server = await startQuickly(t);
    const at = inside(server);
    await server.stop();
    chmodSync(at('rampart.db'), 0o600);
    await server.start();
    const older = await backUp(server);
    const replacement = readFileSync(join(older, 'rampart.db'));
    await leaveDiamonds(server);
    happen(at, older);
    assert.deepEqual(playersIn(await backUp(server)), ['Alice']);
    assert(server.log.all.some((line) => /warn.*rampart\.db or its log was moved, deleted or replaced/.test(line)));
    await visit(server, 'Bob');
    await server.kill();

    const aside = readdirSync(server.dir).filter((file) => file.includes('displaced'));
    assert.deepEqual(aside.map((file) => readFileSync(at(file))), name.startsWith('replaced') ? [replacement] : []);
    assert.equal(statSync(at('rampart.db')).mode & 0o777, 0o600);
    await server.start();
    assert.deepEqual(playersIn(server.dir), ['Alice', 'Bob']);
    await assertDiamonds(server);
  });
}

test('a deleted database comes back while nobody plays, and at a stop', async (t) => {
  const server = await startQuickly(t);
  await leaveDiamonds(server);
  mishaps['deleted with its log'](inside(server));
  await server.log.next(/has written its data to rampart\.db again/);
  mishaps['deleted with its log'](inside(server));
  await server.restart();
  await assertDiamonds(server);
});

test('a database that cannot be put back takes no save until it can', { skip: withoutMounts }, async (t) => {
  const { server, disk } = await prepareOnDisk(t, { properties: { 'tick-rate': 200 } });
  await server.start();
  await visit(server, 'Bob');
  disk.fill();
  rmSync(join(disk.dir, 'rampart.db'));
  await leaveDiamonds(server);
  await server.log.next(/Could not save the data of Alice: rampart\.db .*cannot be put back/);
  await server.run('backup', /backup failed: rampart\.db .*cannot be put back/);
  disk.free();
  await server.restart();
  await assertDiamonds(server);
});

test('a backup that is copied over the running database is not written to, and the stop fails', async (t) => {
  const server = await startQuickly(t);
  await leaveDiamonds(server);
  const backup = join(await backUp(server), 'rampart.db');
  await server.join('Bob');
  await visit(server, 'Carol');
  copyFileSync(backup, join(server.dir, 'rampart.db'));
  await give(server, 'Bob', 'stone');
  await server.log.next(/rampart\.db was overwritten while the server ran/);
  assert.match((await stopWithLosses(server)).join('\n'), /of Bob\n.*overwritten/);
  assert.deepEqual(readFileSync(join(server.dir, 'rampart.db')), readFileSync(backup));
  await server.start();
  assert.deepEqual(playersIn(server.dir), ['Alice']);
});

test('the saves follow a folder that is renamed, and its backup fails rather than lack files', async (t) => {
  const server = await startQuickly(t);
  // Listing the packages waits for the jobs of the first start, which write into the folder.
  await states(server);
  renameSync(server.dir, `${server.dir}-old`);
  await leaveDiamonds(server);
  await server.run('backup', /backup failed/);
  await server.stop();
  renameSync(`${server.dir}-old`, server.dir);
  await server.start();
  await assertDiamonds(server);
});

test('a database that is empty or a dead link stops the start, and a missing one is named', async (t) => {
  const server = await startQuickly(t);
  await server.stop();
  const file = join(server.dir, 'rampart.db');
  server.write('rampart.db', '');
  await assertRefused(server, /rampart\.db: it is empty; restore a backup, or delete it/);
  rmSync(file);
  symlinkSync('../unmounted.db', file);
  assert.match((await server.failToStart()).lines[0], /rampart\.db: it is a link to a file that is missing/);
  rmSync(file);
  await server.start();
  await server.log.next(/warn.*There was no rampart\.db/);
});

test('a backup follows links, but keeps as links those that would never end or lead nowhere', async (t) => {
  const server = await startQuickly(t, { files: { '../shared/map.txt': 'shared', 'plugins/a/own.txt': 'own' } });
  const at = inside(server);
  const links = {
    'plugins/a/self': '.', 'plugins/a/up': '..', 'plugins/server': '..', 'plugins/above': '../..',
    'plugins/loop': 'loop', 'plugins/dead': 'gone', 'plugins/live.db': '../rampart.db',
  };
  for (const [link, target] of Object.entries(links)) symlinkSync(target, at(link));
  symlinkSync('../../shared', at('plugins/shared'));
  symlinkSync('../server/plugins', at('../shared/back'));
  mkdirSync(at('plugins/backups'));
  symlinkSync('plugins/backups', at('backups'));

  const copied = inside({ dir: await backUp(server) });
  for (const [link, target] of Object.entries(links)) assert.equal(readlinkSync(copied(link)), target);
  assert(lstatSync(copied('plugins/shared')).isDirectory());
  assert.deepEqual(['a/own.txt', 'shared/map.txt'].map((file) => readFileSync(copied(`plugins/${file}`), 'utf8')),
    ['own', 'shared']);
  assert(!readdirSync(copied('plugins')).includes('backups'));
  assert(server.log.all.some((line) => /warn.*plugins\/dead is a link that leads nowhere/.test(line)));
});

test('a backup fails rather than lack the bans of a list that has gone', async (t) => {
  const server = await startQuickly(t);
  await server.run('ban Rogue', 'Banned');
  rmSync(inside(server)('banned-players.json'));
  assert.match(await server.run('backup', /backup/), /banned-players\.json/);
  assert(!server.exists('backups'));
});
