import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { startAwkward } from '../admin/helpers.js';
import { defenders, send, top } from '../eternaltd/company.js';
import { yardFiles } from '../eternaltd/match.js';
import { give } from '../server/helpers.js';
import { lockDatabase, query, refuse, sqliteTest } from '../support/stored.js';
import { prepareOnDisk, withoutMounts } from './disk.js';
import { assertDiamonds, stopWithLosses } from './helpers.js';

/** Alice is given diamonds, and Bob plays two waves, all while the disk is full. */
async function playOnFullDisk(t) {
  const { server, disk } = await prepareOnDisk(t,
    { files: yardFiles({ config: { speed: 20 } }), properties: { 'tick-rate': 200 } });
  await server.start();
  const [, bob] = await defenders(server, { Alice: 775, Bob: 775 });
  await bob.enter('yard');
  await bob.build('basic', [2, 3]);
  disk.fill();
  await give(server, 'Alice', 'diamond', 3);
  await bob.playWave();
  await bob.playWave();
  return { server, disk, bob };
}

for (const leaves of [true, false]) {
  const match = leaves ? 'a match that was left' : 'a running match';

  sqliteTest(`a stop saves ${match} once the disk has room again`, { skip: withoutMounts }, async (t) => {
    const { server, disk, bob } = await playOnFullDisk(t);
    if (leaves) await bob.bot.quit();
    disk.free();
    await server.restart();
    await assertDiamonds(server);
    assert.deepEqual((await top(server)).solo, ['Bob, wave 2']);
    const [back] = await defenders(server, { Bob: 775 });
    await send(back, 'etd resume');
    const { wave, towers } = await back.status();
    assert.deepEqual({ wave, towers }, { wave: 2, towers: 1 });
  });

  sqliteTest(`a stop on a full disk names ${match} among its losses, and fails`, { skip: withoutMounts }, async (t) => {
    const { server, disk, bob } = await playOnFullDisk(t);
    if (leaves) await bob.bot.quit();
    const losses = (await stopWithLosses(server)).join('\n');
    for (const loss of [/items.* of Alice/, /scores of EternalTD .*Bob \(2\)/, /data of EternalTD: \S/]) {
      assert.match(losses, loss);
    }
    disk.free();
    await server.start();
  });
}

const stored = (server) => query(server, 'SELECT key, text_of(value) FROM plugin_data ORDER BY key')
  .map(([key, value]) => [key, String(value)]);
const refuseWrites = (server) => refuse(server, 'INSERT', 'plugin_data');

test('a refused write outlasts a reload, is seen meanwhile, is logged once, and is made up for', async (t) => {
  const server = await startAwkward(t);
  await server.run('awkward store a 0', 'stored');
  const mend = refuseWrites(server);
  for (let count = 1; count <= 30; count++) await server.run(`awkward store a ${count}`, 'refused');
  await server.run('awkward store b last', 'refused');
  await server.run('reload awkward', 'Reloaded');
  await server.run('awkward data', /data: a=30 b=last$/);
  assert.equal(server.log.all.filter((line) => /Could not save the data of Awkward.*disk full/.test(line)).length, 1);
  assert.deepEqual(stored(server), [['a', '0']]);

  mend();
  await server.log.next('has taken all the saves that waited');
  await server.kill();
  assert.deepEqual(stored(server), [['a', '30'], ['b', 'last']]);
});

test('an encoder that throws holds up no other write, and the stop names its key', async (t) => {
  const server = await startAwkward(t);
  await server.run('awkward poison a', /Could not save the data of Awkward: a can never be written.*no encoding/);
  await server.run('awkward store b 1', 'stored');
  assert.deepEqual(await stopWithLosses(server), ['data of Awkward that could never be written: a']);
  assert.deepEqual(stored(server), [['b', '1']]);
});

sqliteTest('a stop does not wait for a locked database once for each player', async (t) => {
  const server = await startAwkward(t);
  // At 2 s for each, the stop would outlast the harness's wait.
  const names = Array.from({ length: 8 }, (_, number) => `Player${number}`);
  await Promise.all(names.map((name) => server.join(name)));
  await lockDatabase(t, server);
  assert.deepEqual((await stopWithLosses(server)).map((loss) => loss.split(' ').at(-1)).sort(), names);
});

sqliteTest('a backup says so if it lacks saves that wait, and has them once the database takes them', async (t) => {
  const server = await startAwkward(t);
  const mend = refuseWrites(server);
  await server.run('awkward store a 1', 'refused');
  await server.run('backup', /Saved a backup in .*but without the latest saves/);
  mend();
  await server.run('backup', /Saved a backup in \S+$/);
  const backups = readdirSync(join(server.dir, 'backups')).sort();
  assert.deepEqual(backups.map((name) => stored({ dir: join(server.dir, 'backups', name) })), [[], [['a', '1']]]);
});
