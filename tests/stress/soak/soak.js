import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { scrape, withMetrics } from '../../bots/admin/helpers.js';
import { startServer } from '../../bots/support/index.js';
import { descriptors, megabytes, total } from '../support/gauges.js';
import { LightClient } from '../support/light-client.js';
import { endings, games, Visitor } from './visitor.js';

/** The games' maps, which are drawn and encoded at their first use, and each thread's codecs. */
const MEGABYTES_FOR_FIRST_USE = 4;
/** The pages that a few small allocations pin, and the ends of the heaps. */
const MEGABYTES_OF_SLACK = 2;
/** A sanitizer's allocator keeps what is freed, and finds leaks by itself. */
const IS_SANITIZED = 'RAMPART_SANITIZED' in process.env;
const LOOKS_TO_SETTLE = 8;
/** The server returns memory at most this long after its clients have left. */
const MS_BETWEEN_LOOKS = 3500;
const SECONDS_BETWEEN_REPORTS = 60;

async function holdings(server) {
  const samples = await scrape(server);
  const counts = Object.fromEntries(['players', 'matches', 'entities']
    .map((name) => [name, total(samples, new RegExp(`^${name}\\b`))]));
  return { ...counts, descriptors: descriptors(server), megabytes: megabytes(server, 'RssAnon') };
}

class Crowd {
  over = false;
  clients = new Set();
  tally = {};

  constructor(beat) {
    this.beat = beat;
  }

  count(what) {
    this.tally[what] = (this.tally[what] ?? 0) + 1;
  }

  disperse() {
    this.over = true;
    for (const client of this.clients) client.socket.destroy();
  }
}

async function bringCrowd(t, server, seconds, { clients, beat = 1000, report }) {
  const crowd = new Crowd(beat);
  t.after(() => crowd.disperse());
  const visitors = Array.from({ length: clients }, (_, index) => new Visitor(server.port, index, crowd).run());
  for (let elapsed = 0; elapsed < seconds;) {
    const step = Math.min(SECONDS_BETWEEN_REPORTS, seconds - elapsed);
    elapsed += await setTimeout(1000 * step, step);
    report(`${elapsed} s`, await holdings(server));
  }
  crowd.disperse();
  await Promise.all(visitors);
  return crowd.tally;
}

/** Fails unless the server comes back to the counts of `start`, in at most `mostMegabytes`. */
async function expectReturn(server, start, mostMegabytes) {
  const counts = (held) => ({ ...held, megabytes: undefined });
  const isSmall = (held) => IS_SANITIZED || held.megabytes <= mostMegabytes;
  const isBack = (held) => isDeepStrictEqual(counts(held), counts(start)) && isSmall(held);
  let held;
  for (let look = 0; look < LOOKS_TO_SETTLE && !(held && isBack(held)); look++) {
    await setTimeout(MS_BETWEEN_LOOKS);
    held = await holdings(server);
  }
  assert.deepEqual(counts(held), counts(start));
  assert(isSmall(held), `the server kept ${held.megabytes} MB, and may keep ${mostMegabytes}`);
  return held;
}

async function playEachGame(server) {
  for (const { enter } of games) {
    const client = new LightClient(server.port, 'First');
    assert(await client.reaches('arrived'));
    client.command(enter);
    assert(await client.reaches('arrived'));
    client.socket.end();
    await client.reaches('closed');
  }
}

/**
 * Has one client open each game, which shows the cost of first use apart, and then brings a crowd for `seconds`. `beat`
 * is the milliseconds between a client's acts, and `report(when, what)` gets the figures.
 */
export async function soak(t, { seconds, ...crowd }) {
  const { clients, report } = crowd;
  const server = await startServer(t, { properties: { ...withMetrics, 'max-players': 2 * clients } });
  const start = await holdings(server);
  report('at the start', start);
  await playEachGame(server);
  const used = await expectReturn(server, start, start.megabytes + MEGABYTES_FOR_FIRST_USE);
  report('after one visit to each game', used);
  const tally = await bringCrowd(t, server, seconds, crowd);
  report('visits', tally);
  report('at the end', await expectReturn(server, start, used.megabytes + MEGABYTES_OF_SLACK));

  const due = [...endings.map((at) => `dropped at ${at}`), ...games.map(({ name }) => `played ${name}`)];
  assert.deepEqual(Object.keys(tally).sort(), due.sort());
  assert.deepEqual(server.log.all.filter((line) => line.includes(' error]')), []);
}
