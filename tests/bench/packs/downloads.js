// How late ticks begin, alone and while 50 slow clients download a pack of 32 MiB.
// Run it with `node tests/bench/packs/downloads.js`.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import test from 'node:test';
import { PACKS, startWith } from '../../bots/packs/helpers.js';

const DOWNLOADS = 50;
const PACK_BYTES = 32 << 20;
const TICKS = 200;
const MS_BETWEEN_READS = 250;

/** The server's histogram, as the number of ticks by the most seconds that they were late. */
async function lateness(metricsUrl) {
  const text = await (await fetch(metricsUrl)).text();
  const buckets = text.matchAll(/^rampart_tick_lateness_seconds_bucket.*le="(.*?)".* (\d+)$/gm);
  return [...buckets].map(([, bound, ticks]) => ({ bound, ticks: Number(ticks) }));
}

async function timeTicks(bot, metricsUrl) {
  const before = await lateness(metricsUrl);
  for (let tick = 0; tick < TICKS; tick++) await bot.ticks(1);
  const after = await lateness(metricsUrl);
  const buckets = after.map(({ bound, ticks }, index) => ({ bound, ticks: ticks - before[index].ticks }));
  const total = buckets.at(-1).ticks;
  const within = (share) => `${buckets.find(({ ticks }) => ticks >= total * share).bound} s`;
  return `of ${total} ticks, half began within ${within(0.5)}, 99% within ${within(0.99)}, all within ${within(1)}`;
}

const begin = async (url) => (await once(get(url), 'response'))[0];

test('slow downloads and ticks', async (t) => {
  const files = { [`${PACKS}/mixer/noise/assets/a/noise.ogg`]: randomBytes(PACK_BYTES) };
  const properties = { 'tick-rate': 20, workers: 1, 'enable-metrics': true, 'metrics.port': 0 };
  const server = await startWith(t, ['packs'], { files, properties });
  const [, metricsUrl] = /Metrics on (\S+)/.exec(server.log.all.join('\n'));
  const bot = await server.join('Alice');
  const { url } = await bot.packs.next(undefined, { timeout: 60_000 });
  t.diagnostic(`no download: ${await timeTicks(bot, metricsUrl)}`);

  const timing = timeTicks(bot, metricsUrl);
  const responses = await Promise.all(Array.from({ length: DOWNLOADS }, () => begin(url)));
  let received = 0;
  const reading = setInterval(() => {
    for (const response of responses) received += response.read()?.length ?? 0;
  }, MS_BETWEEN_READS);
  t.diagnostic(`${DOWNLOADS} downloads: ${await timing}; ${received >> 20} MiB read`);
  clearInterval(reading);
  const running = responses.filter(({ complete, destroyed }) => !complete && !destroyed);
  for (const response of responses) response.destroy();
  assert.equal(running.length, DOWNLOADS);
});
