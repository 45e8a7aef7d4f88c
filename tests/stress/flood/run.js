// The flood beside the benchmark's matches. scripts/flood.sh runs it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import test from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { scrape, withMetrics } from '../../bots/admin/helpers.js';
import { binary, prepareServer } from '../../bots/support/index.js';
import { megabytes, total } from '../support/gauges.js';
import { LightClient } from '../support/light-client.js';
import { Flood, greedy, rude } from './flood.js';

const [connections, matches, seconds] = process.argv.slice(2).map(Number);
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

async function startBenchServer(t) {
  // Offline, every name takes a player's place, and most of the flood gives one.
  const properties = { ...withMetrics, 'max-players': connections + matches + 10 };
  const server = await prepareServer(t, { properties });
  cpSync(new URL('../../bench/data/plugins', import.meta.url), join(server.dir, 'plugins'), { recursive: true });
  return server.start();
}

/** Returns a function that has the benchmark's load generator take a step, and resolves with its answer. */
function startGenerator(t, server) {
  const generator = spawn(join(dirname(binary), 'bench_load'), [server.port], { stdio: ['pipe', 'pipe', 'inherit'] });
  t.after(() => generator.kill());
  const answers = createInterface({ input: generator.stdout })[Symbol.asyncIterator]();
  return async (step) => {
    generator.stdin.write(`${step}\n`);
    const answer = JSON.parse((await answers.next()).value ?? '{ "error": "the generator ended" }');
    assert.equal(answer.error, undefined);
    return answer;
  };
}

/** The milliseconds from connecting to standing in the hub, or null for a failure. */
async function timeToJoin(server) {
  const began = performance.now();
  const client = new LightClient(server.port, 'Honest');
  const joined = await Promise.race([client.reaches('arrived'), setTimeout(30_000, false, { ref: false })]);
  client.socket.destroy();
  return joined ? Math.round(performance.now() - began) : null;
}

function reportTicks(before, after) {
  const within = (bound) => {
    const bucket = new RegExp(`^tick_lateness_seconds_bucket.*le="${bound}"`);
    return total(after, bucket) - total(before, bucket);
  };
  const share = (bound) => `${(100 * within(bound) / within('\\+Inf')).toFixed(2)}%`;
  console.log(`the server's ticks: ${share(0.01)} began within 10 ms of their time, ${share(0.05)} within 50 ms`);
}

async function holdAgainst(t, kinds, size) {
  const server = await startBenchServer(t);
  const generate = startGenerator(t, server);
  // The first client compiles the codec, which must not count as the server's time.
  await timeToJoin(server);
  await generate(`matches ${matches}`);
  const [calm, calmMegabytes, calmLines] = [await scrape(server), megabytes(server, 'VmRSS'), server.log.all.length];
  const verdict = generate(`measure ${seconds}`);
  const flood = new Flood(server, size, { kinds });
  t.after(() => flood.stop());
  const [joins, open] = [[], []];
  while (await Promise.race([verdict.then(() => false), setTimeout(1000, true)])) {
    open.push(flood.open);
    joins.push(await timeToJoin(server));
  }
  reportTicks(calm, await scrape(server));
  flood.stop();

  const { holds, ...seen } = await verdict;
  console.log(`the matches' clients: ticks came ${seen.p50_ms} ms late at the median, ${seen.p99_ms} ms at the 99th`,
    `percentile and ${seen.worst_ms} ms at worst; ${seen.slow_games} matches were slow, ${seen.dropped} dropped`);
  console.log(`resident memory: ${calmMegabytes} MB before the flood, ${megabytes(server, 'VmHWM')} MB at the peak`);
  const times = joins.filter((time) => time !== null);
  console.log(`the honest player: got in ${times.length} of ${joins.length} times, in a median of ${median(times)} ms`,
    `and at worst ${Math.max(...times)} ms`);
  console.log(`the flood: a median of ${median(open)} open; ${server.log.all.length - calmLines} log lines`);
  console.table(flood.tally);
  assert(holds, `the matches did not hold: ${JSON.stringify(seen)}`);
  assert.equal(times.length, joins.length, 'the honest player was kept out');
  assert(Object.values(flood.tally).every(({ began }) => began > 0), 'a kind of misbehaviour never began');
  assert(median(open) >= 0.9 * size, 'the flood did not keep its size');
}

const beside = `${matches} matches hold and an honest player gets in, beside`;
test(`${beside} ${connections} connections that break the limits`, (t) => holdAgainst(t, rude, connections));
const players = Math.ceil(connections / 10);
test(`${beside} ${players} players who take all that the limits allow`, (t) => holdAgainst(t, greedy, players));
