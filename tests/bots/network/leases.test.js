// A player or a record is held by one server at a time. The faults are those that users of HuskSync report.
import assert from 'node:assert/strict';
import test from 'node:test';
import { startNetwork } from '../support/network.js';
import { accountOf, eventually, holdElsewhere, leases, switchTo, trade } from './helpers.js';

test('a switch of server carries the last change along, and leaves no lease behind', async (t) => {
  const { database, servers } = await startNetwork(t, ['one', 'two']);
  let ann = await servers[0].join('Ann');
  assert.equal(await trade(ann, 9), 'traded 1 9');
  for (let turn = 1; turn <= 4; turn++) {
    ann.command('vault slip -1');
    await ann.sync();
    ann = await switchTo(servers[turn % 2], ann);
    assert.equal(await accountOf(ann), `account ${1 + turn} ${9 - turn}`);
  }
  await ann.quit();
  await eventually(() => leases(database) === '0', 'the lease to end');
  assert.deepEqual(servers.flatMap(({ log }) => log.all).filter((line) => /another location|error\]/.test(line)), []);
});

test('a login elsewhere ends the first, and gets what an operator gave that one', async (t) => {
  const { servers: [one, two] } = await startNetwork(t, ['one', 'two']);
  const first = await one.join('Ann', { locale: 'pt_br' });
  await one.run('give Ann diamond 5', /Gave/);
  const second = two.connect('Ann');
  assert.match(String(await first.kicked()), /entrou de outro lugar/);
  await second.untilLoaded();
  assert.equal(await accountOf(second), 'account 0 5');
});

test('an item that was spent just before a stop is gone on the next server', async (t) => {
  const { database, servers: [one, two] } = await startNetwork(t, ['one', 'two']);
  const ann = await one.join('Ann');
  await trade(ann, 2);
  ann.command('vault slip -1');
  await ann.sync();
  await one.stop();
  assert.deepEqual(database.query('SELECT name FROM servers'), [['two']]);
  assert.equal(await accountOf(await two.join('Ann')), 'account 2 1');
});

test('a server that was frozen past its lease cannot write over what came after', async (t) => {
  const { servers: [one, two] } = await startNetwork(t, ['one', 'two']);
  const [stale, ben] = [await one.join('Ann'), await one.join('Ben')];
  await trade(stale, 5);
  await stale.changeWorld(() => stale.command('vault open shared'));
  await ben.changeWorld(() => ben.command('vault open own'));
  await stale.ask('vault count', 'counted shared 1');
  one.freeze();
  stale.expectEnd();
  stale.command('vault count');
  stale.command('vault trade 50');

  const ann = await two.join('Ann');
  assert.equal(await trade(ann, -2), 'traded 2 3');
  await ann.ask('vault count shared', 'counted shared 2');
  await ann.ask('vault count shared', 'counted shared 3');
  // The leases are free again, so only their numbers stand in the way.
  await ann.quit();
  one.thaw();
  await stale.kicked();
  assert.deepEqual(stale.chat.all.map(String).filter((line) => /^(traded 2|counted shared 2)/.test(line)), []);
  await one.log.next(/The lease on Ann has ended/);

  assert.equal(String(await ben.ask('vault count', /counted/)), 'counted own 1', 'what nobody took goes on');
  const back = await one.join('Ann');
  assert.equal(await accountOf(back), 'account 2 3');
  await back.ask('vault count shared', 'counted shared 4');
});

test('a record names the server that holds it, and its world closes when it is lost', async (t) => {
  const { servers: [one, two] } = await startNetwork(t, ['one', 'two']);
  const [ann, ben] = [await one.join('Ann'), await two.join('Ben')];
  await ann.changeWorld(() => ann.command('vault open plot'));
  assert.equal(String(await ben.ask('vault count plot', /held|counted/)), 'held by one');
  one.freeze();
  await two.log.next(/one has fallen silent/);
  await ben.changeWorld(() => ben.command('vault open plot'));
  await ann.changeWorld(() => one.thaw());
  assert.equal(String(await ann.ask('vault count plot', /held|counted/)), 'held by two');
});

test('a login whose data a live server does not hand over is refused, and loads nothing stale', async (t) => {
  const { database, servers: [one] } = await startNetwork(t, ['one'], { properties: { 'database-lease-seconds': 1 } });
  const ann = await one.join('Ann');
  await ann.quit();
  await eventually(() => leases(database) === '0', 'the lease to end');
  holdElsewhere(database, `0 AS kind, '${ann.uuid}' AS subject, ''::bytea`);
  assert.match(String(await one.refused('Ann', { timeout: 20_000 })), /The server stuck has not handed your data over/);
});
