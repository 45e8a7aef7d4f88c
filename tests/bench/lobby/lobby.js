// How long a large saved lobby takes to load, and what a join to it and an idle tick cost its worker.
//
//   node tests/bench/lobby/lobby.js [--entities 2000] [--joins 15] [--online] [--world FOLDER]
//
// The lobby is 512 blocks a side, and all its entities are within the view distance of the spawn. Times are the CPU
// time of threads, in the kernel too. A join lasts until the bot holds every chunk and entity. One player stays
// throughout, and what the ticks of that time would have cost with that player alone is taken off.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { SavedWorld } from '../../bots/anvil/saved-world.js';
import { prepareServer } from '../../bots/support/index.js';

const { values: options } = parseArgs({
  options: {
    entities: { type: 'string', default: '2000' },
    joins: { type: 'string', default: '15' },
    online: { type: 'boolean', default: false },
    world: { type: 'string' },
  },
});
const HUB = 'plugins/EternalTD/worlds/etd_spawn';
const [HALF_SIDE, FURNISHED, IDLE_TICKS, TICK_MILLISECONDS] = [256, 150, 60, 50];
const ROCKS = ['stone', 'andesite', 'cobblestone', 'dirt', 'coarse_dirt'];

let seed = 1;
const random = (count) => (seed = (seed * 48271) % 0x7fffffff) % count;
const groundAt = (x, z) => Math.round(66 + 4 * Math.sin(x / 17) + 4 * Math.cos(z / 23));

const head = () => ({ id: 'minecraft:player_head', components: { 'minecraft:profile': { properties: [
  { name: 'textures', value: btoa(`{"textures":{"SKIN":{"url":"http://localhost/${String(seed).repeat(9)}"}}}`) },
] } } });
const transformation = { scale: Float32Array.of(2, 2, 2), translation: Float32Array.of(0, 0.5, 0) };
const DECORATIONS = [
  () => ['text_display', { transformation, billboard: 'center', text: { text: `Game ${seed}`, color: '#ffaa00' } }],
  () => ['item_display', { transformation, item: head() }],
  () => ['block_display', { transformation, block_state: { Name: 'minecraft:lantern' } }],
  () => ['armor_stand', {
    Pose: { Head: Float32Array.of(5, 10, 0) }, equipment: { head: head(), chest: { id: 'minecraft:iron_chestplate' } },
  }],
  () => ['item_frame', { Facing: 1, Item: { id: 'minecraft:clock' } }],
];

/** Hills of mixed rock, with a lit tower every 16 blocks. */
function lobby() {
  const world = new SavedWorld({ release: '26.1', spawn: { x: 0, y: groundAt(0, 0) + 1, z: 0 } });
  for (let x = -HALF_SIDE; x < HALF_SIDE; x++) {
    for (let z = -HALF_SIDE; z < HALF_SIDE; z++) {
      const ground = groundAt(x, z);
      for (let y = ground - 6; y < ground; y++) world.set({ x, y, z }, ROCKS[random(ROCKS.length)]);
      world.set({ x, y: ground, z }, 'grass_block');
      if ((x & 15) !== 8 || (z & 15) !== 8) continue;
      world.fill({ x, y: ground, z }, { x, y: 94, z }, 'stone_bricks').set({ x, y: 95, z }, 'sea_lantern');
    }
  }
  for (let count = 0; count < Number(options.entities); count++) {
    const [x, z] = [random(2 * FURNISHED) - FURNISHED, random(2 * FURNISHED) - FURNISHED];
    const [type, fields] = DECORATIONS[count % DECORATIONS.length]();
    world.addEntity({ x, y: groundAt(x, z) + 1, z }, type, { Rotation: Float32Array.of(random(360), 0), ...fields });
  }
  return world.files(HUB);
}

function cpuMilliseconds(pid, threadName = /./) {
  const read = (thread, file) => readFileSync(`/proc/${pid}/task/${thread}/${file}`, 'utf8');
  const threads = readdirSync(`/proc/${pid}/task`).filter((thread) => threadName.test(read(thread, 'comm')));
  return threads.reduce((sum, thread) => sum + parseInt(read(thread, 'schedstat')), 0) / 1e6;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

test('a large lobby', async (t) => {
  const files = options.world ? {} : lobby();
  const server = await prepareServer(t, { files, online: options.online, properties: { workers: 1 } });
  if (options.world) cpSync(options.world, join(server.dir, HUB), { recursive: true });
  await server.start();
  const worker = () => cpuMilliseconds(server.pid, /^worker/);

  const resident = await server.join('Resident');
  const started = cpuMilliseconds(server.pid);
  await resident.ticks(IDLE_TICKS);
  const [chunks, entities] = [resident.model.level.chunks.size, resident.entities().length];
  const beforeIdling = worker();
  await setTimeout(IDLE_TICKS * TICK_MILLISECONDS);
  const idle = (worker() - beforeIdling) / IDLE_TICKS;

  const joins = [];
  for (let count = 0; count < Number(options.joins); count++) {
    const [before, since] = [worker(), performance.now()];
    const bot = await server.join(`Guest${count}`);
    await bot.until(() => bot.model.level.chunks.size >= chunks && bot.model.entities.held.size > entities, 'it all');
    joins.push(worker() - before - idle * (performance.now() - since) / TICK_MILLISECONDS);
    await bot.quit();
    await resident.ticks(2);
  }
  console.table({
    'the start and the first join, ms': Math.round(started),
    'a join, median ms': median(joins).toFixed(2),
    'a join, most ms': Math.max(...joins).toFixed(2),
    'a tick with one player, ms': idle.toFixed(3),
    'chunks held': chunks,
    'entities held': entities,
  });
});
