// The CPU time that the server's threads spend on an action, from the scheduler's own accounts.
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const ROUNDS = 10;
const IDLE_SAMPLE_MS = 500;
/** For the work that follows an answer. */
const SETTLING_MS = 250;
const CLOCK_TICK_MS = 10;

/** Coarser than the threads' accounts, but it includes threads that have ended. */
function spentInAll(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13);
  return (Number(user) + Number(system)) * CLOCK_TICK_MS;
}

/** In ms. */
function spent(pid) {
  const inAll = spentInAll(pid);
  const times = { control: 0, workers: 0, others: 0 };
  for (const thread of readdirSync(`/proc/${pid}/task`)) {
    const read = (file) => readFileSync(`/proc/${pid}/task/${thread}/${file}`, 'utf8');
    try {
      const kind = Number(thread) === pid ? 'control' : read('comm') === 'worker\n' ? 'workers' : 'others';
      times[kind] += parseInt(read('schedstat')) / 1e6;
    } catch (error) {
      if (!['ENOENT', 'ESRCH'].includes(error.code)) throw error;
    }
  }
  return { ...times, others: Math.max(times.others, inAll - times.control - times.workers) };
}

const combine = (first, second, how) =>
  Object.fromEntries(Object.keys(first).map((key) => [key, how(first[key], second[key])]));

async function costOf(server, action) {
  const [before, start] = [spent(server.pid), performance.now()];
  await action();
  return { ...combine(spent(server.pid), before, (a, b) => a - b), wall: performance.now() - start };
}

/** Fills one column of the table: `rows` gets each feature's cost in ms. */
export class Meter {
  rows = new Map();

  /** For a smoke run it neither repeats nor pauses, so its figures mean nothing. */
  constructor(smoke) {
    this.rounds = smoke ? 1 : ROUNDS;
    this.pause = (ms) => sleep(smoke ? 1 : ms);
  }

  async start(feature, server, then = undefined) {
    await server.start();
    await then?.();
    await this.pause(SETTLING_MS);
    this.rows.set(feature, spent(server.pid));
  }

  async second(feature, server) {
    const cost = await costOf(server, () => this.pause(1000));
    this.rows.set(feature, combine(cost, cost, (ms) => ms * 1000 / cost.wall));
  }

  /** The mean cost of `action`, less what the server spends in that time without it. */
  async time(feature, server, action, rounds = this.rounds) {
    const idle = await costOf(server, () => this.pause(IDLE_SAMPLE_MS));
    const busy = await costOf(server, async () => {
      for (let round = 0; round < rounds; round++) await action(round);
      await this.pause(SETTLING_MS);
    });
    const excess = (ms, usual) => Math.max(0, ms - usual * busy.wall / idle.wall);
    this.rows.set(feature, combine(busy, idle, (ms, usual) => excess(ms, usual) / rounds));
  }
}
