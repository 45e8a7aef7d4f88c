// The database is away, refuses the server, or is a newer release's.
import assert from 'node:assert/strict';
import { connect, createServer } from 'node:net';
import test from 'node:test';
import { failToStart } from '../support/index.js';
import { listen, LOOPBACK } from '../support/loopback.js';
import { prepareNetwork, startNetwork } from '../support/network.js';
import { password, postgres } from '../support/postgres.js';
import { scopeOf } from '../support/scope.js';
import { query } from '../support/stored.js';
import { accountOf, eventually, switchTo, trade } from './helpers.js';

test('while the database is away games go on, writes wait and logins are refused', async (t) => {
  const { servers: [one, two] } = await startNetwork(t, ['one', 'two']);
  const [ann, ben] = [await one.join('Ann'), await one.join('Ben')];
  await ben.changeWorld(() => ben.command('vault open plot'));
  await (await postgres()).stop({ crash: true });
  await two.log.next(/The shared database is away/);
  assert.match(String(await two.refused('Cat')), /cannot reach its database/);
  assert.equal(await trade(ann, 3), 'untraded 1 3');
  await ann.ask('vault score', 'unreadable');
  await ben.ask('vault count', 'uncounted plot 1');
  await ben.changeWorld(() => ben.command('hub'));
  await one.run('ban Dan', /Not saved yet.*Banned Dan/);

  await (await postgres()).start();
  await one.log.next(/has taken all the saves that waited/);
  await two.log.next(/The shared database is back/);
  const moved = await switchTo(two, ann);
  assert.equal(await accountOf(moved), 'account 1 3');
  await moved.ask('vault points', 'points 1');
  await moved.ask('vault count plot', 'counted plot 2');
  assert.match(String(await two.refused('Dan')), /banned/);
});

test('when too much waits the games end, and all that they saved is there afterwards', async (t) => {
  const { servers: [one] } = await startNetwork(t, ['one'], { properties: { 'max-waiting-megabytes': 1 } });
  const [ann, ben] = [await one.join('Ann'), await one.join('Ben', { locale: 'pt_br' })];
  await ann.changeWorld(() => ann.command('vault open plot'));
  await ben.changeWorld(() => ben.command('vault open yard'));
  await ann.ask('vault count', /^counted plot 1/);
  await (await postgres()).stop({ crash: true });
  await ben.ask('vault count', 'uncounted yard 1');
  await ann.changeWorld(() => ann.command('vault heap 1500'));
  await ann.chat.next('the database has taken no saves for too long');
  await ben.chat.next('O jogo terminou porque o banco de dados');
  await one.log.next('over max-waiting-megabytes');

  await (await postgres()).start();
  await one.log.next(/has taken all the saves that waited/);
  assert.deepEqual(query(one, 'SELECT length(value) FROM record_values WHERE key = \'heap\''), [[1_500_000]]);
  await ann.ask('vault count plot', /^counted plot 2/);
  await ben.ask('vault count yard', /^counted yard 2/);
  await ann.changeWorld(() => ann.command('vault open plot'));
});

/** Carries a server's connections to the database. After `cut`, it ends the one that brings the next commit. */
async function startCutter(t, port) {
  let cutting = null;
  const relay = createServer((client) => {
    const upstream = connect(port, LOOPBACK);
    let hasScored = false;
    for (const [socket, other] of [[client, upstream], [upstream, client]]) {
      socket.setNoDelay(true).on('error', () => socket.destroy()).on('close', () => other.end());
    }
    // The announcement of a score is its last statement, and the commit follows on its answer.
    client.on('data', (bytes) => {
      if (hasScored && cutting === 'before') {
        cutting = null;
        return client.destroy();
      }
      hasScored ||= cutting !== null && bytes.includes('["scores"');
      return upstream.write(bytes);
    });
    upstream.on('data', (bytes) => {
      if (!(hasScored && cutting === 'after' && bytes.includes('COMMIT'))) return client.write(bytes);
      cutting = null;
      return client.destroy();
    });
  });
  return { port: await listen(scopeOf(t), relay), cut: (when) => { cutting = when; }, hasCut: () => cutting === null };
}

test('an addition counts once, whether the connection ends just before its commit or just after', async (t) => {
  const { database, prepare } = await prepareNetwork(t, []);
  const cutter = await startCutter(t, (await postgres()).port);
  const one = await (await prepare('one', { 'database-url': database.urlAt(cutter.port) })).start();
  const ann = await one.join('Ann');
  let points = 0;
  for (const when of ['before', 'after']) {
    cutter.cut(when);
    await ann.ask('vault score', /points|unreadable/);
    assert(cutter.hasCut());
    await ann.ask('vault score', /points|unreadable/);
    // A trade comes after the scores, and is on disk only once the connection is back.
    await eventually(async () => (await trade(ann, 0)).startsWith('traded'), 'a save');
    await one.run('save-all', /Saved the game/);
    assert.equal(String(await ann.ask('vault points', /points/)), `points ${points += 2} at 1`);
  }
});

test('a newer schema is used if it says that this release may, and otherwise refused', async (t) => {
  const { database, servers: [one] } = await startNetwork(t, ['one']);
  await one.stop();
  database.query('UPDATE rampart_schema SET version = 3; ALTER TABLE players ADD COLUMN added text');
  await one.start();
  assert.equal(await trade(await one.join('Ann'), 1), 'traded 1 1');
  await one.stop();
  database.query('UPDATE rampart_schema SET oldest_user = 3');
  assert.match((await one.failToStart()).lines.join('\n'), /schema version 3.*run a newer Rampart/);
  assert.deepEqual(database.query('SELECT version FROM rampart_schema'), [['3']]);
});

test('a migration that would shut out a running server is refused, and changes nothing', async (t) => {
  const { database, servers: [one] } = await prepareNetwork(t, ['one']);
  // These are all that this release reads of an older schema before it decides.
  database.query(`
    CREATE TABLE rampart_schema AS SELECT 1::bigint AS version, 1::bigint AS oldest_user;
    CREATE TABLE servers AS SELECT 'elder' AS name, '0.0.1' AS release, 1::bigint AS schema_version,
      now() + interval '1 hour' AS expires`);
  const refusal = async () => (await one.failToStart()).lines.join('\n');
  assert.match(await refusal(), /elder runs Rampart 0\.0\.1.*stop the older servers first/);
  assert.deepEqual(database.query('SELECT version, to_regclass(\'players\') FROM rampart_schema'), [['1', '']]);
  // Once it has gone the migration is tried, and trips over these made-up tables.
  database.query('UPDATE servers SET expires = now()');
  assert.match(await refusal(), /"rampart_schema" already exists/);
});

test('a start that fails names the cause, and never the password', async (t) => {
  const { url } = await (await postgres()).createDatabase();
  const unescaped = ['sesame/sesame', 'sesame@sesame', 'sesame?sesame', 'sesame%zz'];
  const cases = [
    [url.replace(password, 'sesame-wrong'), /password authentication failed/],
    [`${url}x`, /does not exist/],
    ...unescaped.map((bad) => [url.replace(password, bad), /must be like/]),
    [`${url}?password=a&sesame=b`, /must be like/],
    ['postgresql://rampart:sesame', /must be like/],
    ['password=sesame', /must be like/],
  ];
  for (const [bad, cause] of cases) {
    const output = (await failToStart(t, { database: null, env: { DATABASE_URL: bad } })).lines.join('\n');
    assert.match(output, cause);
    assert.doesNotMatch(output, /sesame/);
  }
  const empty = { database: null, files: { secret: '\n' }, properties: { 'database-url-file': 'secret' } };
  assert.match((await failToStart(t, empty)).lines.join('\n'), /database-url-file names a file that is empty/);
});
