import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { scrape, withMetrics } from '../../bots/admin/helpers.js';
import { startServer } from '../../bots/support/index.js';
import { descriptors, megabytes, total } from '../support/gauges.js';
import { endings, games, Visitor } from './visitor.js';

/** SQLite's page cache may grow by 2 MB, and the rest is for pages that a lasting allocation pins. */
const SLACK_MEGABYTES = 5;
const SECONDS_TO_SETTLE = 20;
const SECONDS_BETWEEN_REPORTS = 60;

async function holdings(server) {
  const samples = await scrape(server);
  const counts = Object.fromEntries(['players', 'matches', 'entities']
    .map((name) => [name, total(samples, new RegExp(`^${name}\\b`))]));
  return { ...counts, descriptors: descriptors(server), megabytes: megabytes(server, 'RssAnon') };
}

/** What the server holds once that is `good`, or when its time is up. Nothing announces either. */
async function settle(server, good) {
  for (let left = 4 * SECONDS_TO_SETTLE; ; left--) {
    await setTimeout(250);
    const held = await holdings(server);
    if (good(held) || left === 0) return held;
  }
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

/** A map is encoded when it is first needed, and then kept. */
async function visitEachGame(server) {
  const crowd = new Crowd(1);
  for (const game of Object.keys(games)) await new Visitor(server.port, 0, crowd).visit('game', game, 'closing');
  crowd.disperse();
}

/** Fails unless the server holds after the crowd what it held before. `report` gets a line now and then. */
export async function soak(t, { clients, seconds, beat = 1000, report = () => {} }) {
  const server = await startServer(t, { properties: { ...withMetrics, 'max-players': 2 * clients } });
  const fresh = await holdings(server);
  await visitEachGame(server);
  const withoutMemory = (held) => ({ ...held, megabytes: undefined });
  const isEmpty = (held) => isDeepStrictEqual(withoutMemory(held), withoutMemory(fresh));
  const before = await settle(server, isEmpty);
  report(`before: ${JSON.stringify(before)}`);

  const crowd = new Crowd(beat);
  t.after(() => crowd.disperse());
  const visitors = Array.from({ length: clients }, (_, index) => new Visitor(server.port, index, crowd).run());
  for (let elapsed = 0; elapsed < seconds;) {
    const step = Math.min(SECONDS_BETWEEN_REPORTS, seconds - elapsed);
    elapsed += await setTimeout(1000 * step, step);
    report(`${elapsed} s: ${JSON.stringify(await holdings(server))}`);
  }
  crowd.disperse();
  await Promise.all(visitors);

  const gaveBack = (held) => held.megabytes <= before.megabytes + SLACK_MEGABYTES;
  const after = await settle(server, (held) => isEmpty(held) && gaveBack(held));
  report(`after: ${JSON.stringify(after)}`);
  for (const [what, count] of Object.entries(crowd.tally).sort()) report(`${count} ${what}`);
  assert.deepEqual(withoutMemory(after), withoutMemory(fresh));
  assert(gaveBack(after), `the server's memory went from ${before.megabytes} MB to ${after.megabytes} MB`);
  const due = [...endings.map((at) => `dropped at ${at}`), ...Object.keys(games).map((game) => `played ${game}`)];
  assert.deepEqual(Object.keys(crowd.tally).sort(), due.sort());
  assert.deepEqual(server.log.all.filter((line) => line.includes(' error]')), []);
}
