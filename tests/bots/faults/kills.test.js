// The short form of scripts/kills.sh.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { Siege } from '../../stress/kills/siege.js';
import { editJson, query, sqliteTest } from '../support/stored.js';

test('SIGKILL at random moments under load loses and duplicates nothing', async (t) => {
  const siege = await Siege.begin(t, 'short');
  await siege.withstand(4);
});

sqliteTest('a backup made under load holds all that was acknowledged before it, and nothing twice', async (t) => {
  const siege = await Siege.begin(t, 'backup');
  const { server } = siege;
  await siege.crash(() => {
    for (const player of siege.players) player.ledger.freeze();
    return server.run('backup', /Saved a backup/);
  });
  const [backup] = readdirSync(join(server.dir, 'backups'));
  for (const name of readdirSync(server.dir)) {
    if (name !== 'backups') rmSync(join(server.dir, name), { recursive: true });
  }
  cpSync(join(server.dir, 'backups', backup), server.dir, { recursive: true });
  await siege.recover();
});

test('the players notice a server that loses or duplicates', async (t) => {
  const siege = await Siege.begin(t, 'wrong');
  const { server, players: [ann, ben, cat, dan, eve] } = siege;
  await siege.crash(() => {});
  const leave = (name, items) =>
    editJson(server, 'players', 'belongings', `name = '${name}'`, (stored) => Object.assign(stored, { items }));
  leave('Ann', []);
  leave('Ben', [{ slot: 0, id: 'diamond', count: 9 }]);
  leave('Cat', [{ slot: 0, id: 'arrow', count: 1 }]);
  for (const rows of ['recoveries', 'scores WHERE name = \'Dan\'', 'record_owners']) {
    query(server, `DELETE FROM ${rows}`);
  }
  await server.start();
  await assert.rejects(ann.check(), /Ann's diamonds: lost/);
  await assert.rejects(ben.check(), /Ben's diamonds: too many/);
  await assert.rejects(cat.check(), /Cat has a game's items/);
  await assert.rejects(dan.check(), /Dan's record: lost/);
  await assert.rejects(eve.check(), /Eve's save: lost/);
});
