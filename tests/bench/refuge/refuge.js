// Prints the speed and the memory of The Last Refuge, as a Markdown table or as JSON:
//   node tests/bench/refuge/refuge.js [--worlds 100] [--seconds 25] [--cores SERVER,CLIENTS] [--json] [PART...]
// docs/performance.md has the method. With --smoke it only checks that each part runs.
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { withMetrics } from '../../bots/admin/helpers.js';
import { creaturesWith } from '../../bots/refuge/camper.js';
import { startServer } from '../../bots/support/index.js';
import { entering, start } from './parts/alone.js';
import { crowd, namesIn, scattered } from './parts/crowd.js';

const { values: options, positionals } = parseArgs({ allowPositionals: true, options: {
  worlds: { type: 'string', default: '100' }, seconds: { type: 'string', default: '25' },
  cores: { type: 'string' }, json: { type: 'boolean' }, smoke: { type: 'boolean' },
} });
const plan = options.smoke
  ? { starts: 1, entries: 1, worlds: 1, warmUp: 1, seconds: 1, trimSeconds: 0.1 }
  : { starts: 5, entries: 7, worlds: Number(options.worlds), warmUp: 15, seconds: Number(options.seconds),
    trimSeconds: 4 };
const [serverCore, clientsCore] = options.cores?.split(',') ?? [];

/** As many come as a world can hold, and they hardly hurt, so that nobody has to start again. */
const horde = creaturesWith({
  by_day: '[60, 60]', by_night: '[60, 60]', raiders: '[100, 100]', '    pack': 8, '        damage': 0.02,
});

const pin = (pid, core) => core && execFileSync('taskset', ['--all-tasks', '--pid', '--cpu-list', core, `${pid}`]);

const onServer = (part) => async (t) => {
  const server = await startServer(t, {
    ops: Array.from({ length: plan.worlds }, (_, world) => namesIn(world)).flat(), files: part === crowd ? horde : {},
    properties: { workers: 1, 'max-connections-per-address': 1000, ...withMetrics },
  });
  pin(server.pid, serverCore);
  pin(process.pid, clientsCore);
  return part(server, plan);
};
const parts = {
  start: (t) => start(t, plan), entering: onServer(entering), scattered: onServer(scattered), crowd: onServer(crowd),
};

/** Stands in for the test that the bots' harness expects, whose output would mix with the table. */
async function measure(part) {
  const cleanups = [];
  try {
    return await part({ after: (cleanup) => cleanups.push(cleanup) });
  } finally {
    await Promise.all(cleanups.map(async (cleanup) => cleanup()));
  }
}

const names = positionals.length > 0 ? positionals : Object.keys(parts);
if (!names.every((name) => Object.hasOwn(parts, name)) || !(plan.worlds >= 1 && plan.seconds >= 1)) {
  console.error(`The parts are: ${Object.keys(parts).join(', ')}. Worlds and seconds are at least 1.`);
  process.exit(2);
}
const figures = {};
for (const name of names) Object.assign(figures, await measure(parts[name]));
const rows = Object.entries(figures).map(([name, figure]) => `| ${name} | ${figure} |`);
console.log(options.json ? JSON.stringify(figures) : ['| measure | figure |', '|---|--:|', ...rows].join('\n'));
