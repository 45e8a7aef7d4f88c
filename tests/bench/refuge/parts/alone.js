// What one world costs on a server that does nothing else.
import { untilGround } from '../../../bots/refuge/camper.js';
import { startServer } from '../../../bots/support/index.js';
import { cpuOf, memoryOf, untilGenerated } from './gauges.js';

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function startsOf(server, starts) {
  const found = [];
  while (found.length < starts) {
    await server.start();
    await untilGenerated(server);
    found.push({ cpu: cpuOf(server), memory: memoryOf(server) });
    await server.stop();
  }
  return { cpu: median(found.map(({ cpu }) => cpu)), memory: found.at(-1).memory };
}

export async function start(t, { starts }) {
  const server = await startServer(t);
  await server.stop();
  const on = await startsOf(server, starts);
  await server.start();
  await server.run('plugins disable Refuge', /Refuge/);
  await server.stop();
  const off = await startsOf(server, starts);
  return {
    'CPU of a start, with the plugin and without': `${on.cpu.toFixed(0)} ms, ${off.cpu.toFixed(0)} ms`,
    'idle memory, with the plugin and without': `${on.memory} MB, ${off.memory} MB`,
  };
}

/** Each world has another seed. It ends when the client has the nine chunks round its feet. */
export async function entering(server, { entries }) {
  const [wall, cpu] = [[], []];
  for (let entry = 0; entry < entries; entry++) {
    const bot = await server.join(`First${entry}`);
    bot.model.level.isStreamed = true;
    await untilGenerated(server);
    const [began, spent] = [performance.now(), cpuOf(server)];
    bot.command(`refuge new ${entry}`);
    await bot.until(() => bot.worldChanges > 0 && bot.loaded, 'the world');
    await untilGround(bot);
    wall.push(performance.now() - began);
    cpu.push(cpuOf(server) - spent);
    await bot.quit();
  }
  return {
    'from `/refuge new` to standing in the world, median and worst':
      `${median(wall).toFixed(0)} ms, ${Math.max(...wall).toFixed(0)} ms`,
    'the server\'s CPU in that time, median': `${median(cpu).toFixed(0)} ms`,
  };
}
