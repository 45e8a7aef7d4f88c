// Times `/etd resume` of a match with 60 towers, as a client sees it: node tests/bench/resume/resume.js
// The server ticks every millisecond, which leaves out the wait for the next tick that any command has.
import test from 'node:test';
import { Defender, playYard } from '../../bots/eternaltd/match.js';

const columns = 20;
const layout = [`S${'.'.repeat(columns - 2)}E`, ...Array(11).fill('.'.repeat(columns))];

async function timeResume({ bot }) {
  await bot.chat.next('[Resume]');
  const start = performance.now();
  // The server writes the respawn, the terrain and the towers at once, when the match is open.
  let arrived;
  bot.mineflayer._client.once('respawn', () => { arrived = performance.now() - start; });
  bot.command('etd resume');
  await bot.until(() => bot.sidebar && bot.entities('skeleton').length === 30, 'the towers');
  const decoded = performance.now() - start;
  await bot.until(() => bot.loaded, 'the terrain');
  await bot.changeWorld(() => bot.command('etd leave'));
  return { arrived, decoded };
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
  for (const moment of ['arrived', 'decoded']) {
    const sorted = times.map((time) => time[moment]).sort((a, b) => a - b);
    const [cold, median, worst] = [first[moment], sorted[sorted.length / 2], sorted.at(-1)].map((ms) => ms.toFixed(1));
    t.diagnostic(`${moment}: median ${median} ms, worst ${worst} ms; first after a restart ${cold} ms`);
  }
});
