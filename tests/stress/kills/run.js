// node tests/stress/kills/run.js KILLS SEED; scripts/kills.sh builds the server and runs it.
import test from 'node:test';
import { Siege } from './siege.js';

// A test holds on to every bot that it has made, so a long run is several tests, each with a new folder.
const KILLS_A_FOLDER = 25;
const [kills, seed] = process.argv.slice(2).map(Number);
if (!(kills > 0) || !Number.isInteger(seed)) throw new Error('usage: run.js KILLS SEED');

for (let done = 0; done < kills; done += KILLS_A_FOLDER) {
  const count = Math.min(KILLS_A_FOLDER, kills - done);
  test(`kills ${done + 1} to ${done + count} of seed ${seed} lose and duplicate nothing`, async (t) => {
    const siege = await Siege.begin(t, `${seed}/${done}`);
    await siege.withstand(count);
    for (const { name, ledger } of siege.players) t.diagnostic(`${name} kept ${JSON.stringify(ledger.acknowledged)}`);
  });
}
