// Many worlds on one worker. In each, four players sprint round a square by night, among roamers and a raid.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { bringIn, creaturesSeenBy, SEED, TICKS_A_DAY, wake } from '../../../bots/refuge/camper.js';
import { memoryOf, reading, untilGenerated } from './gauges.js';
import { apart, Scout } from './routes.js';
import { Runner } from './runner.js';

const TICK_MS = 50;
const LAP_SIDE = 32;
/** A sprinter's route is planned within what their client holds. */
const LONGEST_SPRINT = 144;
const SPRINT_SPEED = 5.6;
/** By the fourth day, every kind of creature has come. */
const SECONDS_TO_THE_RAID = (3 * TICKS_A_DAY + 14_500) / 20;
const TICKS_APART = 15;
const WORLDS_AT_ONCE = 4;
const FAR_SITES = ['hospital', 'airliner', 'refuge'];

export const namesIn = (world) => ['A', 'B', 'C', 'D'].map((letter) => `${letter}${world}`);

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function chunksToTheEdge({ model: { level }, position }) {
  const holdsSquare = (reach) => Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach).every((along) =>
    [[along, reach], [along, -reach], [reach, along], [-reach, along]].every(([x, z]) =>
      level.holds({ x: position.x + 16 * x, z: position.z + 16 * z })));
  let reach = 0;
  while (holdsSquare(reach)) reach++;
  return reach - 1;
}

/** Calls `tick` 20 times a second for that long. */
async function everyTick(seconds, tick) {
  const start = performance.now();
  for (let count = 0; count < 20 * seconds; count++) {
    tick(count);
    await sleep(Math.max(0, start + (count + 1) * TICK_MS - performance.now()));
  }
}

/** A whole client, which stands in a world of its own and has all that is in view. */
async function pioneer(server, name) {
  const bot = await server.join(name);
  await wake(bot, `refuge new ${SEED}`);
  await untilGenerated(server);
  await bot.ticks(20);
  return bot;
}

/** Both routes lead toward the middle of the land, away from its border. */
function planRoutes(bot, seconds) {
  const { x, y, z } = bot.position;
  const scout = new Scout(bot);
  const inward = (alongX, alongZ) => ({ x: x - Math.sign(x) * alongX, z: z - Math.sign(z) * alongZ, radius: 6 });
  const corners = [inward(LAP_SIDE, 0), inward(LAP_SIDE, LAP_SIDE), inward(0, LAP_SIDE), { x, y, z, radius: 0.9 }];
  const lap = scout.route(bot.position, corners);
  const last = lap.at(-1);
  const home = [1, 2, 3, 4, 5].map((step) =>
    ({ ...last, x: last.x + (x - last.x) * step / 5, z: last.z + (z - last.z) * step / 5 }));
  const finish = inward(Math.min(LONGEST_SPRINT, SPRINT_SPEED * (seconds + 2)), 0);
  return { lap: [...lap, ...home], sprint: scout.route(bot.position, [finish]) };
}

function move(bot, step) {
  bot.model.player.position = { x: step.x, y: step.y, z: step.z };
  bot.send('position_look', step);
  bot.send('tick_end');
}

/** The first keeps a place for the watcher. */
async function openWorlds(server, count) {
  const worlds = [];
  let next = 0;
  await Promise.all(Array.from({ length: WORLDS_AT_ONCE }, async () => {
    while (next < count) {
      const world = next++;
      worlds[world] = await Runner.openWorld(server, namesIn(world).slice(0, world === 0 ? 3 : 4));
    }
  }));
  await untilGenerated(server);
  return worlds;
}

async function untilClosed(server, runners) {
  for (const runner of runners) runner.socket.destroy();
  while ((await reading(server)).worlds > 0) await sleep(TICK_MS);
}

function loadBetween(before, after, worlds) {
  const spent = (key) => after[key] - before[key];
  const share = (key) => percent(spent(key) / spent('at'));
  return {
    'core used by the server': share('all'),
    'of that: the worker, making chunks, saving': ['worker', 'background', 'storage'].map(share).join(', '),
    'a world\'s tick on the worker': `${(1000 * spent('worker') / worlds / (spent('at') / TICK_MS)).toFixed(0)} µs`,
    'ticks that began over 50 ms late': percent(1 - spent('punctual') / spent('ticks')),
    'traffic a player': `${(spent('sent') / spent('at') / (4 * worlds)).toFixed(1)} KB/s`,
    'core used by the clients': share('own'),
  };
}

/** Beside the crowd, one whole client sprints straight ahead, and another counts the creatures of its world. */
export async function crowd(server, { worlds: count, warmUp, seconds, trimSeconds }) {
  const empty = { memory: memoryOf(server), ...await reading(server) };
  const sprinter = await pioneer(server, 'Sprinter');
  const { lap: moves, sprint } = planRoutes(sprinter, seconds);
  const before = memoryOf(server);
  const worlds = await openWorlds(server, count);
  const runners = worlds.flat();
  const watcher = await server.join('Watcher');
  await bringIn(runners[0], watcher);
  const lap = runners[0].lapOf(moves);
  for (const [owner] of worlds) owner.command(`refuge wait ${SECONDS_TO_THE_RAID}`);

  let ticks = 0;
  const play = () => {
    for (const world of worlds) world[ticks / TICKS_APART]?.setOut(lap);
    for (const runner of runners) runner.tick();
    move(watcher, moves[ticks++ % moves.length]);
  };
  await everyTick(warmUp, play);
  const [creatures, margins, start] = [[], [], sprinter.position];
  sprinter.teleports.skip();
  const first = await reading(server);
  await everyTick(seconds, (tick) => {
    play();
    if (sprint[tick]) move(sprinter, sprint[tick]);
    margins.push(chunksToTheEdge(sprinter));
    if (tick % 20 === 0) creatures.push(creaturesSeenBy(watcher).length);
  });
  const last = await reading(server);
  assert.equal(last.worlds, count + 1);
  const figures = {
    'worlds, and the creatures that a player sees on average': `${count}, ${mean(creatures).toFixed(0)}`,
    ...loadBetween(first, last, count),
    'memory for each world': `${((memoryOf(server) - before) / count).toFixed(1)} MB`,
    'moves that the server took back':
      `${runners.reduce((sum, { setbacks }) => sum + setbacks, sprinter.teleports.unread.length)}`,
    'the fewest chunks between a sprinter and the edge':
      `${Math.min(...margins)}, over ${apart(start, sprinter.position).toFixed(0)} blocks`,
  };

  await Promise.all([sprinter.quit(), watcher.quit()]);
  await untilClosed(server, runners);
  await sleep(1000 * trimSeconds);
  const closed = await reading(server);
  await sleep(250 * trimSeconds);
  const idle = await reading(server);
  assert(closed.entities <= empty.entities, `${closed.entities} entities are left, of ${last.entities}`);
  return {
    ...figures,
    'memory before the worlds, and after all have left': `${empty.memory} MB, ${memoryOf(server)} MB`,
    'entities before, during and after': [empty, last, closed].map(({ entities }) => entities).join(', '),
    'core used after all have left': percent((idle.all - closed.all) / (idle.at - closed.at)),
  };
}

/** The dearest world is one whose players share no chunk. */
export async function scattered(server) {
  const before = memoryOf(server);
  const [, ...guests] = await Runner.openWorld(server, namesIn(0));
  guests.forEach((guest, index) => guest.command(`refuge go ${FAR_SITES[index]}`));
  await untilGenerated(server);
  return { 'memory for a world whose four players are far apart': `${(memoryOf(server) - before).toFixed(1)} MB` };
}
