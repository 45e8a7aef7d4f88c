// node tests/stress/network/measure.js PLAYERS: what a shared database costs. docs/network.md has the results.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { eventually, leases } from '../../bots/network/helpers.js';
import { startServer } from '../../bots/support/index.js';
import { startNetwork, vaultFiles } from '../../bots/support/network.js';
import { postgres } from '../../bots/support/postgres.js';
import { ask, logIn } from './customer.js';

const players = Number(process.argv[2]);
if (!(players > 0)) throw new Error('usage: measure.js PLAYERS');

await postgres({ isDurable: true });
const names = Array.from({ length: players }, (_, index) => `P${index}`);
const properties = { 'tick-rate': 20, 'view-distance': 2, 'max-players': players + 1 };
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const summary = (values) => `median ${median(values).toFixed(0)} ms, longest ${Math.max(...values).toFixed(0)} ms`;

async function timed(action) {
  const start = performance.now();
  assert(await action());
  return performance.now() - start;
}

/** Each has an item and a plugin's value afterwards, so that later rounds have something to load. */
async function logInAll(server) {
  let clients;
  const time = await timed(async () =>
    (clients = await Promise.all(names.map((name) => logIn(server.port, name)))).every(Boolean));
  await Promise.all(clients.map((client) => ask(client, 'vault trade 1', /traded/)));
  for (const client of clients) client.socket.destroy();
  await eventually(async () => /There are 0 /.test(await server.run('list', /There are/)), 'all to leave', 60_000);
  return time;
}

test(`${players} logins at once take at most twice as long as on SQLite`, async (t) => {
  const alone = await startServer(t, { database: null, files: vaultFiles(), properties });
  const { servers: [shared] } = await startNetwork(t, ['one', 'two', 'three'], { properties });
  const times = [[], []];
  for (let round = 0; round <= 5; round++) {
    for (const [index, server] of [alone, shared].entries()) times[index].push(await logInAll(server));
  }
  const [sqlite, postgresql] = times.map((each) => each.slice(1));
  t.diagnostic(`SQLite: ${summary(sqlite)}; PostgreSQL: ${summary(postgresql)}`);
  assert(median(postgresql) <= 2 * median(sqlite));
});

test('a switch adds under 100 ms to a login, and a ban or a score is everywhere within a second', async (t) => {
  const { servers } = await startNetwork(t, ['one', 'two'], { properties });
  const times = { login: [], switch: [], ban: [], score: [] };
  for (let turn = 0; turn < 30; turn++) {
    let client;
    const enter = (server) => timed(async () => (client = await logIn(server.port, `P${turn}`, client)));
    const pause = () => setTimeout(100 + Math.random() * 50);
    times.login.push(await enter(servers[0]));
    await pause();
    times.switch.push(await enter(servers[1]));
    await pause();
    client.command('vault score');
    times.score.push(await timed(() =>
      eventually(async () => (await servers[0].run('vault top', /top/)).includes(`P${turn}=`), 'the score')));
    servers[0].send(`ban P${turn}`);
    times.ban.push(await timed(() => client.reaches('closed')));
  }
  for (const [what, values] of Object.entries(times)) t.diagnostic(`${what}: ${summary(values)}`);
  assert(median(times.switch) - median(times.login) < 100);
  assert(Math.max(...times.ban, ...times.score) < 1000);
});

/** In ms, for the postmaster and each of its children. */
function cpuTimesOf(pid) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
  const entryOf = (each) => {
    try {
      return [[each, Number(readFileSync(`/proc/${each}/schedstat`, 'utf8').split(' ')[0]) / 1e6]];
    } catch {
      return [];
    }
  };
  return new Map([pid, ...children].flatMap(entryOf));
}

/** A process that has ended since, such as the one that served psql, does not count. */
const cpuTimeSince = (before, pid) =>
  [...cpuTimesOf(pid)].reduce((sum, [each, time]) => sum + time - (before.get(each) ?? 0), 0);

// One at a time, so that no two share a commit. That is the dearest case.
test('what each act of a player costs the database', async (t) => {
  const { database, servers } = await startNetwork(t, ['one', 'two', 'three'], {
    properties: { ...properties, 'tick-rate': 400 },
  });
  const { pid } = await postgres();
  const clients = new Map();
  const logPlace = () => Number(database.query("SELECT pg_current_wal_insert_lsn() - '0/0'")[0][0]);
  const measure = async (what, act, count = Math.min(players, 200)) => {
    const [log, cpu] = [logPlace(), cpuTimesOf(pid)];
    for (const name of names.slice(0, count)) assert(await act(name));
    const [time, bytes] = [cpuTimeSince(cpu, pid) / count, (logPlace() - log) / count];
    t.diagnostic(`${what}: ${time.toFixed(2)} ms of CPU, ${bytes.toFixed(0)} B of log`);
  };
  const enter = (server) => async (name) =>
    clients.set(name, await logIn(server.port, name, clients.get(name))).get(name);
  const asking = (command, answer) => (name) => ask(clients.get(name), command.replace('NAME', name), answer);
  await measure('a login', enter(servers[0]));
  await measure('a save', asking('vault trade 1', /traded/));
  await measure('a score and its rank', asking('vault score', /points/));
  await measure('holding, writing and releasing a record', asking('vault count NAME', /counted/));
  await measure('the same, with 40 values of 1 kB', asking('vault fill NAME', /counted/));
  await measure('a switch', enter(servers[1]));
  await measure('a second in which three servers and all players idle', () => setTimeout(1000, true), 3);
  for (const client of clients.values()) client.socket.destroy();
  await eventually(() => leases(database) === '0', 'all to leave');
});
