// The bytes that 60 animated towers add for a player with the pack, over those for one without it.
// Run it with `node tests/bench/packs/animations.js`.
import test from 'node:test';
import { startWithLargeMatch } from '../../bots/eternaltd/large-match.js';
import { Defender, towers } from '../../bots/eternaltd/match.js';
import { DECLINED } from '../../bots/packs/helpers.js';
import { watch } from '../../bots/views/company.js';

const TOWERS = 60;
const TICKS = 600;
// The towers stand in one row beside the enemies, so all of them have a target.
const field = { columns: 2 * TOWERS, rows: 2 };
const files = { 'plugins/enabled.properties': 'models=true\npacks=true\n' };

const supports = Object.keys(towers).slice(2);
const cases = [
  ['Basic Towers shooting', () => 'basic', TOWERS],
  ['40 Basic Towers beaming, and 20 generators', (index) => (index % 3 === 1 ? 'beam' : 'basic'), TOWERS],
  ...Object.keys(towers).map((kind) => [`${kind} idle`, () => kind, 0]),
  ['all supports idle', (index) => supports[index % supports.length], 0],
];

function meter({ model }) {
  const read = { bytes: 0 };
  const receive = model.receive.bind(model);
  model.receive = (bytes, tap) => {
    read.bytes += bytes.length;
    return receive(bytes, tap);
  };
  return read;
}

for (const [name, kindOf, enemies] of cases) {
  test(name, async (t) => {
    const properties = { 'tick-rate': 100 };
    const server = await startWithLargeMatch(t, { towers: TOWERS, field, kindOf, enemies, files, properties });
    const alice = await server.join('Alice');
    await alice.packs.next();
    await alice.changeWorld(() => alice.command('etd resume'));
    const carol = await watch(await server.join('Carol'), new Defender(alice));
    const bob = await watch(await server.join('Bob', { packReplies: [DECLINED] }), new Defender(alice));
    await alice.ticks(100);
    const [withPack, without] = [carol.bot, bob.bot].map(meter);
    await alice.ticks(TICKS);
    // A wait for a tick may last longer than one, so the result errs on the high side.
    const seconds = TICKS / 20;
    t.diagnostic(`${name}: ${Math.round((withPack.bytes - without.bytes) / seconds)} B/s more`);
  });
}
