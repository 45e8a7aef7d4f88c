import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import test from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { enter, joinMeadow, lockDatabase, quitMatch, startQuickly } from '../server/helpers.js';
import { binary, prepareServer } from '../support/index.js';
import { listen } from '../support/loopback.js';
import { scopeOf } from '../support/scope.js';
import { get, scrape, startAwkward, withMetrics } from './helpers.js';

const total = (samples, name) => samples[`${name}{worker="0"}`] + samples[`${name}{worker="1"}`];

const ping = (server, port) => new Promise((done) => {
  execFile(binary, ['--dir', server.dir, '--ping'], { env: { SERVER_PORT: port } },
    (error, output) => done({ code: error?.code ?? 0, output }));
});

/** Probes as a supervisor does, until the answer has that status. */
async function probeUntil(server, path, status) {
  for (let probes = 0; probes < 400; probes++) {
    const answer = await get(server, path);
    if (answer.status === status) return answer;
    await setTimeout(25);
  }
  return assert.fail(`${path} never answered ${status}`);
}

test('the metrics follow players, matches, entities, bytes, ticks and logins', async (t) => {
  const server = await startQuickly(t, { properties: { ...withMetrics, 'max-players': 1 } });
  const idle = await scrape(server);
  assert.deepEqual([idle.players, idle.sent_bytes_total, total(idle, 'tick_duration_seconds_count')], [0, 0, 0]);
  const status = await server.raw();
  await status.status(775);
  assert.equal((await scrape(server)).sent_bytes_total, status.received.length);

  const alice = await server.join('Alice');
  await server.refused('Bob');
  await enter(alice);
  alice.command('probe spawn zombie 1 65 1');
  await alice.until(() => alice.entities('zombie').length === 1);
  await alice.ticks(10);
  const busy = await scrape(server);
  assert.deepEqual([busy.players, total(busy, 'matches'), total(busy, 'entities')], [1, 1, 2]);
  assert.deepEqual(Object.entries(busy).filter(([name, count]) => name.startsWith('logins') && count > 0),
    [['logins_total{outcome="joined"}', 1], ['logins_total{outcome="full"}', 1]]);
  assert(busy.received_bytes_total > 100);
  for (const name of ['tick_duration_seconds', 'tick_lateness_seconds']) {
    assert(total(busy, `${name}_count`) >= 10 && total(busy, `${name}_sum`) > 0);
    const buckets = Object.keys(busy).filter((key) => key.startsWith(`${name}_bucket{worker="0"`));
    const counts = buckets.map((key) => busy[key]);
    assert.deepEqual(counts, [...counts].sort((a, b) => a - b));
    assert.equal(busy[`${name}_bucket{worker="0",le="+Inf"}`], busy[`${name}_count{worker="0"}`]);
  }

  const { type, text } = await get(server, '/metrics');
  assert.match(type, /^text\/plain; version=0\.0\.4/);
  const line =
    /^(# HELP \w+ .+|# TYPE \w+ (gauge|counter|histogram)|\w+(\{\w+="[^"]*"(,\w+="[^"]*")*\})? [-+.\de]+)\n/gm;
  assert.equal(text.replace(line, ''), '');
  assert.equal((await get(server, '/')).status, 404);
  await server.run('tps', /Worker 0: TPS from last 1m, 5m, 15m: [1-9][\d.]+, .* ms mean/);
});

test('a stuck worker is logged and fails /healthz and /readyz, and the metrics still answer', async (t) => {
  const server = await startAwkward(t, { properties: { ...withMetrics, 'max-tick-time': 200 } });
  const pipe = join(server.dir, 'pipe');
  execFileSync('mkfifo', [pipe]);
  const alice = await server.join('Alice');
  await probeUntil(server, '/healthz', 200);
  alice.command(`awkward stall ${pipe}`);
  await server.log.next('Alice ran /awkward stall');
  assert.equal((await probeUntil(server, '/healthz', 503)).text, 'Worker 0 is stuck\n');
  assert.equal((await get(server, '/readyz')).status, 503);
  assert.equal((await scrape(server)).players, 1);
  await server.log.next(/error.*Worker 0 is stuck.* 200 ms/);
  await writeFile(pipe, '');
  await probeUntil(server, '/healthz', 200);
  await server.log.next('Worker 0 is running again');
});

test('a database that keeps a save waiting is logged and fails /healthz', async (t) => {
  const server = await startQuickly(t, { properties: { ...withMetrics, 'max-tick-time': 200 } });
  const alice = await server.join('Alice');
  const release = await lockDatabase(t, server);
  alice.command('probe enter room');
  assert.equal((await probeUntil(server, '/healthz', 503)).text, 'The database is stuck\n');
  await server.log.next(/error.*The database is stuck/);
  await release();
  await server.log.next('The database is running again');
  await probeUntil(server, '/healthz', 200);
});

test('drain takes no new match, lets the last one end, and then stops', async (t) => {
  const server = await startQuickly(t, { properties: withMetrics });
  const [alice, bob] = [await server.join('Alice'), await server.join('Bob')];
  await joinMeadow(alice);
  assert.equal((await get(server, '/readyz')).status, 200);
  const kicked = bob.kicked();
  await server.run('drain', /running now: 1/);
  assert.deepEqual([(await get(server, '/readyz')).status, (await get(server, '/healthz')).status], [503, 200]);
  assert.match((await kicked).text, /about to stop/);
  assert.equal(total(await scrape(server), 'matches'), 1);
  const exit = server.expectExit();
  alice.command('etd quit');
  assert.equal((await exit).code, 0);

  await server.start();
  const carol = await server.join('Carol');
  await joinMeadow(carol);
  await quitMatch(carol);
  const secondExit = server.expectExit();
  server.send('drain');
  assert.equal((await secondExit).code, 0);
});

test('with drain-on-sigterm the first signal drains and the second stops', async (t) => {
  const server = await startQuickly(t, { env: { DRAIN_ON_SIGTERM: 'true' } });
  const [alice, bob] = [await server.join('Alice'), await server.join('Bob')];
  await Promise.all([enter(alice), enter(bob)]);
  process.kill(server.pid, 'SIGTERM');
  await server.log.next('Draining');
  alice.command('probe home');
  assert.match((await alice.kicked()).text, /about to stop/);
  await bob.sync();
  assert.equal((await server.signal('SIGTERM')).code, 0);
});

test('metrics and RCON are off by default, and --ping succeeds with the status on or off', async (t) => {
  for (const status of [true, false]) {
    const server = await startQuickly(t, { properties: { 'enable-status': status } });
    assert.doesNotMatch(server.log.all.join('\n'), /Metrics|RCON/);
    assert.deepEqual(await ping(server, server.port), { code: 0, output: '' });
  }
});

test('--ping fails for a port that hangs up or stays silent, and writes no file', async (t) => {
  const server = await prepareServer(t);
  const peers = [[(socket) => socket.resume().end(), /hung up/], [(socket) => socket.resume(), /timed out/]];
  for (const [behave, cause] of peers) {
    const { code, output } = await ping(server, await listen(scopeOf(t), createServer(behave)));
    assert.equal(code, 1);
    assert.match(output, cause);
  }
  assert.deepEqual(readdirSync(server.dir), ['server.properties']);
});
