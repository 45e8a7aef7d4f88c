// node tests/stress/refuge/run.js KILLS SEED [TICK_RATE]; scripts/refuge-kills.sh builds the server and runs it.
import assert from 'node:assert/strict';
import test from 'node:test';
import { Camp, MOST_TICKS_LOST } from './camp.js';

// Each world is left before its first night, whose cold the players would not survive.
const KILLS_A_WORLD = 20;
const [kills, seed, tickRate] = process.argv.slice(2).map(Number);
if (!(kills > 0) || !Number.isInteger(seed)) throw new Error('usage: run.js KILLS SEED [TICK_RATE]');

for (let done = 0; done < kills; done += KILLS_A_WORLD) {
  const count = Math.min(KILLS_A_WORLD, kills - done);
  test(`kills ${done + 1} to ${done + count} of seed ${seed} duplicate nothing, and lose at most 10 s`, async (t) => {
    const camp = await Camp.begin(t, 1000 * seed + done, tickRate);
    const found = await camp.withstand(count);
    const lost = Math.max(...found.map((each) => each.lost));
    const times = (place) => `${place} ${found.filter((each) => each[place] > 0).length}`;
    t.diagnostic(`most ticks lost: ${lost}; restarts with windows in: ${['crate', 'ground', 'walls'].map(times)}`);
    assert(lost <= MOST_TICKS_LOST);
  });
}
