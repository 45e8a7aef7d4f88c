import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import test from 'node:test';
import { startAwkward } from '../admin/helpers.js';
import { defenders, send, top } from '../eternaltd/company.js';
import { yardFiles } from '../eternaltd/match.js';
import { give, startQuickly } from '../server/helpers.js';
import { binary } from '../support/index.js';
import { listen, LOOPBACK } from '../support/loopback.js';
import { scopeOf } from '../support/scope.js';
import { lockDatabase, query, sqliteTest } from '../support/stored.js';
import { prepareOnDisk, withoutMounts } from './disk.js';
import { assertDiamonds, assertRefused, assertUntouched, filesIn, leaveDiamonds } from './helpers.js';

sqliteTest('a full disk is named, spoils no file, and its writes are made up for',
  { skip: withoutMounts }, async (t) => {
  const { server, disk } = await prepareOnDisk(t,
    { ops: ['Carl'], files: yardFiles({ config: { speed: 20 } }), properties: { 'tick-rate': 200 } });
  await server.start();
  const [alice, bob] = await defenders(server, { Alice: 775, Bob: 775 });
  await bob.enter('yard');
  await top(server);
  disk.fill();
  const { 'ops.json': ops } = filesIn(disk.dir);

  await give(server, 'Alice', 'diamond', 3);
  await server.log.next(/Could not save the data of Alice: .*disk is full/);
  await alice.bot.ask('etd join yard', /could not start/);
  await bob.playWave();
  await server.log.next(/Could not save a score of Bob: .*disk is full/);
  await bob.bot.until(() => bob.bot.chat.all.some(({ text }) => text.includes('has not taken this match')));
  await server.run('op Alice', /ops\.json.*No space left/);
  await server.run('backup', /backup failed.*(disk is full|No space left)/);
  assert.equal(filesIn(disk.dir)['ops.json'], ops);
  assert.deepEqual(readdirSync(join(disk.dir, 'backups')), []);

  await bob.bot.quit();

  disk.free();
  await server.log.next('has taken all the saves that waited');
  await alice.enter('yard');
  await alice.playWave();
  await server.restart();
  await assertDiamonds(server);
  assert.deepEqual((await top(server)).solo.sort(), ['Alice, wave 1', 'Bob, wave 1']);
  const [back] = await defenders(server, { Bob: 775 });
  await send(back, 'etd resume');
  assert.equal((await back.status()).wave, 1);
});

sqliteTest('a full or read-only disk stops the start, and all is there afterwards',
  { skip: withoutMounts }, async (t) => {
  const { server, disk } = await prepareOnDisk(t, { properties: { 'tick-rate': 200 } });
  await server.start();
  await leaveDiamonds(server);
  await server.stop();
  disk.fill();
  await assertRefused(server, /rampart\.db.*(disk is full|No space left)/, disk.dir);
  disk.free();
  disk.remount('ro');
  await assertRefused(server, /rampart\.db.*read-only/i, disk.dir);
  disk.remount('rw');
  await server.start();
  await assertDiamonds(server);
});

test('a first start on a full disk leaves no default file cut short', { skip: withoutMounts }, async (t) => {
  const { server, disk } = await prepareOnDisk(t, {});
  disk.fill();
  assert.match((await server.failToStart()).lines.join('\n'), /hub\.yml.*No space left/);
  disk.free();
  await server.start();
  for (const file of ['hub.yml', 'permissions.yml']) {
    assert.equal(readFileSync(join(disk.dir, file), 'utf8'),
      readFileSync(new URL(`../../../config/server/${file}`, import.meta.url), 'utf8'));
  }
});

sqliteTest('a database or a folder that the server may not write stops the start',
  { skip: withoutMounts }, async (t) => {
  const server = await startQuickly(t);
  await server.stop();
  for (const path of [join(server.dir, 'rampart.db'), server.dir]) {
    const { mode } = statSync(path);
    chmodSync(path, mode & ~0o222);
    await assertUntouched(server.dir, () => {
      // In a user namespace of its own, even root has to obey a file's mode.
      const { status, stdout } = spawnSync('unshare', ['--user', binary, '--dir', server.dir], { input: 'stop\n' });
      assert.match(`${stdout}`, /Cannot start.*rampart\.db.*read-?only/);
      assert.equal(status, 1);
    });
    chmodSync(path, mode);
  }
});

sqliteTest('a database that is damaged within, newer or another program\'s is refused untouched', async (t) => {
  const server = await startQuickly(t);
  await leaveDiamonds(server);
  await server.stop();
  const sound = readFileSync(join(server.dir, 'rampart.db'));
  const [[page, size]] = query(server,
    'SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = \'scores\'');
  server.write('rampart.db', Buffer.from(sound).fill(0xff, (page - 1) * size, page * size));
  await assertRefused(server, /rampart\.db.*malformed/);

  rmSync(join(server.dir, 'rampart.db'));
  query(server, 'CREATE TABLE recipes (name)');
  await assertRefused(server, /rampart\.db.*another program/);

  // A newer release that crashed has left its changes in the write-ahead log.
  server.write('rampart.db', sound);
  await server.start();
  await assertDiamonds(server);
  query(server, 'PRAGMA user_version = 999');
  await server.kill();
  assert(statSync(join(server.dir, 'rampart.db-wal')).size > 0);
  await assertRefused(server, /rampart\.db.*999.*newer/);
});

test('a leaderboard shows a score once the database has taken it, and not before', { timeout: 60_000 }, async (t) => {
  const server = await startAwkward(t, { ops: ['Alice'] });
  const alice = await server.join('Alice');
  const best = async () => /best (\d+)/.exec((await alice.ask('awkward best', /best/)).text)[1];
  const release = await lockDatabase(t, server);
  alice.command('awkward score 7');
  await server.log.next(/Could not save a score of Alice/);
  assert.equal(await best(), '0');
  await release();
  while (await best() !== '7') await alice.ticks(5);
  assert.deepEqual(query(server, 'SELECT score FROM scores'), [[7]]);
});

test('a second server on the folder changes no file, and the first plays on', async (t) => {
  const server = await startQuickly(t);
  await leaveDiamonds(server);
  await assertUntouched(server.dir, () => {
    const { status, stdout } = spawnSync(binary, ['--dir', server.dir], { input: 'stop\n' });
    assert.match(`${stdout}`, /another server is running/);
    assert.equal(status, 1);
  });
  await assertDiamonds(server);
});

test('a session server that has died is named to the player and in the log, and no data changes', async (t) => {
  const dead = createServer((socket) => socket.resetAndDestroy());
  const server = await startQuickly(t, { online: true });
  await leaveDiamonds(server);
  await server.stop();
  const properties = server.read('server.properties');
  const port = await listen(scopeOf(t), dead);
  server.write('server.properties', properties.replace(server.sessions.url, `http://${LOOPBACK}:${port}`));
  await server.start();
  await assertUntouched(server.dir, async () => assert.match((await server.refused('Alice')).text, /unavailable/));
  await server.log.next(/session server/i);
  server.write('server.properties', properties);
  await server.restart();
  await assertDiamonds(server);
});
