// Prints what each feature costs the server on a small and on a large input, as a Markdown table:
//   node tests/bench/features/features.js [--smoke] [SCENARIO...]
// It needs `rampart` and `bench_load` built. With --smoke it runs each feature once, on the small input.
import { parseArgs } from 'node:util';
import { Meter } from './parts/meter.js';
import { scenarios } from './parts/scenarios.js';

/** Stands in for the test that the bots' harness expects, whose output would mix with the table. */
async function measure(run, size, smoke) {
  const cleanups = [];
  const meter = new Meter(smoke);
  try {
    await run({ after: (cleanup) => cleanups.push(cleanup) }, size, meter);
  } finally {
    await Promise.all(cleanups.map(async (cleanup) => cleanup()));
  }
  return meter.rows;
}

const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const figure = (ms) => ms.toFixed(ms < 10 ? 1 : 0);
const total = ({ control, workers, others }) => control + workers + others;

async function report({ run, of, sizes }, smoke) {
  const small = await measure(run, sizes[0], smoke);
  const large = smoke ? small : await measure(run, sizes[1], smoke);
  let input = `${sizes[0]} and ${sizes[smoke ? 0 : 1].toLocaleString('en')} ${of}`;
  for (const [feature, cost] of large) {
    printRow(input, feature, ...[total(small.get(feature)), total(cost), cost.control, cost.workers].map(figure));
    input = '';
  }
}

const { values, positionals } = parseArgs({ options: { smoke: { type: 'boolean' } }, allowPositionals: true });
const names = positionals.length > 0 ? positionals : Object.keys(scenarios);
if (!names.every((name) => Object.hasOwn(scenarios, name))) {
  console.error(`The scenarios are: ${Object.keys(scenarios).join(', ')}`);
  process.exit(2);
}
printRow('inputs', 'feature', 'small, ms of CPU', 'large', 'of that, the control thread', 'the workers');
console.log('|---|---|--:|--:|--:|--:|');
for (const name of names) await report(scenarios[name], values.smoke);
