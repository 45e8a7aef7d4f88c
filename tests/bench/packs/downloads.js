// The time between a player's ticks, alone and while 50 slow clients download a pack of 32 MiB.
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

/** The server answers a ping at its next tick, so one round trip after another lasts a tick each. */
async function timeTicks(bot) {
  const gaps = [];
  await bot.ticks(1);
  while (gaps.length < TICKS) {
    const start = performance.now();
    await bot.ticks(1);
    gaps.push(performance.now() - start);
  }
  gaps.sort((a, b) => a - b);
  const at = (share) => gaps[Math.floor((TICKS - 1) * share)].toFixed(1);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, longest ${at(1)} ms`;
}

const begin = async (url) => (await once(get(url), 'response'))[0];

test('slow downloads and ticks', async (t) => {
  const files = { [`${PACKS}/mixer/noise/assets/a/noise.ogg`]: randomBytes(PACK_BYTES) };
  const server = await startWith(t, ['packs'], { files, properties: { 'tick-rate': 20, workers: 1 } });
  const bot = await server.join('Alice');
  const { url } = await bot.packs.next(undefined, { timeout: 60_000 });
  t.diagnostic(`no download: ${await timeTicks(bot)}`);

  const timing = timeTicks(bot);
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
