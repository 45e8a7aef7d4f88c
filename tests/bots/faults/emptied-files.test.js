import assert from 'node:assert/strict';
import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { offeredTo } from '../admin/helpers.js';
import { startQuickly } from '../server/helpers.js';
import { offlineUuid, prepareServer } from '../support/index.js';
import { jsonListTest } from '../support/stored.js';

const entry = (name) => [{ uuid: offlineUuid(name), name, level: 4 }];
const lists = {
  'banned-players.json': entry('Mallory'),
  'banned-ips.json': [{ ip: '203.0.113.9' }],
  'whitelist.json': entry('Alice'),
  'ops.json': entry('Olive'),
};
// What a failed write, an editor or a crash may leave.
const blanks = ['', ' \r\n', '\uFEFF', '\0'.repeat(64)];

jsonListTest('a list that was emptied or deleted keeps its entries at a reload, until it says []', async (t) => {
  const server = await startQuickly(t, { files: lists });
  for (const [file, entries] of Object.entries(lists)) {
    for (const blank of blanks) {
      server.write(file, blank);
      assert.match(await server.run('permissions reload', /Reloaded|Nothing changed/), /json: it is empty; .*\[\]/);
    }
    server.write(file, 'null');
    await server.run('permissions reload', `${file}: must be a list in [ ]`);
    rmSync(join(server.dir, file));
    await server.run('permissions reload', `${file}: it is missing`);
    server.write(file, entries);
  }
  server.write('banned-players.json', '');
  await server.run('ban Eve', /Nothing changed.*it is empty/);
  await server.run('whitelist reload', /Reloaded|Nothing changed/);
  assert.match((await server.refused('Mallory')).text, /banned/);

  server.write('banned-players.json', '[]');
  await server.run('permissions reload', 'Reloaded');
  await server.join('Mallory');
});

jsonListTest('an empty list, or a dead link in place of a file of settings, stops the start', async (t) => {
  const server = await prepareServer(t);
  for (const file of Object.keys(lists)) {
    server.write(file, '');
    assert.match((await server.failToStart()).lines[0], new RegExp(`${file}: it is empty; .*\\[\\]`));
    rmSync(join(server.dir, file));
  }
  for (const file of [...Object.keys(lists), 'permissions.yml', 'server.properties']) {
    rmSync(join(server.dir, file), { force: true });
    symlinkSync('../unmounted', join(server.dir, file));
    assert.match((await server.failToStart()).lines[0], new RegExp(`${file}.*No such file`));
    rmSync(join(server.dir, file));
  }
});

test('an emptied permissions.yml changes nothing at a reload, and is named at a start', async (t) => {
  const files = { 'permissions.yml': 'groups: {default: [-minecraft.command.msg]}' };
  const server = await startQuickly(t, { files });
  const mayWhisper = async (name) => offeredTo(await server.join(name)).includes('msg');
  for (const blank of blanks) {
    server.write('permissions.yml', blank);
    assert.match(await server.run('permissions reload', /Reloaded|Nothing changed/), /yml: it is missing or empty/);
  }
  rmSync(join(server.dir, 'permissions.yml'));
  await server.run('permissions reload', /permissions\.yml: it is missing or empty/);
  assert.equal(await mayWhisper('Alice'), false);
  server.write('permissions.yml', 'groups: {}');
  await server.run('permissions reload', 'Reloaded');
  assert.equal(await mayWhisper('Bob'), true);

  // Paper's own is empty.
  server.write('permissions.yml', '');
  await server.restart();
  await server.log.next(/warn.*permissions\.yml is empty/);
  await server.run('permissions reload', 'Reloaded');
});
