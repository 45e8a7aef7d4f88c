import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { startQuickly } from '../server/helpers.js';
import { binary, startServer } from '../support/index.js';
import { sqliteTest as test } from '../support/stored.js';
import { assertDiamonds, assertRefused, assertUntouched, leaveDiamonds } from './helpers.js';

// From SQLite's file format, for pages of 4,096 bytes.
const [HEADER, FRAME] = [32, 24 + 4096];

/** A server that was killed with Alice's diamonds, and a later save of Bob, in its log. */
async function crash(t) {
  const server = await startServer(t, { properties: { 'tick-rate': 200 } });
  await leaveDiamonds(server);
  await (await server.join('Bob')).quit();
  await server.kill();
  const [database, log] = ['rampart.db', 'rampart.db-wal'].map((name) => readFileSync(join(server.dir, name)));
  return { server, database, log };
}

function flipped(log, byte) {
  const copy = Buffer.from(log);
  copy[byte] ^= 1;
  return copy;
}

const check = (server) => spawnSync(binary, ['--dir', server.dir, '--check'], { encoding: 'utf8' });

test('the saves that a crash left in the write-ahead log are not dropped for damage beside them', async (t) => {
  const { server, database, log } = await crash(t);
  server.write('rampart.db', '');
  await assertRefused(server, /rampart\.db-wal has saves, but .* missing or empty/);
  rmSync(join(server.dir, 'rampart.db'));
  await assertRefused(server, /rampart\.db-wal has saves, but .* missing or empty/);
  server.write('rampart.db', database);
  for (let word = 0; word < 8; word++) {
    server.write('rampart.db-wal', flipped(log, 4 * word + 2));
    await assertRefused(server, /rampart\.db-wal is damaged/);
  }
  server.write('rampart.db-wal', log);
  await server.start();
  await assertDiamonds(server);
});

test('a flipped bit in any frame that a commit follows stops the start, which says what to do', async (t) => {
  const { server, log } = await crash(t);
  const frames = (log.length - HEADER) / FRAME;
  assert(frames > 10);
  for (let frame = 1; frame < frames; frame++) {
    // In turn, each word of the frame's header, and the page.
    server.write('rampart.db-wal', flipped(log, HEADER + (frame - 1) * FRAME + [3000, 3, 7, 8, 12, 16, 20][frame % 7]));
    await assertRefused(server, new RegExp(`wal is damaged in frame ${frame},.*move rampart.db-wal away.*backup`));
  }
  rmSync(join(server.dir, 'rampart.db-wal'));
  await server.start();
});

test('a log whose last save is torn starts with those before it, and says so', async (t) => {
  const { server, log } = await crash(t);
  server.write('rampart.db-wal', Buffer.from(log).fill(0xff, log.length - 2048));
  await server.start();
  await server.log.next(/rampart\.db-wal ends in a save that was cut short/);
  await assertDiamonds(server);
});

test('--check reports a damaged log, and leaves both that and a sound one as they are', async (t) => {
  const { server, log } = await crash(t);
  await assertUntouched(server.dir, () => assert.equal(check(server).status, 0));
  server.write('rampart.db-wal', flipped(log, HEADER + 100));
  await assertUntouched(server.dir, () => {
    const { status, stdout } = check(server);
    assert.match(stdout, /rampart\.db-wal is damaged in frame 1,/);
    assert.equal(status, 1);
  });
});

test('an idle server moves its saves out of the log', { timeout: 60_000 }, async (t) => {
  const server = await startQuickly(t);
  await leaveDiamonds(server);
  const bob = await server.join('Bob');
  const log = join(server.dir, 'rampart.db-wal');
  while (statSync(log).size > 0) await bob.ticks(20);
  await server.kill();
  rmSync(log);
  await server.start();
  await assertDiamonds(server);
});
