import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { scrape } from '../../../bots/admin/helpers.js';
import { megabytes, total } from '../../../stress/support/gauges.js';

const QUIET_MS = 300;

/** The ms of CPU that the server's threads of one name have spent, or all of them. */
export function cpuOf(server, name = undefined) {
  const read = (thread, file) => readFileSync(`/proc/${server.pid}/task/${thread}/${file}`, 'utf8');
  return readdirSync(`/proc/${server.pid}/task`).filter((thread) => !name || read(thread, 'comm') === `${name}\n`)
    .reduce((sum, thread) => sum + parseInt(read(thread, 'schedstat')) / 1e6, 0);
}

export const memoryOf = (server) => megabytes(server, 'RssAnon');

/** Waits until no more chunks are being made. */
export async function untilGenerated(server) {
  for (let before = -1; before !== cpuOf(server, 'background');) {
    before = cpuOf(server, 'background');
    await sleep(QUIET_MS);
  }
}

export async function reading(server) {
  const samples = await scrape(server);
  return {
    at: performance.now(), all: cpuOf(server), worker: cpuOf(server, 'worker'), background: cpuOf(server, 'background'),
    storage: cpuOf(server, 'storage'), own: (process.cpuUsage().user + process.cpuUsage().system) / 1000,
    ticks: total(samples, /^tick_lateness_seconds_count/), sent: samples.sent_bytes_total,
    punctual: total(samples, /^tick_lateness_seconds_bucket.*le="0\.05"/),
    worlds: total(samples, /^matches/), entities: total(samples, /^entities/),
  };
}
