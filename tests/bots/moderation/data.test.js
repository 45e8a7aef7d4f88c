import assert from 'node:assert/strict';
import test from 'node:test';
import { contentsOf, query, startQuickly } from '../server/helpers.js';
import { offlineUuid } from '../support/index.js';
import { erase, makeVip, runAll, testPlugin } from './helpers.js';

const [ANN, BOB, TEAM] = ['Ann', 'Bob', 'team'].map(offlineUuid);

test('a player\'s data is exported, and then erased without touching another\'s', async (t) => {
  const server = await startQuickly(t, { files: testPlugin('vault') });
  const [ann, bob] = [await server.join('Ann'), await server.join('Bob')];
  for (const bot of [ann, bob]) {
    await bot.ask('vault trade 3', 'traded');
    await bot.ask('vault score', 'points 1');
  }
  await ann.ask('report Bob flies', 'Thank you');
  await bob.ask('report Ann lies', 'Thank you');
  await makeVip(server);
  await runAll(server, [['rank grant Ann vip', 'Granted'], ['mute Ann 1d', 'Muted'], ['history Ann', 'entries: 3']]);
  for (const values of [
    'records VALUES (\'Vault\', \'own\', \'a\'), (\'Vault\', \'shared\', \'b\')',
    'record_values VALUES (\'Vault\', \'own\', \'count\', \'7\')',
    `record_owners VALUES ('Vault', 'own', '${ANN}', ''), ('Vault', 'shared', '${ANN}', '')`,
    `record_owners VALUES ('Vault', 'shared', '${BOB}', '')`,
    `plugin_data VALUES ('Vault', 'replay/${ANN}/1', 'moves'), ('Vault', 'replay/${BOB}/1', 'moves')`,
    `scores (plugin, board, uuid, name, score) VALUES ('Vault', 'teams', '${TEAM}', 'Anna, Ann, Bob', 9)`,
  ]) query(server, `INSERT INTO ${values}`);

  await server.run('playerdata export ann', `exports/${ANN}.json`);
  const text = server.read(`exports/${ANN}.json`);
  const data = JSON.parse(text);
  assert.match(data.player[0].belongings, /diamond/);
  assert.deepEqual(data.player_data.map(({ key, value }) => [key, value]), [['trades', '1']]);
  assert.deepEqual(data.plugin_data.map(({ value }) => value), ['moves']);
  assert.deepEqual(data.scores.map(({ board, score }) => [board, score]), [['points', '1']]);
  assert.deepEqual(data.records.map(({ values }) => values), [[{ key: 'count', value: '7' }], []]);
  assert.deepEqual(data.history.map(({ action }) => action), ['mute', 'grant', 'report']);
  assert.deepEqual([data.done_to_others[0].detail, data.ranks[0].group, data.mute.length], ['flies', 'vip', 1]);
  assert.doesNotMatch(text, /Bob/);

  await server.run('playerdata erase Ann confirm', 'Ann is online');
  await ann.quit();
  await server.run('playerdata erase Ann', `/playerdata erase ${ANN} confirm`);
  await erase(server, 'Ann');
  await server.log.next('Left: their mute');
  await runAll(server, [
    ['reports', 'There are 0'], ['history Bob', 'Reported by ?: flies'], ['history Ann', 'never joined'],
    ['vault top', /top Bob=1$/], ['unmute Ann', 'Unmuted']]);
  for (const table of ['players', 'player_data', 'record_owners']) {
    assert.deepEqual(query(server, `SELECT uuid FROM ${table}`), [[BOB]], table);
  }
  assert.deepEqual(query(server, 'SELECT name FROM scores ORDER BY name'), [['Anna, ?, Bob'], ['Bob']]);
  assert.deepEqual(query(server, 'SELECT count(*), (SELECT count(*) FROM record_values) FROM records'), [[1, 0]]);
  assert.deepEqual(query(server, 'SELECT count(*) FROM plugin_data WHERE plugin = \'Vault\''), [[1]]);
  await server.run(`history ${ANN}`, 'entries: 1');
  await server.run(`rank revoke ${ANN} vip`, 'is not in vip');
  assert.deepEqual(contentsOf(await server.join('Ann')), {});
});
