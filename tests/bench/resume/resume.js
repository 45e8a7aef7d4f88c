// Times `/etd resume` of a match with 60 towers, as a client sees it: node tests/bench/resume/resume.js
// The server ticks every millisecond, which leaves out the wait for the next tick that any command has.
import test from 'node:test';
import { Defender, playYard } from '../../bots/eternaltd/match.js';

const columns = 20;
const layout = [`S${'.'.repeat(columns - 2)}E`, ...Array(11).fill('.'.repeat(columns))];

async function timeResume({ bot }) {
  await bot.chat.next('[Resume]');
  const start = performance.now();
  bot.command('etd resume');
  await bot.until(() => bot.sidebar && bot.entities('skeleton').length === 30, 'the towers');
  const elapsed = performance.now() - start;
  await bot.until(() => bot.loaded, 'the terrain');
  await bot.changeWorld(() => bot.command('etd leave'));
  return elapsed;
}

test('resuming', async (t) => {
  const { server, alice } = await playYard(t, { tickRate: 1000, layout, config: { startingGold: 100_000 } });
  for (let tower = 0; tower < 60; tower++) {
    await alice.build(tower % 2 ? 'sugar' : 'basic', [tower % columns, 2 + Math.floor(tower / columns)]);
  }
  await server.restart();
  const returned = new Defender(await server.join('Alice'));
  const first = await timeResume(returned);
  const times = [];
  for (let round = 0; round < 40; round++) times.push(await timeResume(returned));
  times.sort((a, b) => a - b);
  t.diagnostic(`first after a restart, which prepares the arena: ${first.toFixed(1)} ms`);
  t.diagnostic(`then: median ${times[times.length / 2].toFixed(1)} ms, worst ${times.at(-1).toFixed(1)} ms`);
});
